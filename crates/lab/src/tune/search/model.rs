//! A guess at the win rates near one setting: in each contest, the log odds are linear in the knobs.

use super::goal::AIM;
use super::ledger::Ledger;
use super::regression::{Regression, logistic, logit};
use super::{Problem, Score, Setting, Venue};

/// The most battles that one setting counts as, since no line fits the truth more closely than that.
const TRUSTED_BATTLES: f64 = 400.0;
/// How large a slope, over the radius, and a level are thought likely before any battle, in log odds.
const LIKELY_SLOPE: f64 = 5.0;
const LIKELY_LEVEL: f64 = 30.0;

pub(super) struct Model<'a> {
    pub(super) problem: &'a Problem,
    pub(super) centre: Setting,
    /// The knobs' positions at the centre.
    origin: Vec<f64>,
    /// For each term of each goal.
    lines: Vec<Vec<Line>>,
}

struct Line {
    level: f64,
    /// For each knob.
    slopes: Vec<f64>,
}

impl<'a> Model<'a> {
    /// Fits every battle so far, the less the farther it lies beyond `radius`. The centre has been measured.
    pub(super) fn fit(problem: &'a Problem, ledger: &Ledger<'_, impl Venue>, centre: &Setting, radius: f64) -> Self {
        let origin = (0..problem.knobs.len()).map(|knob| problem.position(knob, centre)).collect();
        let mut model = Self { problem, centre: centre.clone(), origin, lines: Vec::new() };
        let line = |&(contest, side): &(usize, usize)| {
            let seen: Vec<_> = ledger.evidence[contest].iter().map(|(at, evidence)| (at, &evidence.score)).collect();
            let rates: Vec<_> = seen.iter().map(|(_, score)| score.rate(side)).collect();
            let fitted = model.regression(contest, &seen, radius).fit(&rates);
            let mut slopes = vec![0.0; problem.knobs.len()];
            problem.contests[contest].iter().zip(&fitted[1..]).for_each(|(&knob, slope)| slopes[knob] = *slope);
            Line { level: anchored(fitted[0], ledger.score(contest, centre), side), slopes }
        };
        model.lines = problem.goals.iter().map(|goal| goal.terms.iter().map(line).collect()).collect();
        model
    }

    /// The first feature is the level.
    fn regression(&self, contest: usize, seen: &[(&Setting, &Score)], radius: f64) -> Regression {
        let (knobs, mut squares) = (&self.problem.contests[contest], vec![0.0; seen.len()]);
        let mut features = vec![(vec![1.0; seen.len()], 1.0 / (LIKELY_LEVEL * LIKELY_LEVEL))];
        for &index in knobs {
            let knob = &self.problem.knobs[index];
            let radius = knob.steps(radius) as f64 / knob.span() as f64;
            let moves: Vec<_> =
                seen.iter().map(|(at, _)| self.problem.position(index, at) - self.origin[index]).collect();
            squares.iter_mut().zip(&moves).for_each(|(sum, by)| *sum += by * by / (radius * radius));
            features.push((moves, radius * radius / (LIKELY_SLOPE * LIKELY_SLOPE)));
        }
        let weights = seen.iter().zip(squares).map(|((_, score), squares)| {
            let remoteness = squares / knobs.len().max(1) as f64 / 2.0;
            1.0 / (1.0 / battles(score) + 1.0 / TRUSTED_BATTLES) / (1.0 + remoteness * remoteness)
        });
        Regression { features, weights: weights.collect() }
    }

    /// How far each knob is from the centre, for those that are off it.
    pub(super) fn moves(&self, setting: &[usize]) -> Vec<(usize, f64)> {
        let all =
            self.origin.iter().enumerate().map(|(knob, from)| (knob, self.problem.position(knob, setting) - from));
        all.filter(|&(_, by)| by != 0.0).collect()
    }

    /// By how much those moves are expected to miss the aim.
    pub(super) fn miss(&self, moves: &[(usize, f64)]) -> f64 {
        let rate =
            |line: &Line| logistic(moves.iter().fold(line.level, |sum, &(knob, by)| sum + line.slopes[knob] * by));
        let goals = self.problem.goals.iter().zip(&self.lines);
        goals.map(|(goal, lines)| goal.miss(lines.iter().map(rate).sum::<f64>() / lines.len() as f64, AIM)).sum()
    }
}

/// What a score is worth.
fn battles(score: &Score) -> f64 {
    if score.is_foregone() { 1e4 } else { score.battles as f64 }
}

/// The level that was measured. Where a side never or always wins, that says little, and the fitted level tells how
/// far off the turn is.
fn anchored(fitted: f64, score: &Score, side: usize) -> f64 {
    let (rate, one_win) = (score.rate(side), 1.0 / battles(score));
    let (low, high) = (logit(rate - one_win), logit(rate + one_win));
    fitted.clamp(if rate == 0.0 { f64::MIN } else { low }, if rate == 1.0 { f64::MAX } else { high })
}
