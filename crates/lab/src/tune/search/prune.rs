//! Makes a change smaller for as long as it does its work.

use super::goal::{ACCEPT, AIM};
use super::model::Model;
use super::proposal::propose;
use super::{Search, Setting, Step, Venue};

/// The confirmations that pruning leaves in the budget: one, and enough to mend a failure and confirm again.
const KEPT: f64 = 3.0;
const PROPOSALS: usize = 4;

impl<V: Venue> Search<'_, V> {
    pub(super) fn prune(&mut self, setting: Setting) -> Step<Setting, V> {
        let setting = self.undo_needless(setting, 0.0, KEPT)?;
        let setting = self.try_smaller(setting)?;
        self.shorten(setting)
    }

    /// Undoes each change without which the setting misses by no more than `most`.
    pub(super) fn undo_needless(&mut self, mut setting: Setting, most: f64, kept: f64) -> Step<Setting, V> {
        let undone = |setting: &Setting, knob: usize| {
            let mut undone = setting.clone();
            undone[knob] = self.problem.knobs[knob].start;
            undone
        };
        let model = Model::fit(self.problem, &self.ledger, &setting, self.radius);
        let harm = |knob: usize| model.miss(&model.moves(&undone(&setting, knob)));
        let mut changed = self.problem.changed(&setting);
        changed.sort_by(|&a, &b| harm(a).total_cmp(&harm(b)));
        for knob in changed {
            let smaller = undone(&setting, knob);
            if self.ledger.confirmations_left() <= kept {
                break;
            }
            // A narrow loss may be luck. The model has seen more battles, and decides it.
            let is_excused = most > 0.0 && model.miss(&model.moves(&smaller)) <= most;
            if self.ledger.race(&smaller, most, ACCEPT)?
                || is_excused && self.ledger.least_miss(&smaller, ACCEPT) <= most
            {
                setting = smaller;
            }
        }
        Ok(setting)
    }

    /// The model may know of other knobs that do the work of several.
    fn try_smaller(&mut self, mut setting: Setting) -> Step<Setting, V> {
        for _ in 0..PROPOSALS {
            let model = Model::fit(self.problem, &self.ledger, &setting, self.radius);
            let Some(proposal) = propose(&model, 2.0, &self.ledger.tried, &mut self.dice) else { break };
            let is_smaller = self.problem.size(&proposal.setting) < self.problem.size(&setting);
            if !is_smaller || proposal.miss > 0.25 || self.ledger.confirmations_left() <= KEPT {
                break;
            }
            if self.ledger.race(&proposal.setting, 0.0, ACCEPT)? {
                setting = proposal.setting;
            }
        }
        Ok(setting)
    }

    /// Takes back steps, by halving. It holds to the aim, or luck would walk it to the very edge of what is accepted.
    fn shorten(&mut self, mut setting: Setting) -> Step<Setting, V> {
        for knob in self.problem.changed(&setting) {
            let mut failing = self.problem.knobs[knob].start;
            while setting[knob].abs_diff(failing) > 1 && self.ledger.confirmations_left() > KEPT {
                let mut shorter = setting.clone();
                shorter[knob] = setting[knob].midpoint(failing);
                match self.ledger.race(&shorter, 0.0, AIM)? {
                    true => setting = shorter,
                    // A near miss: the slope is gentle, so the few steps that are left would be dear to judge.
                    false if self.ledger.finished.contains(&shorter) => break,
                    false => failing = shorter[knob],
                }
            }
        }
        Ok(setting)
    }
}
