//! Which units a selector gives.
//!
//! The results go on one stack, so that selectors within selectors and actions allocate nothing.

use super::Frame;
use super::shape::Shape;
use crate::book::{Duties, Rank, Search, Who};
use crate::combat::Combat;
use crate::define::Side;
use crate::number::Vector;
use crate::order::Sorts;
use crate::state::{RANGE_TOLERANCE, Slot, Status};

/// The units on the stack from this height up. Whoever gets it takes them off.
#[derive(Clone, Copy)]
#[must_use]
pub(crate) struct Picked(usize);

/// What a selector's user adds to it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    /// In place of its `around`.
    pub(crate) centre: Option<Vector>,
    /// The greatest gap from `self`.
    pub(crate) range: Option<i32>,
    /// Whether one unit is wanted even without `pick`, as for a target.
    pub(crate) wants_one: bool,
    /// Whether only this unit is asked about.
    pub(crate) only: Option<Slot>,
}

impl Combat<'_> {
    /// The dead are among them only where the selector names one unit.
    pub(crate) fn select(&mut self, who: &Who, frame: &Frame, filter: Filter) -> Picked {
        let picked = self.select_nobody();
        if frame.own == Slot::NONE {
            return picked;
        }
        match who {
            Who::Unit(subject) => {
                let unit = self.subject(*subject, frame);
                if self.passes(unit, frame, filter) {
                    self.work.picked.push((0, unit));
                }
            }
            Who::Place(_) => {}
            Who::Named(index) => {
                let (who, deed) = &self.catalog.book.selectors[*index as usize];
                if self.spend(deed) && self.descend(deed) {
                    let _ = self.select(who, frame, filter);
                    self.ascend();
                }
            }
            Who::Search(search) => {
                self.search(search, frame, filter);
                if let Some(otherwise) = search.otherwise.as_ref().filter(|_| self.picked(picked).is_empty()) {
                    let _ = self.select(otherwise, frame, Filter { centre: None, ..filter });
                }
            }
        }
        picked
    }

    /// The living of one side whose edge is within a distance of a place, in battle order. Each has the square of its
    /// distance as its key.
    pub(crate) fn select_within(&mut self, own: Slot, side: Side, centre: Vector, within: Option<i32>) -> Picked {
        self.gather(own, side, &Shape::disc(centre, within), Filter::default(), false)
    }

    pub(crate) fn select_nobody(&self) -> Picked {
        Picked(self.work.picked.len())
    }

    /// For the topmost units of the stack, if they are in battle order and have 0 as their keys.
    pub(crate) fn add_in_order(&mut self, picked: Picked, unit: Slot) {
        let place = picked.0 + self.picked(picked).partition_point(|&(_, other)| other < unit);
        self.work.picked.insert(place, (0, unit));
    }

    /// The units whose status asks for it, in battle order.
    #[inline(always)]
    pub(crate) fn select_by_status(&mut self, mut is_wanted: impl FnMut(&Status) -> bool) -> Picked {
        let picked = self.select_nobody();
        for (slot, powers) in self.state.units.records.powers.iter().enumerate() {
            if is_wanted(&powers.status) {
                self.work.picked.push((0, Slot(slot as u32)));
            }
        }
        picked
    }

    /// Visits those who have a duty now. `visit` may change that.
    #[inline(always)]
    pub(crate) fn for_each_with(&mut self, duty: Duties, visit: impl FnMut(&mut Self, Slot)) {
        if !self.work.duties.has(duty) {
            return;
        }
        let mut picked = Picked(self.work.picked.len());
        if self.work.knows_specialists && duty.is_within(Duties::RARE) {
            let powers = &self.state.units.records.powers;
            for &unit in self.work.specialists.iter().filter(|unit| powers[unit.index()].status.duties.has(duty)) {
                self.work.picked.push((0, unit));
            }
        } else {
            picked = self.select_by_status(|status| status.duties.has(duty));
        }
        self.for_each_picked(picked, visit);
    }

    pub(crate) fn picked(&self, Picked(first): Picked) -> &[(i64, Slot)] {
        &self.work.picked[first..]
    }

    pub(crate) fn sort_picked(&mut self, Picked(first): Picked) {
        self.work.picked[first..].order_unstable();
    }

    pub(crate) fn discard(&mut self, Picked(first): Picked) {
        self.work.picked.truncate(first);
    }

    #[inline]
    pub(crate) fn for_each_picked(&mut self, picked: Picked, mut visit: impl FnMut(&mut Self, Slot)) {
        for index in picked.0..self.work.picked.len() {
            visit(self, self.work.picked[index].1);
        }
        self.discard(picked);
    }

    /// The first that a selector gives, if that lives.
    pub(crate) fn select_one(&mut self, who: &Who, frame: &Frame, only: Option<Slot>) -> Option<Slot> {
        let picked = self.select(who, frame, Filter { wants_one: true, only, ..Filter::default() });
        let first = self.picked(picked).first().map(|&(_, unit)| unit);
        self.discard(picked);
        first.filter(|&unit| self.is_alive(unit))
    }

    pub(crate) fn count_named(&mut self, selector: u32, frame: &Frame) -> u32 {
        let picked = self.select(&Who::Named(selector), frame, Filter::default());
        let count = self.picked(picked).iter().filter(|&&(_, unit)| self.is_alive(unit)).count();
        self.discard(picked);
        count as u32
    }

    #[inline]
    pub(crate) fn is_targetable(&self, unit: Slot) -> bool {
        self.records().is_targetable(unit)
    }

    #[inline]
    fn passes(&self, unit: Slot, frame: &Frame, filter: Filter) -> bool {
        let is_in_range = |range| {
            let reach = range + self.radius(frame.own) + self.radius(unit) + RANGE_TOLERANCE;
            (self.position(unit) - self.position(frame.own)).is_within(reach)
        };
        filter.range.is_none_or(is_in_range) && filter.only.is_none_or(|only| only == unit)
    }

    /// The living of one side in a shape. It may leave out those who do not pass the filter.
    fn gather(&mut self, own: Slot, side: Side, shape: &Shape, filter: Filter, is_minor: bool) -> Picked {
        let (picked, team) = (self.select_nobody(), self.work.viewpoint.unwrap_or(self.team(own)));
        let (units, stack) = (&self.state.units, &mut self.work.picked);
        let (bodies, is_wanted) = (&units.records.bodies, |other| side.includes(other == team));
        let area = match filter.range {
            Some(range) if shape.within.is_none_or(|within| range < within) => {
                let body = bodies.at(own.index());
                Some((body.position(), range + body.radius() + RANGE_TOLERANCE))
            }
            _ => shape.within.map(|within| (shape.centre, within)),
        };
        let mut offer = |slot: usize| {
            let body = bodies.at(slot);
            let (square, is_reached) = shape.measure(body.position(), body.radius());
            if bodies.badges[slot].is_alive & is_reached {
                stack.push((square, Slot(slot as u32)));
            }
        };
        let is_on_side = |&slot: &usize| is_wanted(bodies.badges[slot].team);
        let sides = units.sides.iter().filter(|other| other.living > 0 && is_wanted(other.team));
        match (filter.only, area.filter(|_| !self.work.areas.is_off)) {
            (Some(only), _) => Some(only.index()).filter(is_on_side).into_iter().for_each(offer),
            (None, None) => sides.flat_map(|side| side.slots.clone()).for_each(offer),
            (None, Some((centre, within))) => match self.work.areas.near(bodies, centre, within) {
                Some(near) => {
                    near.filter(is_on_side).for_each(offer);
                    stack[picked.0..].order_unstable_by_key(|&(_, slot)| slot);
                }
                None => sides.for_each(|side| bodies.visit_square(side.slots.clone(), centre, within, &mut offer)),
            },
        }
        if is_minor || self.catalog.has_minors {
            self.sift(picked, |combat, square, unit| (combat.sheet(unit).is_minor == is_minor).then_some(square));
        }
        picked
    }

    /// Keeps those for whom `keep` gives a key. It may use the stack above them.
    #[inline]
    pub(crate) fn sift(&mut self, picked: Picked, mut keep: impl FnMut(&mut Self, i64, Slot) -> Option<i64>) {
        let mut kept = picked.0;
        for index in picked.0..self.work.picked.len() {
            let (key, unit) = self.work.picked[index];
            if let Some(key) = keep(self, key, unit) {
                self.work.picked[kept] = (key, unit);
                kept += 1;
            }
        }
        self.work.picked.truncate(kept);
    }

    fn search(&mut self, search: &Search, frame: &Frame, filter: Filter) {
        let centre = match (filter.centre, &search.around) {
            (Some(centre), _) => centre,
            // A team has no place of its own.
            (None, Who::Unit(_)) if self.work.viewpoint.is_some() => self.catalog.arena.scaled(1, 2),
            (None, Who::Unit(subject)) => self.position(self.subject(*subject, frame)),
            (None, around) => match self.spot_in(around) {
                Some((spot, true)) => self.locate(spot, frame),
                _ => match self.select_one(around, frame, None) {
                    Some(unit) => self.position(unit),
                    None => return,
                },
            },
        };
        let shape = self.shape(search, centre, frame);
        let picked = self.gather(frame.own, search.side, &shape, filter, search.is_minor);
        search.except.iter().for_each(|except| self.leave_out(picked, except, frame));

        let is_pick = search.rank.is_some() || filter.wants_one;
        if is_pick || search.condition.is_some() || filter.range.is_some() {
            self.sift(picked, |combat, square, unit| {
                let is_eligible =
                    (!is_pick || search.is_minor || combat.is_targetable(unit)) && combat.passes(unit, frame, filter);
                let is_kept = is_eligible && combat.holds(&search.condition, &frame.about(unit));
                is_kept.then(|| search.rank.as_ref().map_or(square, |rank| combat.key(rank, square, unit, frame)))
            });
        }
        if is_pick || search.count.is_some() {
            let count = if filter.wants_one { 1 } else { self.count_or(&search.count, 1, frame) };
            self.take_first(picked, count as usize, matches!(search.rank, Some(Rank::Random)));
        }
    }

    fn leave_out(&mut self, picked: Picked, except: &Who, frame: &Frame) {
        if let Who::Unit(subject) = except {
            let left_out = self.subject(*subject, frame);
            return self.sift(picked, |_, square, unit| (unit != left_out).then_some(square));
        }
        let others = self.select(except, frame, Filter::default());
        let (candidates, left_out) = self.work.picked[picked.0..].split_at_mut(others.0 - picked.0);
        // The candidates are in battle order, and no square is negative.
        for (_, unit) in left_out {
            if let Ok(index) = candidates.binary_search_by_key(unit, |&(_, slot)| slot) {
                candidates[index].0 = -1;
            }
        }
        self.discard(others);
        self.sift(picked, |_, square, _| (square >= 0).then_some(square));
    }

    /// The lowest comes first.
    #[inline]
    fn key(&mut self, rank: &Rank, square: i64, unit: Slot, frame: &Frame) -> i64 {
        let (key, is_descending) = match rank {
            Rank::Distance { is_descending } => (square, *is_descending),
            Rank::Health { is_descending } => (self.vitals(unit).health().millionths(), *is_descending),
            Rank::Formula { value, is_descending } => {
                (self.value(value, &frame.about(unit)).millionths(), *is_descending)
            }
            Rank::Random => (0, false),
        };
        if is_descending { -key } else { key }
    }

    fn take_first(&mut self, picked: Picked, count: usize, is_random: bool) {
        let candidates = &mut self.work.picked[picked.0..];
        let count = count.min(candidates.len());
        if is_random {
            for index in 0..count {
                let drawn = self.state.progress.generator.below((candidates.len() - index) as u32);
                candidates.swap(index, index + drawn as usize);
            }
        } else if count == 1 {
            candidates[0] = *candidates.iter().min().expect("there is one");
        } else {
            candidates.order_unstable();
        }
        self.work.picked.truncate(picked.0 + count);
    }
}

impl Side {
    #[inline(always)]
    pub(crate) fn includes(self, is_ally: bool) -> bool {
        self == Self::Any || (self == Self::Ally) == is_ally
    }
}
