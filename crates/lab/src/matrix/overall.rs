//! One line-up's mean win rate against several others.

use crate::Estimate;
use crate::stats::Z;
use crate::study::Series;

/// `matches` holds each match-up, with whether the line-up is its first. There must be some.
pub(crate) fn overall(matches: &[(&Series, bool)]) -> Estimate {
    let count = matches.len() as f64;
    let rates = matches.iter().map(|(series, is_first)| series.win_rate().seen_by(*is_first));
    let (sum, variance) =
        rates.fold((0.0, 0.0), |(sum, variance), rate| (sum + rate.value, variance + rate.standard_error().powi(2)));
    Estimate::around(sum / count, Z * (variance * shared_luck(matches)).sqrt() / count).within(0.0, 1.0)
}

/// How many times larger the variance is than that of unrelated match-ups. They share their seeds, and a seed that
/// scatters a line-up badly loses several at once.
fn shared_luck(matches: &[(&Series, bool)]) -> f64 {
    let mut by_seed = vec![0.0; matches.iter().map(|(series, _)| series.scores().len()).max().unwrap_or(0)];
    let mut apart = 0.0;
    for (series, is_first) in matches {
        let (scores, sign) = (series.scores(), if *is_first { 1.0 } else { -1.0 });
        // Each side of the arena has its own mean: its advantage is no luck.
        for side in 0..2 {
            let worths = scores.iter().skip(side).step_by(2).map(|score| f64::from(series.worth(*score)));
            let mean = worths.clone().sum::<f64>() / worths.len() as f64;
            for (sum, worth) in by_seed.iter_mut().skip(side).step_by(2).zip(worths) {
                let luck = sign * (worth - mean) / scores.len() as f64;
                *sum += luck;
                apart += luck * luck;
            }
        }
    }
    if apart > 0.0 { (by_seed.iter().map(|luck| luck * luck).sum::<f64>() / apart).max(1.0) } else { 1.0 }
}
