//! A key's number or formula, brought into the range of what it means.

use super::Formula;
use crate::combat::Combat;
use crate::content::limits;
use crate::number::{Amount, Calculator, Length, Quantity, Rate};
use crate::powers::Frame;
use alloc::{boxed::Box, string::String, sync::Arc};

#[derive(Clone, Debug)]
pub(crate) enum Number {
    Constant(Amount),
    /// With the place that its faults name.
    Formula(Box<(Formula, Arc<String>)>),
}

impl Number {
    #[inline(always)]
    pub(crate) fn constant(&self) -> Option<Amount> {
        if let Self::Constant(constant) = self { Some(*constant) } else { None }
    }
}

/// A time.
pub(crate) enum Span {
    Ticks(Amount),
    Seconds(Number),
}

impl Combat<'_> {
    #[inline(always)]
    pub(crate) fn value(&mut self, number: &Number, frame: &Frame) -> Amount {
        match number {
            Number::Constant(constant) => *constant,
            Number::Formula(formula) => self.evaluate(&formula.0, &formula.1, frame),
        }
    }

    fn evaluate(&mut self, formula: &Formula, place: &Arc<String>, frame: &Frame) -> Amount {
        let mut calculator = Calculator::default();
        let value = formula.evaluate(self, frame, &mut calculator);
        if let Some(fault) = calculator.fault {
            self.outbox.fault(fault, Some(place));
        }
        value
    }

    /// True if there is no condition.
    #[inline(always)]
    pub(crate) fn holds(&mut self, condition: &Option<Number>, frame: &Frame) -> bool {
        condition.as_ref().is_none_or(|condition| self.value(condition, frame) != Amount::ZERO)
    }

    /// True if there is no chance to roll.
    #[inline(always)]
    pub(crate) fn is_lucky(&mut self, chance: &Option<Number>, frame: &Frame) -> bool {
        chance.as_ref().is_none_or(|chance| {
            let chance = self.value(chance, frame);
            self.state.progress.generator.chance(chance)
        })
    }

    pub(crate) fn count_or(&mut self, number: &Option<Number>, default: u32, frame: &Frame) -> u32 {
        number.as_ref().map_or(default, |number| self.value(number, frame).as_count())
    }

    pub(crate) fn signed_length(&mut self, number: &Number, frame: &Frame) -> i32 {
        Length::nearest_to(self.value(number, frame)).ten_thousandths()
    }

    pub(crate) fn length(&mut self, number: &Option<Number>, frame: &Frame) -> Option<i32> {
        number.as_ref().map(|number| self.signed_length(number, frame).max(0))
    }

    pub(crate) fn pace(&mut self, speed: &Number, frame: &Frame) -> Rate {
        Rate::of_speed(self.value(speed, frame).max(Amount::ZERO), self.catalog.tick_rate)
    }

    /// With their fraction, and perhaps negative.
    pub(crate) fn signed_ticks(&mut self, span: &Span, frame: &Frame) -> Amount {
        match span {
            Span::Ticks(ticks) => self.bounded(*ticks),
            Span::Seconds(seconds) => {
                let seconds = self.value(seconds, frame);
                self.ticks_in(seconds)
            }
        }
    }

    /// Computed seconds are rounded to six decimals, which must not turn 2/3 of 30 ticks into 21.
    pub(crate) fn ticks_in(&self, seconds: Amount) -> Amount {
        let ticks = self.bounded(Quantity::Number(seconds).in_ticks(self.catalog.tick_rate));
        if ticks.less(ticks.floor()).millionths() < self.catalog.tick_rate.into() { ticks.floor() } else { ticks }
    }

    fn bounded(&self, ticks: Amount) -> Amount {
        let longest = Quantity::from(limits::SECONDS).in_ticks(self.catalog.tick_rate);
        ticks.clamp(-longest, longest)
    }

    /// With their fraction; 0 if there is no time.
    #[inline]
    pub(crate) fn ticks(&mut self, span: &Option<Span>, frame: &Frame) -> Amount {
        span.as_ref().map_or(Amount::ZERO, |span| self.signed_ticks(span, frame).max(Amount::ZERO))
    }

    /// The battle time so long after now, or [`NEVER`](crate::state::NEVER) if there is no duration.
    pub(crate) fn end_of(&mut self, duration: &Option<Span>, frame: &Frame) -> u32 {
        if duration.is_none() { crate::state::NEVER } else { self.time() + self.ticks(duration, frame).whole_ticks() }
    }

    /// In ticks, and no shorter than a timer can keep up with.
    pub(crate) fn period(&mut self, span: &Span, frame: &Frame) -> Amount {
        self.signed_ticks(span, frame).max(Amount::from_millionths(Amount::SCALE / limits::REPEATS_PER_TICK))
    }
}
