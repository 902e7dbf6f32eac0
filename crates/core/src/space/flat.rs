//! Neighbours among few bodies: all are tested, in 16-bit coordinates.

use super::neighbours::{Neighbours, Question, Sizes, narrow_square};
use crate::content::Layer;
use crate::kernels::{Kernels, Narrow, SlotSet, Vectors, WORD, set_bits};
use crate::number::Vector;
use crate::state::{Bodies, Slot};

/// The arrays go by slot.
#[derive(Clone, Debug)]
pub(crate) struct Flat {
    ends: [Narrow; WORD],
    /// The others of its layer.
    peers: [u64; WORD],
    /// For each [`Question`], the narrowed square within which it looks.
    squares: [[i32; WORD]; 2],
    living: u64,
    count: usize,
    shift: u32,
}

impl Default for Flat {
    fn default() -> Self {
        Self { ends: [Narrow::default(); _], peers: [0; _], squares: [[0; _]; _], living: 0, count: 0, shift: 0 }
    }
}

/// A bit for each of the first `count` points, and perhaps for later ones, that is within the square of `centre`.
#[inline(always)]
pub(super) fn within(kernels: impl Kernels, points: &[Narrow; WORD], count: usize, centre: Narrow, square: i32) -> u64 {
    let halves: &[[Narrow; 32]] = points.as_chunks().0;
    if count <= 8 {
        kernels.within::<8>(&points.as_chunks().0[0], centre, square).into()
    } else if count <= 16 {
        kernels.within::<16>(&points.as_chunks().0[0], centre, square).into()
    } else if count <= 32 {
        kernels.within(&halves[0], centre, square).into()
    } else {
        u64::from(kernels.within(&halves[0], centre, square))
            | u64::from(kernels.within(&halves[1], centre, square)) << 32
    }
}

impl Flat {
    pub(super) fn prepare(&mut self, bodies: &Bodies) {
        let (mut layers, mut sizes) = ([0; 3], Sizes::default());
        for (slot, badge) in bodies.badges.iter().enumerate().filter(|(_, badge)| badge.layer != Layer::Ghost) {
            layers[badge.layer as usize] |= 1 << slot;
            sizes.include(bodies.at(slot));
        }
        (self.living, self.count, self.shift) = (u64::MAX, bodies.len(), sizes.shift());
        for (slot, badge) in bodies.badges.iter().enumerate() {
            self.peers[slot] = layers[badge.layer as usize] & !(1 << slot);
            for question in [Question::Hit, Question::Near] {
                self.squares[question as usize][slot] =
                    narrow_square(sizes.distance(bodies.at(slot), question), self.shift);
            }
        }
    }

    #[inline(always)]
    fn those_who_may_hit<const COUNT: usize>(&self, kernels: impl Kernels, slots: u64) -> u64 {
        let mut kept = 0;
        for slot in set_bits(slots) {
            let near = within(kernels, &self.ends, COUNT, self.ends[slot], self.squares[Question::Hit as usize][slot]);
            kept |= u64::from(near & self.peers[slot] & self.living != 0) << slot;
        }
        kept
    }

    #[inline(always)]
    pub(super) fn note_death(&mut self, slot: Slot) {
        self.living &= !1u64.unbounded_shl(slot.0);
    }
}

impl Neighbours for Flat {
    #[inline(always)]
    fn build<'a>(&mut self, kernels: impl Kernels, bodies: &Bodies, steps: impl Fn(usize) -> &'a Vectors) {
        let shift = self.shift % u32::BITS;
        for (index, (block, ends)) in bodies.blocks.iter().zip(self.ends.as_chunks_mut().0).enumerate() {
            *ends = kernels.narrow(&block.positions.plus(steps(index)), shift);
        }
    }

    #[inline(always)]
    fn update(&mut self, slot: usize, end: Vector) {
        self.ends[slot % WORD] = Narrow::of(end, self.shift);
    }

    #[inline(always)]
    fn keep_those_who_may_hit(&self, kernels: impl Kernels, slots: &mut SlotSet) {
        let slots = slots.first_word();
        // With the count a constant, each loop has no branch and keeps the points in registers.
        *slots = match self.count {
            ..=8 => self.those_who_may_hit::<8>(kernels, *slots),
            9..=16 => self.those_who_may_hit::<16>(kernels, *slots),
            17..=32 => self.those_who_may_hit::<32>(kernels, *slots),
            _ => self.those_who_may_hit::<WORD>(kernels, *slots),
        };
    }

    #[inline(always)]
    fn visit(
        &self,
        kernels: impl Kernels,
        _: &Bodies,
        slot: usize,
        question: Question,
        centre: Vector,
        mut offer: impl FnMut(usize),
    ) {
        let slot = slot % WORD;
        let centre = if question == Question::Hit { self.ends[slot] } else { Narrow::of(centre, self.shift) };
        let near = within(kernels, &self.ends, self.count, centre, self.squares[question as usize][slot]);
        for other in set_bits(near & self.peers[slot] & self.living) {
            offer(other);
        }
    }
}
