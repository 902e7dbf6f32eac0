//! One line-up's mean win rate against several others.

use crate::Estimate;
use crate::study::Series;

/// `matches` holds each match-up, with whether the line-up is its first. There must be some.
///
/// Each end of the interval comes from the same ends of theirs (MOVER, by Zou, Huang and Zhang, 2009). Those are lopsided
/// after few battles, where one symmetric error would be too small.
pub(crate) fn overall(matches: &[(&Series, bool)]) -> Estimate {
    let (count, widening) = (matches.len() as f64, shared_luck(matches));
    let rates = matches.iter().map(|(series, is_first)| series.win_rate().seen_by(*is_first));
    let value = rates.clone().map(|rate| rate.value).sum::<f64>() / count;
    let reach = |end: fn(Estimate) -> f64| {
        (rates.clone().map(|rate| (end(rate) - rate.value).powi(2)).sum::<f64>() * widening).sqrt() / count
    };
    Estimate { value, low: value - reach(|rate| rate.low), high: value + reach(|rate| rate.high) }.within(0.0, 1.0)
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
