//! A grid for finding the pairs that touch among many discs.
//!
//! Its cells are numbered row by row, modulo a power of two, so its size follows the number of discs and not the
//! arena's: far-off cells share a number, which costs a few comparisons and no answers.

use super::pairs::{Disc, Discs, Pairs};
use crate::kernels::Kernels;
use crate::number::Vector;
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// The number of each disc's cell.
    cells: Vec<u32>,
    /// For each number, where its discs start in the sorted order.
    starts: Vec<u32>,
    /// Indices of discs, sorted by cell.
    sorted: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Layout {
    origin: Vector,
    /// 2^40 over a cell's side, rounded down, so that cells are at least as large as they must be.
    scale: i64,
    row_length: i64,
    count: usize,
}

impl Layout {
    fn new(discs: &[Disc], largest_radius: i32) -> Self {
        let corners = (discs[0].centre, discs[0].centre);
        let (low, high) = discs.iter().fold(corners, |(low, high), &Disc { centre, .. }| {
            (
                Vector::new(low.x.min(centre.x), low.y.min(centre.y)),
                Vector::new(high.x.max(centre.x), high.y.max(centre.y)),
            )
        });
        let scale = (1 << 40) / (2 * i64::from(largest_radius)).max(1 << 8);
        let mut layout = Self { origin: low, scale, row_length: 0, count: 0 };
        let (last_column, last_row) = layout.cell(high);
        let (columns, rows) = (last_column + 2, last_row + 2);
        layout.count = ((columns * rows).clamp(64, 2 * discs.len() as i64) as usize).next_power_of_two();
        let count = layout.count as i64;
        // Rows of 3 or more, and under half of all, keep a cell's neighbours apart from it and from each other.
        layout.row_length = columns.min((count / rows).max(count.isqrt())).clamp(3, count / 2 - 2);
        layout
    }

    #[inline(always)]
    fn cell(&self, place: Vector) -> (i64, i64) {
        let offset = place - self.origin;
        ((i64::from(offset.x) * self.scale) >> 40, (i64::from(offset.y) * self.scale) >> 40)
    }

    #[inline(always)]
    fn number(&self, (column, row): (i64, i64)) -> usize {
        (row * self.row_length + column) as usize & (self.count - 1)
    }
}

impl Grid {
    /// Adds the pairs with a small disc in them. Moves the large discs, which would make the cells too large for the
    /// others, to the front, and gives their number: less than half.
    pub(super) fn pair_the_small(
        &mut self,
        discs: &mut [Disc],
        narrowed: &mut Discs,
        pairs: &mut Pairs,
        kernels: Kernels,
    ) -> usize {
        let mean = discs.iter().map(|disc| i64::from(disc.radius)).sum::<i64>() / discs.len() as i64;
        let (mut large_count, mut largest_small) = (0, 0);
        for index in 0..discs.len() {
            if i64::from(discs[index].radius) > 2 * (mean + 1) {
                discs.swap(large_count, index);
                large_count += 1;
            } else {
                largest_small = largest_small.max(discs[index].radius);
            }
        }
        let (large, small) = discs.split_at(large_count);
        let layout = Layout::new(small, largest_small);
        self.sort(small, layout);

        // The first cells are repeated after the last, so that no run of cells has to wrap around.
        let repeated = self.starts[layout.row_length as usize + 2] as usize;
        narrowed.prepare(small.len() + repeated, largest_small);
        for (index, &disc) in self.sorted.iter().chain(&self.sorted[..repeated]).enumerate() {
            narrowed.set(index, &small[disc as usize]);
        }
        // Each disc looks onward only: at the rest of its cell and the next, and at three cells of the next row.
        let start = |cell: usize| self.starts[cell] as usize;
        let spans = (0..2 * small.len()).map(|span| {
            let index = span / 2;
            let cell = self.cells[self.sorted[index] as usize] as usize;
            let above = cell + layout.row_length as usize;
            (index, if span % 2 == 0 { index + 1..start(cell + 2) } else { start(above - 1)..start(above + 2) })
        });
        kernels.touching(narrowed, spans, pairs);

        large.iter().for_each(|disc| self.pair_one_large(disc, small, largest_small, layout, pairs));
        large_count
    }

    fn sort(&mut self, discs: &[Disc], layout: Layout) {
        self.cells.clear();
        self.cells.extend(discs.iter().map(|disc| layout.number(layout.cell(disc.centre)) as u32));
        self.starts.clear();
        self.starts.resize(layout.count + layout.row_length as usize + 3, 0);
        self.cells.iter().for_each(|&cell| self.starts[cell as usize] += 1);
        let mut end = 0;
        for start in &mut self.starts[..layout.count] {
            end += *start;
            *start = end;
        }
        self.sorted.resize(discs.len(), 0);
        for (index, &cell) in self.cells.iter().enumerate().rev() {
            self.starts[cell as usize] -= 1;
            self.sorted[self.starts[cell as usize] as usize] = index as u32;
        }
        for cell in layout.count..self.starts.len() {
            self.starts[cell] = self.starts[cell - layout.count] + end;
        }
    }

    fn pair_one_large(&self, large: &Disc, small: &[Disc], largest_small: i32, layout: Layout, pairs: &mut Pairs) {
        let reach = large.radius + largest_small;
        let corner = |sign: i32| {
            let part = |centre: i32| centre.saturating_add(sign * reach).clamp(0, 1 << 29);
            layout.cell(Vector::new(part(large.centre.x), part(large.centre.y)))
        };
        let (low, high) = (corner(-1), corner(1));
        if (high.0 - low.0 + 1) * (high.1 - low.1 + 1) > small.len() as i64 {
            return small.iter().filter(|disc| disc.touches(large)).for_each(|disc| pairs.push(large.slot, disc.slot));
        }
        for cell in (low.1..=high.1).flat_map(|row| (low.0..=high.0).map(move |column| (column, row))) {
            let number = layout.number(cell);
            for &index in &self.sorted[self.starts[number] as usize..self.starts[number + 1] as usize] {
                let disc = &small[index as usize];
                if disc.touches(large) && layout.cell(disc.centre) == cell {
                    pairs.push(large.slot, disc.slot);
                }
            }
        }
    }
}
