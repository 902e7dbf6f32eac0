//! The formulas of a team, which belong to no unit.

use super::Frame;
use crate::combat::Combat;
use crate::ids::TeamId;
use crate::state::Slot;

impl Combat<'_> {
    /// Calls `ask` with a frame whose selectors see the sides as `team` does, and in which `wave` has this value.
    ///
    /// The loader lets such formulas read no unit but a selector's candidates, so any living unit can stand for `self`.
    /// Where there is none, the frame has no unit, and no search finds one.
    pub(crate) fn as_team<T>(&mut self, team: TeamId, wave: u32, ask: impl FnOnce(&mut Self, &Frame) -> T) -> T {
        let anyone = self.slots().find(|&unit| self.is_alive(unit));
        let frame = anyone.map_or(Frame::NOBODY, |unit| self.frame(unit, unit));
        self.work.viewpoint = Some(team);
        let answer = ask(self, &Frame { repeat: wave, ..frame });
        self.work.viewpoint = None;
        answer
    }

    /// The living units that keep a team standing.
    pub(crate) fn members(&self, team: TeamId) -> impl Iterator<Item = Slot> {
        let records = self.records();
        self.slots().filter(move |unit| records.stands_for(unit.index()) == Some(team))
    }
}
