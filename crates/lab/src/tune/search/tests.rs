//! The search on made-up games, whose true win rates are known.

use super::regression::logistic;
use super::*;
use std::collections::BTreeSet;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The first side's chance, from a contest and each knob's steps from its start.
type Chance<'a> = &'a dyn Fn(usize, &[f64]) -> f64;

struct Game<'a> {
    problem: &'a Problem,
    chance: Chance<'a>,
    seed: u64,
    has_dice: bool,
    battles: u64,
    stop_after: u64,
    /// The seeds of each call.
    calls: Vec<BTreeSet<(u64, u64)>>,
}

impl Venue for Game<'_> {
    type Error = ();

    fn play(&mut self, orders: &[Order]) -> Result<Option<Vec<Score>>, ()> {
        self.calls.push(orders.iter().map(|order| (order.seeds.start, order.seeds.end)).collect());
        let scores = orders.iter().map(|order| {
            let chance = (self.chance)(order.contest, &steps(self.problem, &order.setting));
            // As in a large battle, any change gives a seed another course.
            let course = order.setting.iter().fold(self.seed, |so_far, &at| xxh3_64_with_seed(&[at as u8], so_far));
            let roll = |seed: u64| xxh3_64_with_seed(&seed.to_le_bytes(), course) as f64 / u64::MAX as f64;
            let battles = order.seeds.end - order.seeds.start;
            let wins = order.seeds.clone().filter(|&seed| roll(seed) < chance).count() as f64;
            self.battles += battles;
            Score { battles, wins: vec![wins, battles as f64 - wins], is_varied: self.has_dice }
        });
        Ok(Some(scores.collect()).filter(|_| self.battles <= self.stop_after))
    }
}

impl<'a> Game<'a> {
    fn new(problem: &'a Problem, chance: Chance<'a>, seed: u64) -> Self {
        Self { problem, chance, seed, has_dice: true, battles: 0, stop_after: u64::MAX, calls: Vec::new() }
    }

    fn tune(&mut self, budget: u64) -> (Found, Vec<f64>) {
        let found = self.problem.solve(self, budget, self.seed).unwrap();
        assert!(self.battles <= budget);
        let steps = steps(self.problem, &found.setting);
        (found, steps)
    }

    fn truth(&self, goal: &Goal, steps: &[f64]) -> f64 {
        let rate = |&(contest, side): &(usize, usize)| (side as f64 - (self.chance)(contest, steps)).abs();
        goal.terms.iter().map(rate).sum::<f64>() / goal.terms.len() as f64
    }
}

fn steps(problem: &Problem, setting: &Setting) -> Vec<f64> {
    problem.knobs.iter().zip(setting).map(|(knob, &index)| knob.offsets[index]).collect()
}

fn knob(span: usize) -> Knob {
    Knob { offsets: (0..=2 * span).map(|index| index as f64 - span as f64).collect(), start: span, leaders: Vec::new() }
}

fn duel(spans: &[usize], range: [f64; 2]) -> Problem {
    let (knobs, goals) = (spans.iter().copied().map(knob).collect(), vec![Goal { range, terms: vec![(0, 0)] }]);
    Problem { knobs, contests: vec![(0..spans.len()).collect()], goals }
}

const EVEN: [f64; 2] = [0.45, 0.55];
const BUDGET: u64 = 100_000;

#[test]
fn of_many_knobs_it_moves_the_one_that_does_the_most() {
    let problem = duel(&[10; 6], EVEN);
    for seed in 0..5 {
        let chance = |_, x: &[f64]| logistic(-1.2 + 0.02 * x[0] - 0.3 * x[3] + 0.05 * x[5]);
        let (found, steps) = Game::new(&problem, &chance, seed).tune(BUDGET);
        assert_eq!((found.verdict, steps), (TuneVerdict::Met, vec![0.0, 0.0, 0.0, -4.0, 0.0, 0.0]), "seed {seed}");
    }
}

#[test]
fn what_is_balanced_stays_as_it_is() {
    let (found, steps) = Game::new(&duel(&[10], EVEN), &|_, x| logistic(0.1 + x[0] / 20.0), 0).tune(BUDGET);
    assert_eq!((found.verdict, steps), (TuneVerdict::Met, vec![0.0]));
}

#[test]
fn it_crosses_a_plateau_to_a_narrow_ledge() {
    let problem = duel(&[1000], EVEN);
    for seed in 0..5 {
        let chance = |_, x: &[f64]| [0.0, 0.5, 1.0][usize::from(x[0] >= 811.0) + usize::from(x[0] >= 815.0)];
        let (found, steps) = Game::new(&problem, &chance, seed).tune(BUDGET);
        assert!(found.verdict == TuneVerdict::Met && (811.0..815.0).contains(&steps[0]), "seed {seed}: {steps:?}");
    }
}

#[test]
fn without_dice_it_stops_at_the_edge_of_the_cliff() {
    let (problem, chance) = (duel(&[100, 100], [0.9, 1.0]), |_, x: &[f64]| f64::from(x[1] <= -37.0));
    let (found, steps) = Game { has_dice: false, ..Game::new(&problem, &chance, 0) }.tune(BUDGET);
    assert_eq!((found.verdict, steps, found.after[0]), (TuneVerdict::Met, vec![0.0, -37.0], Estimate::exact(1.0)));
}

#[test]
fn a_fine_knob_makes_up_for_a_coarse_one() {
    let problem = duel(&[4, 10], EVEN);
    for seed in 0..5 {
        let chance = |_, x: &[f64]| logistic(-3.5 + 4.2 * (x[0] / 2.0).floor() + 0.1 * x[1]);
        let (found, steps) = Game::new(&problem, &chance, seed).tune(BUDGET);
        assert!(found.verdict == TuneVerdict::Met && steps[0] == 2.0 && (-8.0..=-6.0).contains(&steps[1]), "{steps:?}");
    }
}

