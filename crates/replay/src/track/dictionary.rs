//! The texts, columns, units and phrases that a track has defined so far.

use super::bytes::{Cursor, Read};
use super::{MAX_ENTRIES, MAX_NUMBERS, MAX_PIECES};
use std::collections::BTreeMap;

/// The first number of a definition.
pub mod tag {
    pub const TEXT: u64 = 0;
    pub const COLUMN: u64 = 1;
    pub const UNIT: u64 = 2;
    pub const PHRASE: u64 = 3;
}

/// What the whole numbers of a column stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    Whole = 0,
    Millionths = 1,
    Thousandths = 2,
    Text = 3,
}

/// Its texts are given by their numbers, as in all definitions.
#[derive(Clone, Copy)]
pub struct Column {
    pub group: usize,
    pub name: usize,
    pub scale: Scale,
}

pub struct Entrant {
    pub kind: usize,
    pub name: Option<usize>,
    pub team: usize,
}

/// A line of the log without its units and numbers.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub tone: usize,
    /// What the viewer draws for it, such as `hit` or `death`.
    pub mark: usize,
    /// The ability that is cast, or the sort of what dealt a hit.
    pub label: usize,
    pub numbers: usize,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The first or the second of the line's units.
    Unit(usize),
    Number(usize),
    Text(usize),
}

impl Piece {
    pub fn code(self) -> u64 {
        let (index, sort) = match self {
            Self::Text(index) => (index, 0),
            Self::Number(index) => (index, 1),
            Self::Unit(index) => (index, 2),
        };
        index as u64 * 4 + sort
    }
}

#[derive(Default)]
pub struct Dictionary<'a> {
    pub texts: Vec<&'a str>,
    pub columns: Vec<Column>,
    pub units: BTreeMap<u64, Entrant>,
    pub phrases: Vec<Phrase>,
    column_by_name: BTreeMap<(&'a str, &'a str), usize>,
    entries: usize,
}

impl<'a> Dictionary<'a> {
    pub fn find(&self, name: (&str, &str)) -> Option<usize> {
        self.column_by_name.get(&name).copied()
    }

    /// A column's group and name.
    pub fn name_of(&self, column: usize) -> (&'a str, &'a str) {
        (self.texts[self.columns[column].group], self.texts[self.columns[column].name])
    }

    pub(super) fn read_definition(&mut self, cursor: &mut Cursor<'a>, teams: usize) -> Read<()> {
        match cursor.unsigned()? {
            tag::TEXT => self.texts.push(cursor.text()?),
            tag::COLUMN => self.read_column(cursor)?,
            tag::UNIT => {
                let (id, kind) = (cursor.unsigned()?, self.read_text(cursor)?);
                let name = cursor.below(self.texts.len() + 1, "a unit's name is not defined")?.checked_sub(1);
                let team = cursor.below(teams, "a unit's team is not defined")?;
                let earlier = self.units.insert(id, Entrant { kind, name, team });
                cursor.require(earlier.is_none(), "a unit is defined twice")?;
            }
            tag::PHRASE => self.read_phrase(cursor)?,
            _ => return Err(cursor.damaged("a definition is of no known sort")),
        }
        self.entries += 1;
        cursor.require(self.entries <= MAX_ENTRIES, "there are too many definitions")
    }

    fn read_text(&self, cursor: &mut Cursor<'a>) -> Read<usize> {
        cursor.below(self.texts.len(), "a text is not defined")
    }

    fn read_column(&mut self, cursor: &mut Cursor<'a>) -> Read<()> {
        let (group, name) = (self.read_text(cursor)?, self.read_text(cursor)?);
        let scales = [Scale::Whole, Scale::Millionths, Scale::Thousandths, Scale::Text];
        let scale = scales[cursor.below(scales.len(), "a column is of no known scale")?];
        let earlier = self.column_by_name.insert((self.texts[group], self.texts[name]), self.columns.len());
        self.columns.push(Column { group, name, scale });
        cursor.require(earlier.is_none(), "a column is defined twice")
    }

    fn read_phrase(&mut self, cursor: &mut Cursor<'a>) -> Read<()> {
        let tone = cursor.below(16, "a phrase is of no known tone")?;
        let (mark, label) = (self.read_text(cursor)?, self.read_text(cursor)?);
        let numbers = cursor.below(MAX_NUMBERS + 1, "a phrase has too many numbers")?;
        let count = cursor.below(MAX_PIECES + 1, "a phrase has too many pieces")?;
        let pieces = (0..count).map(|_| {
            let code = cursor.below(MAX_ENTRIES * 4, "a piece of a phrase is not defined")?;
            match (code % 4, code / 4) {
                (0, index) if index < self.texts.len() => Ok(Piece::Text(index)),
                (1, index) if index < numbers => Ok(Piece::Number(index)),
                (2, index @ 0..2) => Ok(Piece::Unit(index)),
                _ => Err(cursor.damaged("a piece of a phrase is not defined")),
            }
        });
        let pieces = pieces.collect::<Read<_>>()?;
        self.phrases.push(Phrase { tone, mark, label, numbers, pieces });
        self.entries += count;
        Ok(())
    }
}
