//! The positions of some units, packed for the kernels.

use crate::kernels::LANES;
use crate::number::Vector;
use crate::state::{Body, Slot};
use alloc::vec::Vec;
use core::ops::Range;

/// The arrays only grow; the first `count` entries are the crowd.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crowd {
    pub(super) places: Vec<Vector>,
    pub(super) slots: Vec<Slot>,
    pub(super) count: usize,
}

impl Crowd {
    #[inline(always)]
    pub(super) fn make_room(&mut self, count: usize) {
        if self.slots.len() < count + LANES {
            self.places.resize(count + LANES, Vector::ZERO);
            self.slots.resize(count + LANES, Slot::NONE);
        }
    }

    /// Becomes those of the slots that are wanted, in order.
    #[inline(always)]
    pub(crate) fn gather<const N: usize>(
        &mut self,
        bodies: &[Body],
        ranges: [Range<usize>; N],
        is_wanted: impl Fn(&Body) -> bool,
    ) {
        self.make_room(ranges.iter().map(Range::len).sum());
        let (slots, mut count) = (&mut self.slots[..], 0);
        let places = &mut self.places[..slots.len()];
        for range in ranges {
            for (slot, body) in (range.start as u32..).zip(&bodies[range]) {
                (places[count], slots[count]) = (body.position, Slot(slot));
                count += usize::from(is_wanted(body));
            }
        }
        self.count = count;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots[..self.count]
    }
}
