//! Numbers, read from their text.

use super::collections::Pair;
use super::{Form, Reader};
use crate::syntax::typing;
use crate::tree::{Node, Value};
use fracas_core::{Amount, Length, ParseNumberError, Point, Quantity};
use serde_json::{Value as Json, json};
use std::str::FromStr;

/// The text of a number, or nothing after saying that `wanted` is something else.
fn digits<'a>(node: &'a Node, key: &str, wanted: &str, reader: &mut Reader<'_>) -> Option<&'a str> {
    let hint = match &node.value {
        Value::Number(digits) => return Some(digits),
        Value::Text(text) => typing::odd_number(text)
            .map(typing::Advice::hint)
            .or_else(|| text.trim().parse::<Amount>().ok().map(|_| "write it without quotes".into())),
        _ => None,
    };
    reader.mismatch(node, key, wanted, hint)
}

fn parse<T>(digits: &str, most: Amount, node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<T>
where
    T: FromStr<Err = ParseNumberError>,
{
    let message = match digits.parse() {
        Ok(number) => return Some(number),
        Err(ParseNumberError::TooLarge) => format!("{key} is too large: it must be within ±{most}"),
        Err(_) => format!("{key} must be a finite number, not {}", digits.get(..30).unwrap_or(digits)),
    };
    reader.report.add(node.span, message);
    None
}

impl Form for Amount {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        parse(digits(node, key, "a number", reader)?, Self::MAX, node, key, reader)
    }

    fn schema() -> Json {
        json!({ "type": "number" })
    }
}

impl Form for Length {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        parse(digits(node, key, "a number", reader)?, Self::MAX.into(), node, key, reader)
    }

    fn schema() -> Json {
        Amount::schema()
    }
}

impl Form for Point {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        Pair::<Length>::read(node, key, reader).map(|Pair([(x, _), (y, _)])| Self { x, y })
    }

    fn schema() -> Json {
        Pair::<Length>::schema()
    }
}

/// Seconds, `"12 ticks"` or `"1/6"`.
pub(crate) struct Time(pub(crate) Quantity);

/// The digits of a time in quotes.
enum TimeText<'a> {
    Ticks(&'a str),
    Fraction(&'a str, &'a str),
}

impl<'a> TimeText<'a> {
    fn of(node: &'a Node) -> Option<Self> {
        let Value::Text(text) = &node.value else { return None };
        let number =
            |part: &'a str| Some(part.trim()).filter(|part| part.parse::<Amount>() != Err(ParseNumberError::Malformed));
        match text.trim().strip_suffix("ticks").or(text.trim().strip_suffix("tick")) {
            Some(count) => number(count).map(Self::Ticks),
            None => {
                text.split_once('/').and_then(|(above, below)| Some(Self::Fraction(number(above)?, number(below)?)))
            }
        }
    }
}

impl Time {
    /// Whether it is text that gives a time exactly, and so is no formula.
    pub(super) fn is_exact_text(node: &Node) -> bool {
        TimeText::of(node).is_some()
    }
}

impl Form for Time {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let amount = |digits, reader: &mut Reader<'_>| parse(digits, Amount::MAX, node, key, reader);
        Some(Self(match TimeText::of(node) {
            Some(TimeText::Ticks(count)) => Quantity::Ticks(amount(count, reader)?),
            Some(TimeText::Fraction(above, below)) => {
                let (above, below) = (amount(above, reader)?, amount(below, reader)?);
                if below <= Amount::ZERO {
                    reader.report.add(node.span, format!("{key} must be divided by more than 0"));
                    return None;
                }
                Quantity::Fraction(above, below)
            }
            None => {
                let digits = digits(node, key, "a number of seconds or a count such as \"12 ticks\"", reader)?;
                Quantity::Number(amount(digits, reader)?)
            }
        }))
    }

    fn schema() -> Json {
        json!({ "type": ["number", "string"], "pattern": "[0-9.]\\s*(ticks?\\s*$|/)" })
    }
}

/// A whole number within bounds. `3.0` and `1e3` are whole.
pub(crate) struct Whole<const LEAST: u64, const MOST: u64>(pub(crate) u64);

fn whole(digits: &str) -> Option<u64> {
    const ONE: i64 = Amount::ONE.millionths();
    digits.parse().ok().or_else(|| {
        let millionths = digits.parse::<Amount>().ok()?.millionths();
        u64::try_from(millionths / ONE).ok().filter(|_| millionths % ONE == 0)
    })
}

impl<const LEAST: u64, const MOST: u64> Form for Whole<LEAST, MOST> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let number =
            whole(digits(node, key, "a whole number", reader)?).filter(|number| (LEAST..=MOST).contains(number));
        if number.is_none() {
            reader.report.add(node.span, format!("{key} must be a whole number from {LEAST} to {MOST}"));
        }
        number.map(Self)
    }

    fn schema() -> Json {
        json!({ "type": "integer", "minimum": LEAST, "maximum": MOST })
    }
}

/// Any 64 bits. It may be text, since many JSON tools round large numbers.
pub(crate) struct Seed(pub(crate) u64);

impl Form for Seed {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let seed = match &node.value {
            Value::Number(digits) => whole(digits),
            Value::Text(text) => match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
                Some(digits) => u64::from_str_radix(digits, 16).ok(),
                None => text.parse().ok(),
            },
            _ => return reader.mismatch(node, key, "a whole number", None),
        };
        if seed.is_none() {
            let message = format!("{key} must be a whole number from 0 to {}", u64::MAX);
            reader.report.add_hinted(node.span, message, "write it as 42, \"42\" or \"0x2A\"");
        }
        seed.map(Self)
    }

    fn schema() -> Json {
        json!({ "type": ["integer", "string"], "minimum": 0, "pattern": "^(\\+?[0-9]+|0[xX]\\+?[0-9a-fA-F]+)$" })
    }
}
