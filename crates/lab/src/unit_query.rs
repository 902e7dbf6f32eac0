//! A unit as a person names it.

use fracas_core::Unit;

/// A unit's name, its id, or a kind. An id may be written `3`, `#3` or, with the unit's kind, `knight #3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitQuery<'a>(&'a str);

/// How a query names a unit, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Name,
    Id,
    Kind,
}

impl<'a> UnitQuery<'a> {
    /// From the text as it was typed.
    pub fn new(text: &'a str) -> Self {
        Self(text)
    }

    /// That text.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// Whether it is the unit's name, id or kind.
    pub fn matches(self, unit: &Unit<'_>) -> bool {
        self.fit(unit).is_some()
    }

    pub(crate) fn fit(self, unit: &Unit<'_>) -> Option<Fit> {
        let (kind, id) = self.0.rsplit_once('#').unwrap_or(("", self.0));
        let is_id = id.parse() == Ok(unit.id().0) && ["", unit.kind_name()].contains(&kind.trim_end());
        let fits =
            [(Fit::Name, unit.name() == Some(self.0)), (Fit::Id, is_id), (Fit::Kind, unit.kind_name() == self.0)];
        fits.into_iter().find_map(|(fit, holds)| holds.then_some(fit))
    }
}
