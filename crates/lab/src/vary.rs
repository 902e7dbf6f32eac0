//! A value of the file that a study moves.

use crate::LabError;
use fracas_core::Amount;
use std::str::FromStr;

const EXAMPLE: &str =
    "write PATH=LOW..HIGH, or with a step PATH=LOW..HIGH:STEP, as in units.archer.attack_damage=8..16";

/// A value of the file with its bounds: `units.archer.attack_damage=8..16`, or with a step `…=8..16:0.5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vary {
    pub(crate) path: String,
    pub(crate) low: Amount,
    pub(crate) high: Amount,
    pub(crate) step: Option<Amount>,
}

impl Vary {
    /// Its path in the file.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The step that was given. Else 1 between whole numbers that are at least 2 apart, or else the power of ten that
    /// gives at least twenty steps.
    pub(crate) fn step(&self) -> Amount {
        let span = (self.high - self.low).millionths();
        let is_whole = [self.low, self.high].iter().all(|end| end.floor() == *end);
        let own = match is_whole && span >= 2_000_000 {
            true => Amount::ONE,
            false => Amount::from_millionths(10_i64.pow((span / 20).max(1).ilog10())),
        };
        self.step.unwrap_or(own)
    }

    /// How many steps lead from the low end to the high one. The last may be short.
    pub(crate) fn steps(&self) -> u64 {
        self.high.millionths().abs_diff(self.low.millionths()).div_ceil(self.step().millionths().unsigned_abs())
    }

    /// The value so many steps above the low end.
    pub(crate) fn value(&self, steps: u64) -> Amount {
        let value = i128::from(self.low.millionths()) + i128::from(steps) * i128::from(self.step().millionths());
        Amount::from_millionths(value.min(self.high.millionths().into()) as i64)
    }

    /// How many steps above the low end a value is, if they lead to it.
    pub(crate) fn steps_to(&self, value: Amount) -> Option<u64> {
        let steps = value.millionths().abs_diff(self.low.millionths()) / self.step().millionths().unsigned_abs();
        (self.value(steps) == value).then_some(steps)
    }

    pub(crate) fn assignment(&self, value: Amount) -> String {
        format!("{}={value}", self.path)
    }
}

impl FromStr for Vary {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let refuse = |why: &str| LabError::hinted(format!("cannot vary \"{text}\": {why}"), EXAMPLE);
        let (path, range) = text.replace("..=", "..").rsplit_once('=').map_or_else(
            || Err(refuse("it has no =")),
            |(path, range)| Ok((path.trim().to_owned(), range.to_owned())),
        )?;
        let (bounds, step) = range.split_once(':').map_or((&*range, None), |(bounds, step)| (bounds, Some(step)));
        let (low, high) = bounds.split_once("..").ok_or_else(|| refuse("it has no two bounds with .. between them"))?;
        // In 1...5 the last dot could be a decimal point.
        if bounds.contains("...") {
            return Err(refuse("the bounds have two dots between them, not three"));
        }
        let number = |digits: &str| {
            digits.trim().parse::<Amount>().map_err(|_| refuse(&format!("\"{}\" is not a number", digits.trim())))
        };
        let (low, high, step) = (number(low)?, number(high)?, step.map(number).transpose()?);
        match () {
            () if path.is_empty() => Err(refuse("it has no path")),
            () if low >= high => Err(refuse("the first bound must be less than the second")),
            () if step.is_some_and(|step| step <= Amount::ZERO) => Err(refuse("the step must be more than 0")),
            () => Ok(Self { path, low, high, step }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> String {
        let vary: Vary = text.parse().unwrap();
        format!("{} {} {} {}", vary.path, vary.steps(), vary.value(1), vary.value(vary.steps()))
    }

    #[test]
    fn the_step_suits_the_bounds() {
        assert_eq!(grid("a.b=8..16"), "a.b 8 9 16");
        assert_eq!(grid("a.b = -5 ..= 5"), "a.b 10 -4 5");
        assert_eq!(grid("a.b=0..1"), "a.b 100 0.01 1");
        assert_eq!(grid("a.b=0.5..3"), "a.b 25 0.6 3");
        assert_eq!(grid("'x=y'.b=0..10:4"), "'x=y'.b 3 4 10");
    }

    #[test]
    fn nonsense_is_refused_with_its_cause() {
        let causes =
            [("a", "no ="), ("a=3", "two bounds"), ("a=1...5", "three"), ("a=5..1", "less"), ("=1..2", "path")];
        for (text, cause) in causes.into_iter().chain([("a=1,5..2", "\"1,5\""), ("a=1..2:0", "step must")]) {
            assert!(text.parse::<Vary>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
