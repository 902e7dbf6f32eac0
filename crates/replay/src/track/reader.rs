//! Walks through a track frame by frame, and trusts none of it.

use super::bytes::{Cursor, Read};
use super::cells::Cells;
use super::dictionary::Dictionary;
use super::header::Header;

pub struct Reader<'a> {
    cursor: Cursor<'a>,
    pub header: Header<'a>,
    pub dictionary: Dictionary<'a>,
    pub cells: Cells,
    /// The ticks played.
    pub tick: u64,
    /// The ticks fought.
    pub time: u64,
    /// The bytes of this frame after its definitions.
    pub frame: &'a [u8],
    pub line_count: u64,
    /// The lines of this frame that a timeline shows: the mark, and the first unit.
    pub landmarks: Vec<(Landmark, Option<u64>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    Death,
    Cast,
    /// With its number.
    Wave(u64),
}

impl<'a> Reader<'a> {
    /// At the first frame.
    pub(super) fn new(bytes: &'a [u8]) -> Read<Self> {
        let mut cursor = Cursor::new(bytes);
        let header = Header::read(&mut cursor)?;
        let (dictionary, cells, landmarks) = Default::default();
        let mut reader =
            Self { cursor, header, dictionary, cells, tick: 0, time: 0, frame: &[], line_count: 0, landmarks };
        reader.read_frame()?;
        reader.cursor.require(reader.line_count == 0, "the first frame has lines")?;
        Ok(reader)
    }

    /// Moves on to the next frame, if there is one.
    pub(super) fn advance(&mut self) -> Read<bool> {
        if self.cursor.rest.is_empty() {
            return Ok(false);
        }
        let before = self.tick;
        self.read_frame()?;
        self.cursor.require(self.tick > before, "two frames have the same tick").map(|()| true)
    }

    /// As `advance`, in a track that has been checked.
    pub fn step(&mut self) -> bool {
        self.advance().expect("the bytes were checked")
    }

    pub fn cell(&self, column: (&str, &str), row: u64) -> Option<i64> {
        self.cells.get(self.dictionary.find(column)?, row)
    }

    fn read_frame(&mut self) -> Read<()> {
        let cursor = &mut self.cursor;
        for _ in 0..cursor.unsigned()? {
            self.dictionary.read_definition(cursor, self.header.teams.len())?;
        }
        let start = cursor.rest;
        let (ticks, frozen) = (cursor.unsigned()?, cursor.unsigned()?);
        cursor.require(frozen <= ticks, "more ticks are frozen than played")?;
        self.tick = self.tick.checked_add(ticks).ok_or_else(|| cursor.damaged("a tick is out of range"))?;
        self.time += ticks - frozen;
        self.cells.read(cursor, &self.dictionary)?;

        self.line_count = cursor.unsigned()?;
        self.landmarks.clear();
        for _ in 0..self.line_count {
            self.read_line()?;
        }
        self.frame = self.cursor.since(start);
        Ok(())
    }

    fn read_line(&mut self) -> Read<()> {
        let (cursor, dictionary) = (&mut self.cursor, &self.dictionary);
        let phrase = &dictionary.phrases[cursor.below(dictionary.phrases.len(), "a phrase is not defined")?];
        let units = [cursor.unsigned()?.checked_sub(1), cursor.unsigned()?.checked_sub(1)];
        cursor.require(units.iter().flatten().all(|id| dictionary.units.contains_key(id)), "a unit is not defined")?;
        let mut first_number = None;
        for _ in 0..phrase.numbers {
            first_number = first_number.or(Some(cursor.unsigned()?));
        }
        let landmark = match dictionary.texts[phrase.mark] {
            "death" => Landmark::Death,
            "cast" => Landmark::Cast,
            "wave" => Landmark::Wave(first_number.unwrap_or(0) / 8),
            _ => return Ok(()),
        };
        self.landmarks.push((landmark, units[0]));
        Ok(())
    }
}
