//! How numbers are serialised.

use fracas_core::Amount;
use serde::{Serialize, Serializer};

/// With six decimals, and as a whole number if it is one.
#[derive(Clone, Copy)]
pub(crate) struct Rounded(pub(crate) f64);

impl Rounded {
    pub(crate) fn value(self) -> f64 {
        // Adding zero takes the sign from a negative zero.
        (self.0 * 1e6).round() / 1e6 + 0.0
    }
}

impl Serialize for Rounded {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let value = self.value();
        if value == (value as i64) as f64 { out.serialize_i64(value as i64) } else { out.serialize_f64(value) }
    }
}

pub(crate) fn float(amount: Amount) -> f64 {
    amount.millionths() as f64 / 1e6
}

pub(crate) fn rounded<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    Rounded(*number).serialize(out)
}

pub(crate) fn amount<S: Serializer>(amount: &Amount, out: S) -> Result<S::Ok, S::Error> {
    Rounded(float(*amount)).serialize(out)
}

pub(crate) fn amounts<S: Serializer>(amounts: &[Amount], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(amounts.iter().map(|amount| Rounded(float(*amount))))
}

pub(crate) fn optional_amount<S: Serializer>(amount: &Option<Amount>, out: S) -> Result<S::Ok, S::Error> {
    amount.map(|amount| Rounded(float(amount))).serialize(out)
}

pub(crate) fn optional_range<S: Serializer>(range: &Option<[f64; 2]>, out: S) -> Result<S::Ok, S::Error> {
    range.map(|ends| ends.map(Rounded)).serialize(out)
}

/// Text, because many readers of JSON round a number of 64 bits.
pub(crate) fn seed_text(seed: u64) -> String {
    format!("{seed:#X}")
}

pub(crate) fn checksum_text(checksum: u64) -> String {
    format!("{checksum:#018x}")
}

pub(crate) fn seed<S: Serializer>(seed: &u64, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&seed_text(*seed))
}

pub(crate) fn checksum<S: Serializer>(checksum: &u64, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&checksum_text(*checksum))
}
