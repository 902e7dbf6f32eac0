//! The smallest setting that a model expects to meet the goals, by simulated annealing. It plays no battle.

use super::model::Model;
use super::{Dice, Setting};
use std::collections::BTreeSet;

const RUNS: usize = 4;
/// From the start of a run to its end. Size rules at first, so that only the knobs that do the most get moved.
const PRICE_OF_A_MISS: [f64; 2] = [0.02, 4.0];
const TEMPERATURE: [f64; 2] = [0.6, 0.02];
/// The model is surest at its centre. This is under 1, so that undoing a change still pays.
const PRICE_OF_A_MOVE: f64 = 0.4;

#[derive(Clone)]
pub(super) struct Proposal {
    pub(super) setting: Setting,
    /// As the model expects it.
    pub(super) miss: f64,
    size: f64,
}

impl Proposal {
    fn of(model: &Model<'_>, setting: Setting) -> Self {
        let moves = model.moves(&setting);
        let size = model.problem.size(&setting) + PRICE_OF_A_MOVE * moves.iter().map(|(_, by)| by.abs()).sum::<f64>();
        Self { miss: model.miss(&moves), size, setting }
    }

    fn cost(&self, price: f64) -> f64 {
        self.size + price * self.miss
    }
}

/// It has not been tried, and no knob is farther from the centre than the share `trust` of its span.
pub(super) fn propose(model: &Model<'_>, trust: f64, tried: &BTreeSet<Setting>, dice: &mut Dice) -> Option<Proposal> {
    let (moves, mut best) = ((500 * model.centre.len()).min(25_000), None::<Proposal>);
    let cost = |proposal: &Proposal| proposal.cost(PRICE_OF_A_MISS[1]);
    for run in 0..RUNS {
        let mut current = Proposal::of(model, model.centre.clone());
        // One run starts cold, to refine the centre and not forget it.
        for step in if run == 0 { moves * 3 / 4..moves } else { 0..moves } {
            let [price, temperature] = [PRICE_OF_A_MISS, TEMPERATURE]
                .map(|[first, last]| first * libm::pow(last / first, step as f64 / moves as f64));
            let next = Proposal::of(model, neighbour(model, &current.setting, trust, dice));
            if best.as_ref().is_none_or(|best| cost(&next) < cost(best)) && !tried.contains(&next.setting) {
                best = Some(next.clone());
            }
            if dice.share() < libm::exp((current.cost(price) - next.cost(price)) / temperature) {
                current = next;
            }
        }
    }
    best
}

/// One or two knobs are nudged, put anywhere or put back. Two let one take over from another.
fn neighbour(model: &Model<'_>, setting: &Setting, trust: f64, dice: &mut Dice) -> Setting {
    let (changed, mut next) = (model.problem.changed(setting), setting.clone());
    for _ in 0..=dice.below(2) {
        let is_changed = !changed.is_empty() && dice.below(3) > 0;
        let index = if is_changed { changed[dice.below(changed.len())] } else { dice.below(next.len()) };
        let (knob, centre) = (&model.problem.knobs[index], model.centre[index]);
        let reach = knob.steps(trust);
        // As often a few steps as tens or hundreds.
        let steps = libm::pow(reach as f64 + 1.0, dice.share()) as isize * dice.sign();
        let wanted = if is_changed && dice.below(4) == 0 { knob.start } else { knob.moved(next[index], steps) };
        next[index] = wanted.clamp(centre.saturating_sub(reach), centre + reach);
    }
    next
}
