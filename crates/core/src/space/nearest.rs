//! Finds each unit's nearest enemy.
//!
//! Among few units it asks, in 16-bit coordinates, who is about as near as the unit's present target. Mostly that is
//! the target alone; otherwise exact squares decide among those few.

use super::Bounds;
use super::armies::Armies;
use super::flat::within;
use crate::kernels::{Kernels, LANES, Narrow, WORD, set_bits};
use crate::number::Vector;
use crate::state::{Bodies, Side, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(crate) struct NearestIndex {
    few: Few,
    armies: Armies,
    changes: Vec<(Slot, Slot)>,
}

/// The arrays go by slot.
#[derive(Clone, Debug)]
struct Few {
    /// If that is known.
    living: Option<u64>,
    /// Twice as long as it needs to be, so that a window can start at any slot.
    points: [Narrow; 2 * WORD],
    /// Whoever is as near as its target has a narrowed square below this.
    squares: [i32; WORD],
    /// The enemies within that square.
    contenders: [u64; WORD],
    /// Whether anyone may be without a living target.
    has_bereft: bool,
}

impl Default for Few {
    fn default() -> Self {
        Self { living: None, points: [Narrow::default(); _], squares: [0; _], contenders: [0; _], has_bereft: true }
    }
}

impl NearestIndex {
    #[inline(always)]
    pub(crate) fn note_death(&mut self, slot: Slot) {
        self.few.living = self.few.living.map(|living| living & !(1 << slot.0));
        self.few.has_bereft = true;
    }

    pub(crate) fn forget(&mut self) {
        (self.few.living, self.few.has_bereft) = (None, true);
        self.armies.forget();
    }

    /// Each living unit whose first nearest living enemy is not its target, with that enemy or [`Slot::NONE`].
    #[inline(always)]
    pub(crate) fn find_changes(
        &mut self,
        kernels: impl Kernels,
        bodies: &Bodies,
        sides: &[Side],
        arena: Vector,
        time: u32,
    ) -> &[(Slot, Slot)] {
        self.changes.clear();
        if bodies.len() <= WORD {
            self.few.search(kernels, bodies, sides, arena, &mut self.changes);
        } else {
            kernels.run(
                #[inline(always)]
                || self.armies.search(kernels, bodies, sides, time, &mut self.changes),
            );
        }
        &self.changes
    }
}

impl Few {
    #[inline(always)]
    fn search(
        &mut self,
        kernels: impl Kernels,
        bodies: &Bodies,
        sides: &[Side],
        arena: Vector,
        changes: &mut Vec<(Slot, Slot)>,
    ) {
        let living = *self.living.get_or_insert_with(|| {
            bodies.badges.iter().rev().fold(0, |living, badge| living << 1 | u64::from(badge.is_alive))
        });
        let shift = Bounds { low: Vector::ZERO, high: arena }.shift();
        for (index, block) in bodies.blocks.iter().enumerate().take(WORD / LANES) {
            let points = kernels.narrow(&block.positions, shift);
            self.points.as_chunks_mut().0[index] = points;
            self.squares.as_chunks_mut().0[index] =
                kernels.squares_around(&points, &kernels.narrow(&block.goals, shift));
        }

        let mut unsure = 0;
        if core::mem::take(&mut self.has_bereft) {
            for slot in set_bits(living) {
                let is_bereft = living.unbounded_shr(bodies.at(slot).target().0) & 1 == 0;
                self.squares[slot] = if is_bereft { i32::MAX } else { self.squares[slot] };
                unsure |= u64::from(is_bereft) << slot;
            }
        }
        for side in sides.iter().filter(|side| side.living > 0) {
            let own = living & (u64::MAX >> (WORD - side.slots.len()) << side.slots.start);
            let enemies = living & !own;
            // With the window's width a constant, each loop has no branch and keeps the points in registers.
            unsure |= match enemies.unbounded_shr(enemies.trailing_zeros()) {
                ..0x100 => self.find_the_unsure::<8>(kernels, own, enemies),
                0x100..0x1_0000 => self.find_the_unsure::<16>(kernels, own, enemies),
                0x1_0000..0x1_0000_0000 => self.find_the_unsure::<32>(kernels, own, enemies),
                _ => self.find_the_unsure::<WORD>(kernels, own, enemies),
            };
        }

        for slot in set_bits(unsure) {
            let (position, target) = (bodies.at(slot).position(), bodies.at(slot).target());
            let (mut nearest, mut least) = (Slot::NONE, i64::MAX);
            for enemy in set_bits(self.contenders[slot]) {
                let square = (bodies.at(enemy).position() - position).square();
                nearest = core::hint::select_unpredictable(square < least, Slot(enemy as u32), nearest);
                least = least.min(square);
            }
            if nearest != target {
                changes.push((Slot(slot as u32), nearest));
            }
        }
    }

    /// The enemies are within `WIDTH` slots of each other.
    #[inline(always)]
    fn find_the_unsure<const WIDTH: usize>(&mut self, kernels: impl Kernels, own: u64, enemies: u64) -> u64 {
        let first = enemies.trailing_zeros() as usize % WORD;
        let (window, mut unsure) = (self.points[first..].first_chunk().expect("it is twice as long"), 0);
        for slot in set_bits(own) {
            let near = within(kernels, window, WIDTH, self.points[slot], self.squares[slot]) << first & enemies;
            self.contenders[slot] = near;
            // Its living target is always among them.
            unsure |= u64::from(near & near.wrapping_sub(1) != 0) << slot;
        }
        unsure
    }
}
