//! Finds cycles among definitions, and an order in which each comes after those that it needs.

use crate::diagnostic::Span;

/// The most members of a cycle that a message names.
const NAMED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    /// At this place of the path.
    Open(usize),
    Done,
}

/// `needs` has, for each definition, those that it names and where. `found` gets the members of a cycle and the place
/// that closes it, once for each definition at which cycles start.
pub(super) fn order(needs: &[Vec<(usize, Span)>], mut found: impl FnMut(&[usize], Span)) -> Vec<usize> {
    let (mut visits, mut starts_a_cycle) = (vec![Visit::NotYet; needs.len()], vec![false; needs.len()]);
    let mut unseen: Vec<_> = needs.iter().map(|needs| needs.iter()).collect();
    let (mut order, mut path) = (Vec::new(), Vec::new());
    for root in 0..needs.len() {
        if visits[root] == Visit::NotYet {
            visits[root] = Visit::Open(0);
            path.push(root);
        }
        while let Some(&last) = path.last() {
            let Some(&(next, span)) = unseen[last].next() else {
                visits[last] = Visit::Done;
                order.extend(path.pop());
                continue;
            };
            match visits[next] {
                Visit::NotYet => {
                    visits[next] = Visit::Open(path.len());
                    path.push(next);
                }
                Visit::Open(start) if !std::mem::replace(&mut starts_a_cycle[next], true) => {
                    found(&path[start..], span)
                }
                _ => {}
            }
        }
    }
    order
}

/// `a → b → a`.
pub(super) fn shown<'a>(cycle: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = cycle.len().checked_sub(NAMED).filter(|&more| more > 0).map(|more| format!("({more} more)"));
    let mut names: Vec<_> = cycle.take(NAMED).collect();
    names.extend(more.as_deref());
    names.extend(names.first().copied());
    names.join(" → ")
}
