//! How far values may move, as people write it.

use crate::json::float;
use crate::{LabError, Vary};
use fracas_core::Amount;
use std::str::FromStr;

/// The most steps from one bound of a value to the other.
const STEPS: u64 = 10_000;
const EXAMPLE: &str = "bounds around the present value are ±20%, +-20%, ±5 or -10%..+30%, and may end with a :STEP";

/// Values that may move: a [`Vary`], whose path may also have `*` for any key, and whose bounds may also lie around the
/// present value, as in `units.*.attack_damage=±20%`, `…=+-5:0.5` or `…=-10%..+30%`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leeway {
    pub(super) pattern: String,
    bounds: Bounds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Bounds {
    Fixed(Vary),
    /// Down and up, neither negative.
    Around {
        distances: [Amount; 2],
        is_percent: bool,
        step: Option<Amount>,
    },
}

impl From<Vary> for Leeway {
    fn from(vary: Vary) -> Self {
        Self { pattern: vary.path.clone(), bounds: Bounds::Fixed(vary) }
    }
}

impl FromStr for Leeway {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let refuse = |why: &str| LabError::hinted(format!("cannot vary \"{text}\": {why}"), EXAMPLE);
        let plain = text.replace("..=", "..");
        let (pattern, range) = plain.rsplit_once('=').unwrap_or_default();
        let (bounds, step) = range.split_once(':').map_or((range, None), |(bounds, step)| (bounds, Some(step)));
        let either_way = ["±", "+-", "+/-"].iter().find_map(|sign| bounds.trim().strip_prefix(sign));
        let ends = match (either_way, bounds.split_once("..")) {
            (Some(distance), _) => [distance; 2].map(Some),
            (None, Some((down, up))) if bounds.contains('%') => [signed(down, '-'), signed(up, '+')],
            (None, None) if bounds.contains('%') => [None; 2],
            _ => return text.parse::<Vary>().map(Self::from),
        };
        let [Some(down), Some(up)] = ends else {
            return Err(refuse("a percentage is of the present value, and needs its sign; a share is written 0.25"));
        };
        let number = |digits: &str| {
            let number = digits.trim().parse().ok().filter(|&number| number >= Amount::ZERO);
            number.ok_or_else(|| refuse(&format!("\"{}\" is not a number of 0 or more", digits.trim())))
        };
        let distance = |end: &str| number(end.trim().strip_suffix('%').unwrap_or(end));
        let (distances, step) = ([distance(down)?, distance(up)?], step.map(number).transpose()?);
        if step == Some(Amount::ZERO) {
            return Err(refuse("the step must be more than 0"));
        }
        if pattern.trim().is_empty() {
            return Err(refuse("it has no path"));
        }
        let bounds = Bounds::Around { distances, is_percent: bounds.contains('%'), step };
        Ok(Self { pattern: pattern.trim().into(), bounds })
    }
}

/// Without its sign, which only 0 may lack.
fn signed(end: &str, sign: char) -> Option<&str> {
    end.trim().strip_prefix(sign).or(["0", "0%"].contains(&end.trim()).then_some(end))
}

impl Leeway {
    /// Whether its bounds were not written for one value, and so may be more than a value can take.
    pub(super) fn is_rough(&self) -> bool {
        self.pattern.contains('*') || matches!(self.bounds, Bounds::Around { .. })
    }

    /// Its values in rising order, with the `present` one, even if that lies outside the bounds or between steps.
    pub(super) fn values(&self, path: &str, present: Amount) -> Result<Vec<Amount>, LabError> {
        let too_many = || {
            let message = format!("{path} has more than {STEPS} steps between its bounds");
            LabError::hinted(message, "end the bounds with a larger step, as in 0..50000:100")
        };
        let mut values: Vec<_> = match self.bounds {
            Bounds::Fixed(ref vary) if vary.steps() > STEPS => return Err(too_many()),
            Bounds::Fixed(ref vary) => (0..=vary.steps()).map(|steps| vary.value(steps)).collect(),
            Bounds::Around { distances, is_percent, step } => {
                let unit = if is_percent { float(present).abs() / 100.0 } else { 1.0 };
                let [down, up] = distances.map(|distance| (distance.millionths() as f64 * unit).round() as i64);
                let step = step.map_or_else(|| round_step(down.max(up), present), Amount::millionths);
                if (down / step).saturating_add(up / step) > STEPS as i64 {
                    return Err(too_many());
                }
                let value = |steps: i64| Amount::from_millionths(present.millionths().saturating_add(steps * step));
                (-down / step..=up / step).map(value).collect()
            }
        };
        if let Err(place) = values.binary_search(&present) {
            values.insert(place, present);
        }
        Ok(values)
    }
}

/// In millionths: the largest 1, 2 or 5 times a power of ten that fits 8 times into `reach`. A whole number stays whole
/// if it can still move by 2.
fn round_step(reach: i64, present: Amount) -> i64 {
    let (most, one) = ((reach / 8).max(1), Amount::ONE.millionths());
    let power = 10_i64.pow(most.ilog10());
    let step = [5, 2].into_iter().map(|digit| digit * power).find(|&step| step <= most).unwrap_or(power);
    if present.floor() == present && reach >= 2 * one { step.max(one) } else { step }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(bounds: &str, present: &str) -> Result<String, LabError> {
        let values = format!("a.b={bounds}").parse::<Leeway>()?.values("a.b", present.parse().unwrap())?;
        Ok(values.iter().map(Amount::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn steps_start_at_the_present_value_and_stay_within_the_bounds() {
        assert_eq!(grid("±20%", "12").unwrap(), "10 11 12 13 14");
        assert_eq!(grid("+-10%:20", "560").unwrap(), "520 540 560 580 600");
        assert_eq!(grid("-5%..+10%", "1").unwrap().split(' ').collect::<Vec<_>>()[..2], ["0.95", "0.96"]);
        assert_eq!(grid("0..+25%:10", "-80").unwrap(), "-80 -70 -60");
        assert_eq!(grid("±1:0.5", "0").unwrap(), "-1 -0.5 0 0.5 1");
        assert_eq!(grid("±20%", "0").unwrap(), "0");
    }

    #[test]
    fn the_present_value_may_always_stay() {
        assert_eq!(grid("8..12:2", "9").unwrap(), "8 9 10 12");
        assert_eq!(grid("8..10", "3").unwrap(), "3 8 9 10");
    }

    #[test]
    fn nonsense_is_refused_with_its_cause() {
        let signless = [("10%..30%", "needs its sign"), ("20%", "needs its sign"), ("+10%..-5%", "needs its sign")];
        let others = [("±x%", "\"x\""), ("±-3", "0 or more"), ("±5:0", "step must"), ("0..1e9", "10000 steps")];
        for (bounds, cause) in signless.into_iter().chain(others).chain([("±1e12%:1", "10000 steps")]) {
            assert!(grid(bounds, "1e12").unwrap_err().to_string().contains(cause), "{bounds}");
        }
    }
}