#[test]
fn a_lone_good_setting_is_found_among_few() {
    let chance = |_, x: &[f64]| if x == [3.0, -2.0] { 0.5 } else { 0.2 };
    let (found, steps) = Game::new(&duel(&[5, 5], EVEN), &chance, 0).tune(BUDGET);
    assert_eq!((found.verdict, steps), (TuneVerdict::Met, vec![3.0, -2.0]));
}

#[test]
fn a_goal_out_of_reach_ends_at_the_bound_and_mostly_without_idle_changes() {
    let problem = duel(&[10, 10], EVEN);
    let tidy = (0..10).filter(|&seed| {
        let (found, steps) = Game::new(&problem, &|_, x| logistic(-2.0 + 0.15 * x[0]), seed).tune(BUDGET);
        assert_eq!((found.verdict, steps[0]), (TuneVerdict::NotFound, 10.0), "seed {seed}");
        assert!((found.after[0].value - logistic(-0.5)).abs() < 0.02);
        steps[1] == 0.0
    });
    assert!(tidy.count() >= 8);
}

#[test]
fn a_rate_just_outside_is_not_confirmed_and_one_just_inside_is() {
    let problem = duel(&[3], EVEN);
    let ends = |best: f64| -> Vec<_> {
        let chance = |_, x: &[f64]| if x[0] == 3.0 { best } else { 0.2 };
        (0..10).map(|seed| Game::new(&problem, &chance, seed).tune(BUDGET).0.verdict).collect()
    };
    assert!(!ends(0.445).contains(&TuneVerdict::Met));
    assert!(ends(0.46).iter().filter(|&&end| end == TuneVerdict::Met).count() >= 7);
}

#[test]
fn the_confirming_seeds_are_fresh() {
    let problem = duel(&[10, 10], EVEN);
    let mut game = Game::new(&problem, &|_, x| logistic(1.0 + 0.2 * x[0]), 0);
    assert_eq!(game.tune(BUDGET).0.verdict, TuneVerdict::Met);
    let (last, earlier) = game.calls.split_last().unwrap();
    assert!(earlier.iter().flatten().all(|(_, end)| last.iter().all(|(start, _)| end <= start)));
}

#[test]
fn it_can_be_stopped_or_starved_at_any_point() {
    let (problem, chance) = (duel(&[10, 10], EVEN), |_, x: &[f64]| logistic(1.0 + 0.2 * x[0]));
    for stop_after in [0, 100, 3_000, 5_000, 9_000] {
        let (found, _) = Game { stop_after, ..Game::new(&problem, &chance, 0) }.tune(BUDGET);
        assert_eq!((found.verdict, found.after.len()), (TuneVerdict::Interrupted, usize::from(stop_after > 0)));
        assert_eq!(
            Game::new(&problem, &chance, 0).tune(2 * problem.battles_to_confirm() + stop_after).0.after.len(),
            1
        );
    }
}

/// Six teams, each with four knobs of its own and some of six that they share. The curves bend, and have ripples.
fn cup(seed: u64) -> (bool, usize, u64) {
    let mut dice = Dice::new(seed + 1000);
    let pairs: Vec<_> = (0..6).flat_map(|a| (a + 1..6).map(move |b| [a, b])).collect();
    let mut worth = |team, knob| match knob / 4 == team || knob >= 24 && dice.below(2) == 0 {
        true => 0.01 + 0.08 * dice.share(),
        false => 0.0,
    };
    let worths: Vec<Vec<f64>> = (0..6).map(|team| (0..30).map(|knob| worth(team, knob)).collect()).collect();
    let strengths = [-0.9, 0.8, -0.4, 0.7, 0.0, -0.2];
    let levels: Vec<_> = pairs.iter().map(|&[a, b]| strengths[a] - strengths[b] + 2.0 * dice.share() - 1.0).collect();
    let chance = |contest: usize, x: &[f64]| {
        let [a, b] = pairs[contest];
        let felt = |knob: usize| x[knob] - 0.015 * x[knob] * x[knob] + libm::sin(x[knob] * (knob + contest) as f64);
        logistic(levels[contest] + (0..30).map(|knob| (worths[a][knob] - worths[b][knob]) * felt(knob)).sum::<f64>())
    };
    let knobs_of =
        |pair: &[usize; 2]| (0..30).filter(|&knob| pair.iter().any(|&team| worths[team][knob] > 0.0)).collect();
    let terms = |team| (0..15).filter_map(|at| Some((at, pairs[at].iter().position(|&side| side == team)?))).collect();
    let problem = Problem {
        knobs: (0..30).map(|_| knob(10)).collect(),
        contests: pairs.iter().map(knobs_of).collect(),
        goals: (0..6).map(|team| Goal { range: EVEN, terms: terms(team) }).collect(),
    };
    let mut game = Game::new(&problem, &chance, seed);
    let (found, steps) = game.tune(10 * problem.battles_to_confirm());
    let is_true = problem.goals.iter().all(|goal| goal.holds(game.truth(goal, &steps)));
    assert!(is_true || found.verdict != TuneVerdict::Met);
    (found.verdict == TuneVerdict::Met, problem.changed(&found.setting).len(), game.battles)
}

#[test]
fn six_teams_are_balanced_with_few_changes() {
    let cases = std::env::var("FRACAS_CASES").map_or(1, |cases| cases.parse().unwrap());
    let results: Vec<_> = (0..cases).map(cup).collect();
    println!("met, changes and battles: {results:?}");
    let good = results.iter().filter(|&&(is_met, changes, _)| is_met && changes <= 8).count() as u64;
    assert!(10 * good >= 9 * cases);
}
