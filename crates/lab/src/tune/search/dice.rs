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

    /// The numbers below `count`, in any order.
    pub(super) fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut numbers: Vec<_> = (0..count).collect();
        (1..count).for_each(|last| numbers.swap(last, self.below(last + 1)));
        numbers
    }

    pub(super) fn sign(&mut self) -> isize {
        [-1, 1][self.below(2)]
    }
}
