//! The places of some units, packed for the kernels, and the box around them.

use crate::kernels::{LANES, Vectors};
use crate::number::Vector;
use crate::state::Slot;
use alloc::vec::Vec;
use core::ops::Range;

/// The arrays only grow. Whoever fills them knows which part counts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crowd {
    pub(crate) x: Vec<i32>,
    pub(crate) y: Vec<i32>,
    pub(crate) slots: Vec<Slot>,
}

impl Crowd {
    #[inline(always)]
    pub(crate) fn make_room(&mut self, count: usize) {
        if self.slots.len() < count + LANES {
            self.x.resize(count + LANES, 0);
            self.y.resize(count + LANES, 0);
            self.slots.resize(count + LANES, Slot::NONE);
        }
    }

    #[inline(always)]
    pub(crate) fn place(&self, index: usize) -> Vector {
        Vector::new(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize, slot: Slot, place: Vector) {
        (self.slots[index], self.x[index], self.y[index]) = (slot, place.x, place.y);
    }

    /// Puts some of another's after its first `count`, and gives the new count.
    #[inline(always)]
    pub(super) fn append(&mut self, count: usize, other: &Self, members: Range<usize>) -> usize {
        let end = count + members.len();
        self.make_room(end);
        self.x[count..end].copy_from_slice(&other.x[members.clone()]);
        self.y[count..end].copy_from_slice(&other.y[members.clone()]);
        self.slots[count..end].copy_from_slice(&other.slots[members]);
        end
    }

    /// Eight places, from `origin`.
    #[inline(always)]
    pub(super) fn eight(&self, first: usize, origin: Vector) -> Vectors {
        let from =
            |parts: &[i32], origin: i32| parts[first..].first_chunk().expect("it is padded").map(|part| part - origin);
        Vectors { x: from(&self.x, origin.x), y: from(&self.y, origin.y) }
    }

    #[inline(always)]
    pub(super) fn bounds(&self, members: Range<usize>) -> Bounds {
        Bounds::of(self.x[members.clone()].iter().zip(&self.y[members]).map(|(&x, &y)| Vector::new(x, y)))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    pub(crate) low: Vector,
    pub(crate) high: Vector,
}

impl Bounds {
    #[inline(always)]
    pub(super) fn join(self, other: Self) -> Self {
        Self {
            low: Vector::new(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: Vector::new(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    /// The box around at least one place.
    #[inline(always)]
    pub(crate) fn of(places: impl Iterator<Item = Vector>) -> Self {
        let nothing = Self { low: Vector::new(i32::MAX, i32::MAX), high: Vector::ZERO };
        places.fold(nothing, |bounds, place| bounds.join(Self { low: place, high: place }))
    }

    /// The least square of a distance between a place in it and one in the other.
    #[inline(always)]
    pub(super) fn square_to(self, other: Self) -> i64 {
        let (before, after) = (other.low - self.high, self.low - other.high);
        Vector::new(before.x.max(after.x).max(0), before.y.max(after.y).max(0)).square()
    }

    /// The least shift that narrows its sides to 15 bits.
    #[inline(always)]
    pub(super) fn shift(self) -> u32 {
        ((self.high.x - self.low.x) | (self.high.y - self.low.y) | 1 << 14).ilog2() - 14
    }

    #[inline(always)]
    pub(crate) fn middle(self) -> Vector {
        Vector::new((self.low.x + self.high.x) / 2, (self.low.y + self.high.y) / 2)
    }
}
