//! Which phases have anything to do, so that the others, and whole idle ticks, are skipped.

use super::{Field, commands};

/// The default asks for everything, which is always right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Agenda {
    pub(super) may_retarget: bool,
    /// Whether a unit that winds up may have a nearer enemy than its target.
    pub(super) has_stale_target: bool,
    /// Whether anyone may be targeting an ally or an untargetable unit, or be without a target that it could have.
    pub(super) may_have_bad_targets: bool,
    /// Whether the held effects are just those that the auras claimed in the last tick.
    pub(super) knows_claims: bool,
    /// Whether no unit has lost a duty since the battle's were last gathered.
    pub(super) knows_duties: bool,
    pub(super) may_walk: bool,
    pub(super) may_overlap: bool,
    pub(super) may_end: bool,
    /// Whether anyone has entered in this tick. Collisions clears it, so it is never set between ticks.
    pub(super) has_arrivals: bool,
    /// Whether Collisions still knows who overlapped in its last pass.
    pub(super) knows_overlaps: bool,
    pub(super) next_attack: u32,
    pub(super) next_landing: u32,
    pub(super) next_regeneration: u32,
    /// The most by which two units can near each other by walking for a tick, if that is known.
    pub(super) closing_speed: Option<i32>,
    /// The dead who could not retire when that was last tried.
    pub(super) lingering: usize,
}

impl Default for Agenda {
    fn default() -> Self {
        Self {
            may_retarget: true,
            may_have_bad_targets: true,
            knows_claims: false,
            knows_duties: false,
            knows_overlaps: false,
            has_arrivals: false,
            has_stale_target: true,
            may_walk: true,
            may_overlap: true,
            may_end: true,
            next_attack: 0,
            next_landing: 0,
            next_regeneration: 0,
            closing_speed: None,
            lingering: 0,
        }
    }
}

impl Agenda {
    #[inline(always)]
    pub(super) fn note_targets_picked(&mut self, anyone_winds_up: bool) {
        (self.may_retarget, self.has_stale_target) = (false, anyone_winds_up);
        self.may_walk = true;
    }

    /// Someone may have come into range.
    #[inline(always)]
    pub(super) fn note_new_range(&mut self) {
        self.next_attack = 0;
    }
}

impl Field<'_> {
    /// Whether it is paused with no command left, so that nothing more can happen.
    pub(crate) fn is_stalled(&self) -> bool {
        self.state.is_frozen() && commands::next_tick(self).is_none()
    }

    /// Passes at once over up to `most` ticks in which only the counters would change. Gives their number.
    /// A step must follow, which sets what observers see of the last tick.
    #[inline(always)]
    pub(crate) fn skip_idle(&mut self, most: u64) -> u64 {
        let (agenda, state) = (&self.cache.agenda, &*self.state);
        let progress = &state.progress;
        let is_busy = agenda.may_retarget
            || agenda.may_walk
            || agenda.may_overlap
            || !state.projectiles.is_empty()
            || !state.arrivals.is_empty()
            || state.has_powers;
        if (is_busy && !state.is_frozen()) || self.cache.is_plain {
            return 0;
        }

        let mut idle = commands::next_tick(self).map_or(most, |due| most.min(due.0 - progress.tick.0));
        let is_frozen = state.is_frozen();
        if !is_frozen {
            let last_tick = self.content.catalog.time_limit - 1;
            let due = agenda.next_attack.min(agenda.next_landing).min(agenda.next_regeneration).min(last_tick);
            idle = idle.min(due.saturating_sub(progress.time).into());
        }
        if idle > 0 {
            let progress = &mut self.state.progress;
            progress.tick.0 += idle;
            progress.time += if is_frozen { 0 } else { idle as u32 };

            self.state.count_unit_ticks(idle);
        }
        idle
    }
}
