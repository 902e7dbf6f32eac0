//! Decimal text to and from scaled integers, never through a float.

use core::fmt;

/// Why a text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseNumberError {
    /// It is not of the form `-12.5` or `1e3`.
    Malformed,
    /// It is beyond what the type holds.
    TooLarge,
}

impl fmt::Display for ParseNumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "not a decimal number",
            Self::TooLarge => "the number is too large",
        })
    }
}

impl core::error::Error for ParseNumberError {}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn parse_exponent(text: &str) -> Result<i64, ParseNumberError> {
    let (sign, digits) = split_sign(text);
    if digits.is_empty() || !is_digits(digits) {
        return Err(ParseNumberError::Malformed);
    }
    Ok(sign * digits.bytes().fold(0, |sum, digit| (sum * 10 + i64::from(digit - b'0')).min(1 << 40)))
}

/// The number times `10^decimals`, rounded once.
pub(super) fn parse(text: &str, decimals: u32, limit: i64) -> Result<i64, ParseNumberError> {
    let (sign, unsigned) = split_sign(text);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, parse_exponent(exponent)?),
        None => (unsigned, 0),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.len() + fraction.len() == 0 || !is_digits(whole) || !is_digits(fraction) {
        return Err(ParseNumberError::Malformed);
    }

    let mut digits = whole.bytes().chain(fraction.bytes()).map(|digit| i128::from(digit - b'0'));
    let kept = whole.len() as i64 + exponent + i64::from(decimals);
    let mut size = 0;
    for _ in 0..kept {
        size = match digits.next() {
            Some(digit) => size * 10 + digit,
            None if size == 0 => break,
            None => size * 10,
        };
        if size > i128::from(limit) {
            return Err(ParseNumberError::TooLarge);
        }
    }
    let size = size as i64 + i64::from(kept >= 0 && digits.next() >= Some(5));
    if size > limit { Err(ParseNumberError::TooLarge) } else { Ok(sign * size) }
}

/// Writes the shortest text that reads back as the same number.
pub(super) fn write(f: &mut fmt::Formatter<'_>, scaled: i64, decimals: u32) -> fmt::Result {
    let (size, scale) = (scaled.unsigned_abs(), 10u64.pow(decimals));
    let text = alloc::format!("{}.{:0width$}", size / scale, size % scale, width = decimals as usize);
    f.pad_integral(scaled >= 0, "", text.trim_end_matches('0').trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::ParseNumberError::{Malformed, TooLarge};
    use crate::{Amount, Length};
    use alloc::string::ToString;

    #[test]
    fn text_is_read_exactly_and_rounded_once() {
        for (text, shown) in [
            ("0.1", "0.1"),
            ("100", "100"),
            ("-0", "0"),
            ("+1.5e2", "150"),
            ("25E-3", "0.025"),
            ("0.0000005", "0.000001"),
            ("-0.0000005", "-0.000001"),
            ("0.00000049999", "0"),
            ("5e-8", "0"),
            ("0e99999999999999999999", "0"),
            ("999999999999.999999", "999999999999.999999"),
        ] {
            assert_eq!(text.parse::<Amount>().unwrap().to_string(), shown);
        }
        assert_eq!("0.00004999995".parse::<Length>(), Ok(Length::ZERO));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", ".", "nan", "inf", "0,5", "1e", "--1", "1.2.3", "１"] {
            assert_eq!(text.parse::<Amount>(), Err(Malformed), "{text}");
        }
        for text in ["1e99", "-1000000000000.000001", "1000000000000.0000005"] {
            assert_eq!(text.parse::<Amount>(), Err(TooLarge), "{text}");
        }
    }
}
