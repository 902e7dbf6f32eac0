//! A range for a win rate, as people write it.

use crate::LabError;
use crate::json::float;
use fracas_core::Amount;
use std::str::FromStr;

const EXAMPLE: &str = "write TEAM=45..55%, or 45..55% for every team that has no range of its own";

/// The range that a win rate is to lie in: `red=45..55%`, `red=0.45..0.55`, or `45..55%` for each team without its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub(crate) team: Option<String>,
    pub(crate) range: [f64; 2],
}

impl Target {
    pub(super) const EVEN: Self = Self { team: None, range: [0.45, 0.55] };
}

impl FromStr for Target {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let refuse = |why: &str| LabError::hinted(format!("cannot read the range \"{text}\": {why}"), EXAMPLE);
        let plain = text.replace("..=", "..");
        let (team, bounds) = plain.rsplit_once('=').map_or((None, &*plain), |(team, rest)| (Some(team.trim()), rest));
        let Some((low, high)) = bounds.split_once("..").filter(|_| !bounds.contains("...")) else {
            return Err(refuse("a win rate is never known exactly, so it needs two bounds with .. between them"));
        };
        let whole = if bounds.contains('%') { 100.0 } else { 1.0 };
        let share = |bound: &str| {
            let digits = bound.trim().strip_suffix('%').unwrap_or(bound).trim();
            let number = digits.parse::<Amount>().map_err(|_| refuse(&format!("\"{digits}\" is not a number")))?;
            Ok::<_, LabError>(float(number) / whole)
        };
        let range = [share(low)?, share(high)?];
        match range {
            [low, high] if low < 0.0 || high > 1.0 => Err(refuse("a win rate is from 0 to 100%, or from 0 to 1")),
            [low, high] if low >= high => Err(refuse("the first bound must be less than the second")),
            _ => Ok(Self { team: team.map(String::from), range }),
        }
    }
}
