//! The formulas that give the stats of summons and waves.

use super::{Number, Span};
use crate::book::Compiler;
use crate::combat::Combat;
use crate::define::Time;
use crate::number::{Amount, Quantity};
use crate::powers::Frame;

pub(crate) enum Setting {
    Plain(Number),
    Time(Span),
}

impl Compiler<'_> {
    /// With the stat's index.
    pub(crate) fn setting(&mut self, name: &str, value: &Time) -> (usize, Setting) {
        let stat = self.find_stat("stats", name);
        let setting = match value {
            _ if self.stats.entries[stat].domain.is_time() => Setting::Time(self.span("stats", value)),
            Time::Formula(formula) => Setting::Plain(self.number("stats", formula)),
            Time::Fixed(Quantity::Fraction(a, b)) => Setting::Plain(Number::Constant(*a / *b)),
            Time::Fixed(Quantity::Number(number) | Quantity::Ticks(number)) => {
                Setting::Plain(Number::Constant(*number))
            }
        };
        (stat, setting)
    }
}

impl Combat<'_> {
    pub(crate) fn set_stats(&mut self, stats: &mut [Amount], settings: &[(usize, Setting)], frame: &Frame) {
        for (stat, setting) in settings {
            let value = match setting {
                Setting::Plain(number) => self.value(number, frame),
                Setting::Time(span) => self.signed_ticks(span, frame),
            };
            stats[*stat] = self.catalog.stats.bounded(*stat, value);
        }
    }
}
