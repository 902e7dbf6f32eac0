//! Passages that are closed for now.

use crate::number::Vector;

/// A line from one side of a passage, by a place in it, to the other. No way crosses it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fence(pub(crate) [Vector; 3]);

/// Whether a straight way meets any of these.
#[inline(always)]
pub(crate) fn is_fenced(fences: &[Fence], start: Vector, end: Vector) -> bool {
    let parts =
        |[a, b]: [Vector; 2], [c, d]: [Vector; 2]| (b - a).cross(c - a).signum() != (b - a).cross(d - a).signum();
    let crosses = |line: [Vector; 2]| parts([start, end], line) && parts(line, [start, end]);
    fences.iter().any(|&Fence([left, middle, right])| crosses([left, middle]) || crosses([middle, right]))
}
