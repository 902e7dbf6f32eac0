//! Numbers as people read them.

use std::fmt::{self, Display};

/// A seed, in a form that `--seed` takes.
#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#X}", self.0)
    }
}

pub struct Checksum(pub u64);

impl Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#018x}", self.0)
    }
}

/// `1,234,567`
pub fn grouped(whole: impl Into<u128>) -> String {
    match whole.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// `1 battle`, `2,000 battles`
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `8.03 s`
pub fn seconds(ticks: f64, tick_rate: u32) -> String {
    format!("{:.2} s", ticks / f64::from(tick_rate))
}

/// `8.033333`, for JSON.
pub fn exact_seconds(ticks: u64, tick_rate: u32) -> String {
    rounded(ticks as f64 / f64::from(tick_rate), 6)
}

/// With at most so many decimals, of which there must be some, and no zeros at their end.
pub fn rounded(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").trim_end_matches('0').trim_end_matches('.').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([0, 999, 1000, 20_003_040_u64].map(grouped), ["0", "999", "1,000", "20,003,040"]);
    }

    #[test]
    fn a_checksum_keeps_its_leading_zeros_and_a_seed_does_not() {
        assert_eq!(format!("{} {}", Seed(0xAB), Checksum(0xAB)), "0xAB 0x00000000000000ab");
    }
}
