//! Neighbours among many bodies: a grid for each layer and class of size, so that a giant does not make the cells
//! too large for everyone.
//!
//! A grid's cells are numbered row by row, modulo a power of two, so its size follows the number of bodies and not the
//! arena's: far-off cells share a number, which costs a few comparisons and no answers.

use super::Bounds;
use super::neighbours::{Neighbours, Question, Sizes, narrow_square};
use crate::content::Layer;
use crate::kernels::{Kernels, LANES, Narrow, Vectors, set_bits};
use crate::number::Vector;
use crate::state::Bodies;
use alloc::vec::Vec;

/// The entries that are tested at once.
const BATCH: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Grids {
    grids: Vec<Grid>,
    /// By slot: its grid, if it is no ghost, and its entry there.
    homes: Vec<(u32, u32)>,
}

impl Grids {
    pub(super) fn prepare(&mut self, bodies: &Bodies) {
        self.homes.clear();
        self.homes.resize(bodies.len(), (u32::MAX, 0));
        self.grids.iter_mut().for_each(Grid::clear);
        let solid = (0..bodies.len()).filter(|&slot| bodies.badges[slot].layer != Layer::Ghost);
        let reach = |slot: usize| bodies.at(slot).radius() + bodies.at(slot).pace().whole;
        let least = solid.clone().map(reach).min().unwrap_or(1);
        // Within a class, reaches differ by less than a factor of 4.
        let (mut classes, mut used) = ([[None; 16]; 2], 0);
        for slot in solid {
            let class = (reach(slot) / least).ilog2() as usize / 2;
            let grid = *classes[bodies.badges[slot].layer as usize][class].get_or_insert(used);
            used = used.max(grid + 1);
            self.grids.resize_with(self.grids.len().max(used), Grid::default);
            self.grids[grid].admit(bodies, slot);
            self.homes[slot].0 = grid as u32;
        }
        self.grids.truncate(used);
    }
}

impl Neighbours for Grids {
    #[inline(always)]
    fn build<'a>(&mut self, _: impl Kernels, bodies: &Bodies, steps: impl Fn(usize) -> &'a Vectors) {
        for grid in &mut self.grids {
            grid.build(bodies, &steps, &mut self.homes);
        }
    }

    #[inline(always)]
    fn update(&mut self, slot: usize, end: Vector) {
        let (grid, entry) = self.homes[slot];
        if let Some(grid) = self.grids.get_mut(grid as usize) {
            grid.ends[entry as usize] = Narrow::of(end, grid.shift);
        }
    }

    #[inline(always)]
    fn visit(
        &self,
        kernels: impl Kernels,
        bodies: &Bodies,
        slot: usize,
        question: Question,
        centre: Vector,
        mut offer: impl FnMut(usize),
    ) {
        for grid in self.grids.iter().filter(|grid| grid.layer == bodies.badges[slot].layer) {
            grid.visit(
                kernels,
                centre,
                grid.sizes.distance(bodies.at(slot), question),
                #[inline(always)]
                |other| {
                    if other != slot && bodies.badges[other].is_alive {
                        offer(other);
                    }
                },
            );
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Grid {
    layer: Layer,
    shift: u32,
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
    fn clear(&mut self) {
        self.members.clear();
        self.sizes = Sizes::default();
    }

    fn admit(&mut self, bodies: &Bodies, slot: usize) {
        self.layer = bodies.badges[slot].layer;
        self.members.push(slot as u32);
        self.sizes.include(bodies.at(slot));
        self.shift = self.sizes.shift();
    }

    /// A counting sort. It notes each member's entry in `homes`.
    #[inline(always)]
    fn build<'a>(&mut self, bodies: &Bodies, steps: impl Fn(usize) -> &'a Vectors, homes: &mut [(u32, u32)]) {
        let places = self.members.iter().map(|&slot| bodies.at(slot as usize).position());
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
        self.ends.resize(count + BATCH, Narrow::default());
        let (starts, slots, ends, shift) =
            (&mut self.starts[..], &mut self.slots[..], &mut self.ends[..count], self.shift);
        for (&slot, &cell) in self.members.iter().zip(&self.cells) {
            starts[cell as usize] -= 1;
            let (entry, index) = (starts[cell as usize], slot as usize);
            (slots[entry as usize], ends[entry as usize]) =
                (slot, Narrow::of(bodies.at(index).position() + steps(index / LANES).get(index % LANES), shift));
            homes[index].1 = entry;
        }
    }

    #[inline(always)]
    fn visit(&self, kernels: impl Kernels, centre: Vector, distance: i32, mut offer: impl FnMut(usize)) {
        let (layout, point, square) =
            (&self.layout, Narrow::of(centre, self.shift), narrow_square(distance, self.shift));
        // Cells go by where steps start, so the box must be a step wider.
        let half = distance.min(1 << 29) + self.sizes.longest_step;
        let Bounds { low, high } = layout.bounds;
        let corner = |half: i32| {
            layout.cell(Vector::new((centre.x + half).max(low.x).min(high.x), (centre.y + half).max(low.y).min(high.y)))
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
                    let batch = self.ends[entry..].first_chunk::<BATCH>().expect("the entries are padded");
                    for lane in set_bits(kernels.within(batch, point, square) & ((1 << (end - entry).min(BATCH)) - 1)) {
                        offer(self.slots[entry + lane] as usize);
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
