//! The search's own random numbers, which come from the study's seed.

use fracas_core::{Generator, GeneratorKind};

pub(super) struct Dice(Generator);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Generator::from_seed(GeneratorKind::default(), !seed))
    }

    /// From 0 to just under 1.
    pub(super) fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    pub(super) fn sign(&mut self) -> isize {
        [-1, 1][self.below(2)]
    }
}
