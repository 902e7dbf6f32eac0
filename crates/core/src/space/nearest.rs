//! Finds each unit's nearest enemy: it ranks in 16-bit coordinates, and decides exactly where that leaves a doubt.

use super::Bounds;
use super::armies::Armies;
use crate::kernels::{Kernels, LANES, Narrow, Ranking, WORD, set_bits};
use crate::number::Vector;
use crate::state::{Bodies, Side, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(crate) struct NearestIndex {
    /// For few units: the living, if that is known.
    living: Option<u64>,
    list: Shortlist,
    armies: Armies,
    changes: Vec<(Slot, Slot)>,
}

/// Up to [`WORD`] candidates, narrowed.
#[derive(Clone, Debug)]
pub(super) struct Shortlist {
    pub(super) points: [Narrow; WORD],
    pub(super) count: usize,
}

impl Default for Shortlist {
    fn default() -> Self {
        Self { points: [Narrow::default(); _], count: 0 }
    }
}

impl Shortlist {
    #[inline(always)]
    pub(super) fn fill(&mut self, count: usize, blocks: impl Iterator<Item = [Narrow; LANES]>) {
        self.count = count;
        for (points, block) in self.points.as_chunks_mut().0.iter_mut().zip(blocks) {
            *points = block;
        }
    }

    /// The index of the first nearest of the candidates, given their exact squared distances.
    #[inline(always)]
    pub(super) fn decide(
        &self,
        kernels: impl Kernels,
        (ranking, lane): (&Ranking, usize),
        seeker: Narrow,
        candidates: u64,
        square: impl Fn(usize) -> i64,
    ) -> usize {
        let mut nearest = (i64::MAX, ranking.winners[lane] as usize);
        if ranking.doubtful >> lane & 1 == 1 {
            for index in set_bits(
                candidates & super::flat::within(kernels, &self.points, self.count, seeker, ranking.bounds[lane]),
            ) {
                nearest = nearest.min((square(index), index));
            }
        }
        nearest.1
    }
}

impl NearestIndex {
    #[inline(always)]
    pub(crate) fn note_death(&mut self, slot: Slot) {
        self.living = self.living.map(|living| living & !(1 << slot.0));
    }

    pub(crate) fn forget(&mut self) {
        self.living = None;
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
            self.search_among_few(kernels, bodies, sides, arena);
        } else {
            kernels.run(
                #[inline(always)]
                || self.armies.search(kernels, bodies, sides, time, &mut self.changes),
            );
        }
        &self.changes
    }

    #[inline(always)]
    fn search_among_few(&mut self, kernels: impl Kernels, bodies: &Bodies, sides: &[Side], arena: Vector) {
        let living = *self.living.get_or_insert_with(|| {
            bodies.badges.iter().rev().fold(0, |living, badge| living << 1 | u64::from(badge.is_alive))
        });
        let shift = Bounds { low: Vector::ZERO, high: arena }.shift();
        let list = &mut self.list;
        list.fill(
            bodies.len(),
            bodies.blocks.iter().map(
                #[inline(always)]
                |block| kernels.narrow(&block.positions, shift),
            ),
        );

        for side in sides.iter().filter(|side| side.living > 0) {
            let mut own = living & (u64::MAX >> (WORD - side.slots.len()) << side.slots.start);
            let enemies = living & !own;
            if enemies == 0 {
                self.changes.extend(set_bits(own).map(|slot| (Slot(slot as u32), Slot::NONE)));
                continue;
            }
            while own != 0 {
                let index = own.trailing_zeros() as usize / LANES % LANES;
                let (block, seekers) = (&bodies.blocks[index], &list.points.as_chunks().0[index]);
                let ranking = kernels.rank(seekers, &list.points, enemies);
                let unsure =
                    ranking.doubtful | kernels.differences(ranking.winners, block.targets.map(|target| target.0));
                for lane in set_bits(unsure & (own >> (index * LANES)) as u8).map(|lane| lane % LANES) {
                    let square = |enemy| (bodies.at(enemy).position() - block.positions.get(lane)).square();
                    let nearest = Slot(list.decide(kernels, (&ranking, lane), seekers[lane], enemies, square) as u32);
                    if nearest != block.targets[lane] {
                        self.changes.push((Slot((index * LANES + lane) as u32), nearest));
                    }
                }
                own &= !(0xFF << (index * LANES));
            }
        }
    }
}
