//! The mix of picks that no single pick beats: the Nash equilibrium of the win rates as a zero-sum game.

use crate::Estimate;
use crate::stats::exceeded_with;
use fracas_core::{Generator, GeneratorKind};
use microlp::{ComparisonOp, OptimizationDirection, Problem};

/// Each pick's share. Its interval holds 95% of the shares in tables that are redrawn within their own errors.
pub(super) fn shares(rates: &[Vec<Estimate>]) -> Vec<Estimate> {
    let count = rates.len();
    let Some(mix) = solve(&redrawn(rates, || 0.0)) else {
        return vec![Estimate { value: 1.0 / count as f64, low: 0.0, high: 1.0 }; count];
    };
    let mut generator = Generator::from_seed(GeneratorKind::Xorshift128, 0);
    let mut normal = || exceeded_with((f64::from(generator.next_u32()) + 0.5) / 2_f64.powi(32));
    let draws = if count <= 40 { 200 } else { 80 };
    let mixes: Vec<_> = (0..draws).filter_map(|_| solve(&redrawn(rates, &mut normal))).collect();
    let share = |(pick, &value): (usize, &f64)| {
        let mut shares: Vec<_> = mixes.iter().map(|mix| mix[pick]).chain([value]).collect();
        shares.sort_by(f64::total_cmp);
        let tail = shares.len() / 40;
        Estimate { value, low: shares[tail], high: shares[shares.len() - 1 - tail] }.within(0.0, 1.0)
    };
    mix.iter().enumerate().map(share).collect()
}

fn redrawn(rates: &[Vec<Estimate>], mut normal: impl FnMut() -> f64) -> Vec<Vec<f64>> {
    let mut table = vec![vec![0.5; rates.len()]; rates.len()];
    for (first, second) in super::pairs(rates.len()) {
        let rate = rates[first][second];
        table[first][second] = (rate.value + normal() * rate.standard_error()).clamp(0.0, 1.0);
        table[second][first] = 1.0 - table[first][second];
    }
    table
}

/// The mix whose worst win rate against any one pick is the highest.
fn solve(table: &[Vec<f64>]) -> Option<Vec<f64>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let shares: Vec<_> = table.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    let worst = problem.add_var(1.0, (0.0, 1.0));
    problem.add_constraint(shares.iter().map(|&share| (share, 1.0)), ComparisonOp::Eq, 1.0);
    for opponent in 0..table.len() {
        let rate = shares.iter().zip(table).map(|(&share, row)| (share, row[opponent]));
        problem.add_constraint(rate.chain([(worst, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    Some(shares.iter().map(|&share| (solution.var_value(share).clamp(0.0, 1.0) * 1e6).round() / 1e6).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rock beats scissors by 10 points, scissors beats paper by 20 and paper beats rock by 20. In such a ring each is
    /// played in proportion to the edge between the other two. The fourth loses to all.
    fn ring(margin: f64) -> Vec<Vec<Estimate>> {
        let table = [[0.5, 0.3, 0.6, 0.6], [0.7, 0.5, 0.3, 0.6], [0.4, 0.7, 0.5, 0.6], [0.4, 0.4, 0.4, 0.5]];
        table.iter().map(|row| row.iter().map(|&rate| Estimate::around(rate, margin)).collect()).collect()
    }

    #[test]
    fn a_ring_is_played_by_the_edges_between_the_others() {
        assert_eq!(shares(&ring(0.0)), [0.4, 0.2, 0.4, 0.0].map(Estimate::exact));
    }

    #[test]
    fn doubt_in_the_rates_is_doubt_in_the_shares() {
        let [near, far] = [0.01, 0.04].map(|margin| shares(&ring(margin)));
        assert!(near[0].margin() > 0.005 && far[0].margin() > 3.0 * near[0].margin());
        assert_eq!(far[3], Estimate::exact(0.0));
    }
}
