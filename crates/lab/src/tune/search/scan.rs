//! Where no line fits, tries settings as they come: all of them, if they are few.

use super::{Search, Setting, Step, Venue};
use std::collections::BTreeSet;

const MOST_SETTINGS: u64 = 1_024;
/// Each round plays four times the battles of the last, for the best quarter of its settings.
const FIRST_BATTLES: u64 = 16;

impl<V: Venue> Search<'_, V> {
    /// Says whether that was every setting.
    pub(super) fn scan(&mut self) -> Step<bool, V> {
        let affordable = self.ledger.spare() / (8 * FIRST_BATTLES * self.problem.contests.len() as u64);
        let count = affordable.clamp(1, MOST_SETTINGS) as usize;
        let all = self.problem.knobs.iter().fold(1_usize, |all, knob| all.saturating_mul(knob.offsets.len()));
        let mut settings: Vec<_> = match all <= count {
            true => (0..all).map(|number| self.numbered(number)).collect(),
            false => self.sample(count.min(256)).into_iter().collect(),
        };
        let mut battles = FIRST_BATTLES;
        while battles < self.ledger.sizes.measure {
            self.ledger.measure(&settings, battles)?;
            settings = self.ledger.ranked(settings);
            settings.truncate((settings.len() / 4).max(3));
            battles *= 4;
        }
        self.ledger.measure(&settings[..settings.len().min(3)], battles)?;
        Ok(all <= count)
    }

    fn numbered(&self, mut number: usize) -> Setting {
        let digits = self.problem.knobs.iter().map(|knob| {
            let digit = number % knob.offsets.len();
            number /= knob.offsets.len();
            digit
        });
        digits.collect()
    }

    /// The best setting with one, two or all of its knobs put anywhere.
    fn sample(&mut self, count: usize) -> BTreeSet<Setting> {
        let (best, knobs) = (self.ledger.best(), &self.problem.knobs);
        let settings = (0..count).map(|draw| {
            let mut setting = best.clone();
            for _ in 0..[1, 2, 3 * knobs.len()][draw % 3] {
                let knob = self.dice.below(knobs.len());
                setting[knob] = self.dice.below(knobs[knob].offsets.len());
            }
            setting
        });
        settings.collect()
    }
}
