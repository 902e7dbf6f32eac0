//! Walks toward the goals: looks around, fits a model, tries what it proposes, and trusts it as far as it was right.

use super::goal::ACCEPT;
use super::ledger::even;
use super::model::Model;
use super::proposal::propose;
use super::{Order, Search, Setting, Step, Venue};

/// Radii are shares of a knob's span. The widest reaches from bound to bound.
pub(super) const FIRST_RADIUS: f64 = 0.5;
pub(super) const WIDEST_RADIUS: f64 = 2.0;
/// How many scans in a row may find nothing closer before the search gives up.
const FRUITLESS_SCANS: u32 = 2;

impl<V: Venue> Search<'_, V> {
    /// A setting that is worth confirming, if one can be found.
    pub(super) fn approach(&mut self) -> Step<Option<Setting>, V> {
        let mut fruitless = 0;
        while fruitless < FRUITLESS_SCANS {
            let before = self.best_miss();
            if let Some(found) = self.descend()? {
                return Ok(Some(found));
            }
            let is_exhausted = self.scan()?;
            if is_exhausted && self.best_miss() > 0.0 {
                break;
            }
            fruitless = if is_progress(before, self.best_miss()) { 0 } else { fruitless + 1 };
            (self.radius, self.must_look) = (FIRST_RADIUS, true);
        }
        Ok(None)
    }

    fn best_miss(&self) -> f64 {
        self.ledger.miss(&self.ledger.best(), ACCEPT)
    }

    /// Follows the model from the best setting so far, until it meets the goals or the model is of no more help.
    fn descend(&mut self) -> Step<Option<Setting>, V> {
        let longest = self.problem.knobs.iter().map(|knob| knob.span()).max().unwrap_or(1);
        // Enough to find a cliff by halving.
        let patience = 4 + longest.ilog2();
        let (mut centre, mut failures) = (self.ledger.best(), 0);
        loop {
            let miss = self.ledger.miss(&centre, ACCEPT);
            if miss == 0.0 || failures >= patience {
                return Ok((miss == 0.0).then_some(centre));
            }
            if std::mem::take(&mut self.must_look) {
                self.look_around(&centre)?;
            }
            let model = Model::fit(self.problem, &self.ledger, &centre, self.radius);
            let proposal = propose(&model, 2.0 * self.radius, &self.ledger.tried, &mut self.dice);
            let Some(proposal) = proposal.filter(|proposal| is_progress(model.miss(&[]), proposal.miss)) else {
                if self.radius >= WIDEST_RADIUS {
                    return Ok(None);
                }
                (self.radius, self.must_look) = ((2.0 * self.radius).min(WIDEST_RADIUS), true);
                continue;
            };

            let is_no_worse = self.ledger.race(&proposal.setting, miss, ACCEPT)?;
            // On a plateau nothing shows until its edge, which the model has seen.
            let is_level = self.ledger.rates(&proposal.setting) == self.ledger.rates(&centre);
            if is_no_worse && is_progress(miss, self.ledger.miss(&proposal.setting, ACCEPT)) {
                failures = 0;
            } else {
                failures += 1;
                // A single failure corrects the model for free, along the step that failed.
                if failures % 2 == 0 && !is_level {
                    (self.radius, self.must_look) = ((self.radius / 2.0).max(0.5 / longest as f64), true);
                }
            }
            if is_no_worse {
                centre = proposal.setting;
            }
        }
    }

    /// Moves all knobs at once, so that every battle tells of each. The directions are the rows of a Hadamard matrix,
    /// which keeps the knobs' effects apart. A move and its opposite share their seeds. Wide moves smooth over cliffs.
    fn look_around(&mut self, centre: &Setting) -> Step<(), V> {
        let (contests, mut orders) = (&self.problem.contests, Vec::new());
        let affordable = self.ledger.spare() / 4 / contests.len() as u64;
        for (contest, knobs) in contests.iter().enumerate().filter(|(_, knobs)| !knobs.is_empty()) {
            let wanted = self.ledger.sizes.measure * (knobs.len() as u64).min(12) / if self.has_looked { 8 } else { 4 };
            let rows = knobs.len().next_power_of_two().max(8);
            let columns: Vec<_> = self.dice.shuffled(rows).into_iter().map(|at| (at, self.dice.sign())).collect();
            for row in 0..rows {
                let seeds = self.ledger.fresh_seeds(even(wanted.min(affordable) / rows as u64 / 2));
                let mut pair = [0, 1].map(|_| self.problem.felt_by(contest, centre));
                for (&index, &(column, sign)) in knobs.iter().zip(&columns) {
                    let knob = &self.problem.knobs[index];
                    let sign = if (row & column).count_ones() % 2 == 0 { sign } else { -sign };
                    let steps = sign * knob.steps(self.radius * (0.6 + 0.4 * self.dice.share())) as isize;
                    [pair[0][index], pair[1][index]] = [steps, -steps].map(|steps| knob.moved(centre[index], steps));
                }
                orders.extend(pair.map(|setting| Order { contest, setting, seeds: seeds.clone() }));
            }
        }
        self.has_looked = true;
        self.ledger.play(&orders).map(drop)
    }
}

fn is_progress(before: f64, after: f64) -> bool {
    after == 0.0 || after < 0.95 * before
}
