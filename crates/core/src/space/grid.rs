//! A grid over many bodies of about one size.
//!
//! Its cells are numbered row by row, modulo a power of two, so its size follows the number of bodies and not the
//! arena's: far-off cells share a number, which costs a few comparisons and no answers.

use super::Bounds;
use super::neighbours::{Probe, Sizes, narrow_square};
use crate::content::Layer;
use crate::kernels::{BATCH, Kernels, Narrow, narrow};
use crate::number::Vector;
use crate::state::Bodies;
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    pub(super) layer: Layer,
    members: Vec<u32>,
    sizes: Sizes,
    layout: Layout,
    /// In step with `members`: the number of the cell in which it starts its step.
    cells: Vec<u32>,
    /// For each number, its first entry.
    starts: Vec<u32>,
    /// The entries, sorted by cell: a slot, and where it ends its step.
    slots: Vec<u32>,
    ends: Vec<Narrow>,
}

/// Rows are as high as a typical probe, and cells a quarter as wide, so that a probe reads two short runs of entries.
#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    bounds: Bounds,
    /// 2^40 over a cell's width.
    scale: i64,
    row_length: usize,
    count: usize,
}

impl Layout {
    fn new(bounds: Bounds, sizes: Sizes, members: usize) -> Self {
        let width = (i64::from(sizes.largest_radius) + i64::from(sizes.longest_step)).max(1 << 6);
        let mut layout = Self { bounds, scale: (1 << 40) / width, row_length: 0, count: 0 };
        let (columns, rows) = layout.cell(bounds.high);
        let (columns, rows) = (columns + 1, rows + 1);
        layout.count = columns.saturating_mul(rows).min(2 * members).next_power_of_two();
        layout.row_length = columns.min((layout.count / rows).max(2 * layout.count.isqrt() + 1));
        layout
    }

    #[inline(always)]
    fn cell(&self, place: Vector) -> (usize, usize) {
        let offset = place - self.bounds.low;
        (((i64::from(offset.x) * self.scale) >> 40) as usize, ((i64::from(offset.y) * self.scale) >> 42) as usize)
    }

    #[inline(always)]
    fn number(&self, (column, row): (usize, usize)) -> usize {
        row.wrapping_mul(self.row_length).wrapping_add(column) & (self.count - 1)
    }
}

impl Grid {
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.sizes = Sizes::default();
    }

    pub(super) fn admit(&mut self, bodies: &Bodies, slot: usize) {
        self.layer = bodies.badges[slot].layer;
        self.members.push(slot as u32);
        self.sizes.include(bodies, slot);
    }

    /// A counting sort. It notes each member's entry in `homes`.
    pub(super) fn build(&mut self, positions: &[Vector], steps: &[Vector], homes: &mut [(u32, u32)]) {
        let places = self.members.iter().map(|&slot| positions[slot as usize]);
        let (layout, count) =
            (Layout::new(Bounds::of(places.clone()), self.sizes, self.members.len()), self.members.len());
        self.layout = layout;
        self.cells.clear();
        self.cells.extend(places.map(|place| layout.number(layout.cell(place)) as u32));

        self.starts.clear();
        self.starts.reserve_exact((2 * count).next_power_of_two() + 1);
        self.starts.resize(layout.count + 1, 0);
        self.cells.iter().for_each(|&cell| self.starts[cell as usize] += 1);
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }

        self.slots.resize(count, 0);
        self.ends.resize(count + BATCH, [0; 2]);
        let (starts, slots, ends, shift) =
            (&mut self.starts[..], &mut self.slots[..], &mut self.ends[..count], self.sizes.shift());
        for (&slot, &cell) in self.members.iter().zip(&self.cells) {
            starts[cell as usize] -= 1;
            let (entry, index) = (starts[cell as usize], slot as usize);
            (slots[entry as usize], ends[entry as usize]) = (slot, narrow(positions[index] + steps[index], shift));
            homes[index].1 = entry;
        }
    }

    #[inline(always)]
    pub(super) fn update(&mut self, entry: usize, end: Vector) {
        self.ends[entry] = narrow(end, self.sizes.shift());
    }

    #[inline(always)]
    pub(super) fn visit(&self, kernels: impl Kernels, probe: &Probe, mut offer: impl FnMut(usize)) {
        let (layout, distance, shift) = (&self.layout, self.sizes.distance(probe), self.sizes.shift());
        let (centre, square) = (narrow(probe.centre, shift), narrow_square(distance, shift));
        // Cells go by where steps start, so the box must be a step wider.
        let half = distance.min(1 << 29) + self.sizes.longest_step;
        let Bounds { low, high } = layout.bounds;
        let corner = |half: i32| {
            layout.cell(Vector::new(
                (probe.centre.x + half).max(low.x).min(high.x),
                (probe.centre.y + half).max(low.y).min(high.y),
            ))
        };
        let ((left, bottom), (right, mut top)) = (corner(-half), corner(half));
        let mut width = right - left + 1;
        if width.saturating_mul(top - bottom + 1) >= layout.count {
            (width, top) = (layout.count, bottom);
        }

        for row in bottom..top + 1 {
            let first = layout.number((left, row));
            // A run that passes the last number goes on at the first.
            let (mut cells, mut wrapped) =
                (first..layout.count.min(first + width), (first + width).saturating_sub(layout.count));
            loop {
                let (mut entry, end) = (self.starts[cells.start] as usize, self.starts[cells.end] as usize);
                while entry < end {
                    let batch = self.ends[entry..].first_chunk().expect("the entries are padded");
                    let mut near = kernels.within(batch, centre, square) & ((1 << (end - entry).min(BATCH)) - 1);
                    while near != 0 {
                        let other = self.slots[entry + near.trailing_zeros() as usize] as usize;
                        if other != probe.slot {
                            offer(other);
                        }
                        near &= near - 1;
                    }
                    entry += BATCH;
                }
                if wrapped == 0 {
                    break;
                }
                cells = 0..core::mem::take(&mut wrapped);
            }
        }
    }
}
