//! The places of some units, packed for the kernels, and the box around them.

use crate::kernels::LANES;
use crate::number::Vector;
use crate::state::Slot;
use alloc::vec::Vec;

/// The arrays only grow. Whoever fills them knows which part counts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crowd {
    pub(crate) places: Vec<Vector>,
    pub(crate) slots: Vec<Slot>,
}

impl Crowd {
    #[inline(always)]
    pub(crate) fn make_room(&mut self, count: usize) {
        if self.slots.len() < count + LANES {
            self.places.resize(count + LANES, Vector::ZERO);
            self.slots.resize(count + LANES, Slot::NONE);
        }
    }

    /// Fills in the places of the first `count` slots.
    #[inline(always)]
    pub(super) fn locate(&mut self, count: usize, positions: &[Vector]) {
        self.places[..count].iter_mut().zip(&self.slots).for_each(|(place, slot)| *place = positions[slot.index()]);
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

    #[inline(always)]
    pub(super) fn middle(self) -> Vector {
        Vector::new((self.low.x + self.high.x) / 2, (self.low.y + self.high.y) / 2)
    }
}
