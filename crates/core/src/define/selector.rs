//! Ways to say who, and where.

use super::Value;
use super::effect::words;
use crate::formula::Subject;
use crate::number::Point;
use alloc::{boxed::Box, string::String, vec::Vec};

/// Some units, or a place.
#[derive(Clone, Debug)]
pub enum Selector {
    /// One unit.
    Unit(Subject),
    /// Where units are wanted, it gives none.
    Place(Box<Place>),
    /// A `[selectors.NAME]`.
    Named(String),
    /// A search among the living.
    Query(Box<Query>),
}

/// A selector's table.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Seen from `self`.
    pub side: Side,
    /// A unit or a place; `None` for `self`.
    pub around: Option<Selector>,
    /// From the centre to a unit's edge.
    pub within: Option<Value>,
    /// A full angle in degrees.
    pub cone: Option<Value>,
    /// A width.
    pub line: Option<Value>,
    /// `minor`: whether it searches among the minor units instead of the others.
    pub is_minor: bool,
    /// Who is left out.
    pub except: Vec<Selector>,
    /// `where`.
    pub condition: Option<Value>,
    /// Who comes first.
    pub pick: Option<Pick>,
    /// The most units.
    pub count: Option<Value>,
    /// For when it gives nobody.
    pub otherwise: Option<Selector>,
}

words! {
    /// Whose units are meant.
    #[derive(Default)]
    Side { #[default] Enemy "enemy", Ally "ally", Any "any", }
}

/// The order in which a selector takes units.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names are those of a file")]
pub enum Pick {
    Nearest,
    Farthest,
    LowestHealth,
    HighestHealth,
    Random,
    Min(Value),
    Max(Value),
}

/// A place in the arena.
#[derive(Clone, Debug)]
pub struct Place {
    /// Where the offsets start.
    pub at: Anchor,
    /// Along the way from `self`.
    pub forward: Option<Value>,
    /// Across that way.
    pub left: Option<Value>,
    /// The longest random offset.
    pub scatter: Option<Value>,
}

/// What a place is measured from.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// Where that unit is.
    Unit(Subject),
    /// `"aim"`.
    Aim,
    /// `"here"`.
    Here,
    /// `[x, y]`.
    Point(Point),
}
