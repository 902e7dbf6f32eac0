//! Running an action: its repeats, its delay, its `to`, its `if` and `chance`, and last its verb.

use super::{Filter, Frame};
use crate::book::{ActionId, Deed, ListId, Who};
use crate::combat::Combat;
use crate::content::limits;
use crate::event::FaultKind;
use crate::number::{Amount, Vector};
use crate::state::{Delayed, Rhythm, Wait};

impl Combat<'_> {
    #[inline]
    pub(crate) fn run_list(&mut self, list: ListId, frame: &Frame) {
        for &action in &self.catalog.book[list].actions {
            self.run(action, frame);
        }
    }

    pub(crate) fn run(&mut self, id: ActionId, frame: &Frame) {
        let action = &self.catalog.book[id];
        let frame =
            &Frame { dealer: action.dealer.map_or(frame.dealer, |dealer| self.subject(dealer, frame)), ..*frame };
        if action.repeat.is_none() {
            return self.begin(id, frame);
        }
        let count = self.count_or(&action.repeat, 1, frame);
        let interval = match self.ticks(&action.interval, frame) {
            Amount::ZERO => Rhythm::default(),
            interval => Rhythm::starting(self.time(), interval),
        };
        self.repeat(id, Frame { repeat: 0, ..*frame }, interval, count);
    }

    /// Goes on with an action whose time has come.
    pub(crate) fn resume(&mut self, Delayed { action, frame, wait, .. }: Delayed) {
        match wait {
            Wait::Delay(place) => self.reach_out(action, &frame, place),
            Wait::Repeat(interval, count) => self.repeat(action, frame, interval, count),
        }
    }

    fn repeat(&mut self, id: ActionId, mut frame: Frame, mut interval: Rhythm, count: u32) {
        while frame.repeat < count && self.spend(&self.catalog.book[id].deed) {
            if frame.repeat > 0 && interval.period != 0 && !interval.beat(self.time()) {
                return self.postpone(id, &frame, interval.due_at(), Wait::Repeat(interval, count));
            }
            self.begin(id, &frame);
            frame.repeat += 1;
        }
    }

    #[inline]
    fn begin(&mut self, id: ActionId, frame: &Frame) {
        let action = &self.catalog.book[id];
        match self.ticks(&action.delay, frame) {
            Amount::ZERO => self.reach_out(id, frame, None),
            delay => {
                let place = self.spot_in(&action.to).map(|(spot, _)| self.locate(spot, frame));
                self.postpone(id, frame, self.time() + delay.whole_ticks(), Wait::Delay(place));
            }
        }
    }

    fn postpone(&mut self, action: ActionId, frame: &Frame, due_at: u32, wait: Wait) {
        if self.can_keep(self.state.underway.delayed.len(), &self.catalog.book[action].deed) {
            self.state.underway.delayed.push(Delayed { action, frame: frame.kept(), due_at, wait });
        }
    }

    /// `fixed` is the place in its `to`, if that was worked out before a delay.
    fn reach_out(&mut self, id: ActionId, frame: &Frame, fixed: Option<Vector>) {
        let action = &self.catalog.book[id];
        if !self.descend(&action.deed) {
            return;
        }
        if let Who::Unit(subject) = action.to {
            self.perform(id, &frame.about(self.subject(subject, frame)), None);
        } else if let Some((spot, true)) = self.spot_in(&action.to) {
            let place = fixed.unwrap_or_else(|| self.locate(spot, frame));
            self.perform(id, frame, Some(place));
        } else if self.spend(&action.deed) {
            let picked = self.select(&action.to, frame, Filter { centre: fixed, ..Filter::default() });
            self.for_each_picked(picked, |combat, unit| combat.perform(id, &frame.about(unit), None));
        }
        self.ascend();
    }

    #[inline]
    fn perform(&mut self, id: ActionId, frame: &Frame, place: Option<Vector>) {
        let action = &self.catalog.book[id];
        if self.spend(&action.deed) && self.holds(&action.condition, frame) && self.is_lucky(&action.chance, frame) {
            (action.perform)(self, frame, place);
        }
    }

    /// Counts one action of this tick, and says whether it may run.
    #[inline]
    pub(crate) fn spend(&mut self, deed: &Deed) -> bool {
        let may_run = !self.work.is_unwinding && self.has_room_for(self.work.actions as usize, deed);
        self.work.actions += u32::from(may_run);
        may_run
    }

    /// As [`has_room`](Self::has_room), with a fault that names the definition.
    #[inline]
    pub(crate) fn has_room_for(&mut self, count: usize, deed: &Deed) -> bool {
        let has_room = count < self.catalog.max_actions as usize;
        if !has_room {
            self.outbox.fault(FaultKind::TooManyActions, Some(&deed.place));
        }
        has_room
    }

    /// Whether one more can be under way beside `count`. Each costs time in every tick, so content that multiplies
    /// them meets this limit long before `max_actions`.
    pub(crate) fn can_keep(&mut self, count: usize, deed: &Deed) -> bool {
        let has_room = count < limits::UNDERWAY + limits::UNDERWAY_PER_UNIT * self.state.units.living as usize;
        if !has_room {
            self.outbox.fault(FaultKind::TooManyUnderway, Some(&deed.place));
        }
        has_room && self.has_room_for(count, deed)
    }

    /// Enters a level of actions within actions, unless that is too deep. Then all the levels around it are given up
    /// too: were only the deepest dropped, one that starts two others would still take 2^64 steps.
    #[inline]
    pub(crate) fn descend(&mut self, deed: &Deed) -> bool {
        if self.work.depth >= limits::DEPTH {
            self.outbox.fault(FaultKind::TooDeep, Some(&deed.place));
            self.work.is_unwinding = true;
        }
        self.work.depth += u32::from(!self.work.is_unwinding);
        !self.work.is_unwinding
    }

    #[inline]
    pub(crate) fn ascend(&mut self) {
        self.work.depth -= 1;
        self.work.is_unwinding &= self.work.depth > 0;
    }
}
