//! Gives numbers to texts, columns and phrases, and writes each definition when it is first needed.

use super::dictionary::{Phrase, Scale, tag};
use super::header::shortened;
use fracas_core::Unit;
use fracas_core::wire::{put_text, put_unsigned};
use std::collections::{HashMap, HashSet};
use std::mem;

/// Its maps are only looked into, so their order reaches no byte.
#[derive(Clone, Default)]
pub struct Namer {
    texts: HashMap<Box<str>, usize>,
    columns: HashMap<(usize, usize), usize>,
    phrases: HashMap<Phrase, usize>,
    units: HashSet<u32>,
    pub scales: Vec<Scale>,
    /// The definitions and pieces so far, counted as a reader does.
    pub entries: usize,
    pending: Vec<u8>,
    pending_count: u64,
}

impl Namer {
    pub fn text(&mut self, text: &str) -> usize {
        let text = shortened(text);
        self.texts.get(text).copied().unwrap_or_else(|| {
            self.define(tag::TEXT, []);
            put_text(&mut self.pending, text);
            self.texts.insert(text.into(), self.texts.len());
            self.texts.len() - 1
        })
    }

    pub fn column(&mut self, group: &str, name: &str, scale: Scale) -> usize {
        let key = (self.text(group), self.text(name));
        self.columns.get(&key).copied().unwrap_or_else(|| {
            self.define(tag::COLUMN, [key.0, key.1, scale as usize]);
            self.columns.insert(key, self.scales.len());
            self.scales.push(scale);
            self.scales.len() - 1
        })
    }

    pub fn unit(&mut self, unit: &Unit<'_>) {
        if self.units.insert(unit.id().0) {
            let (kind, name) = (self.text(unit.kind_name()), unit.name().map_or(0, |name| self.text(name) + 1));
            self.define(tag::UNIT, [unit.id().0 as usize, kind, name, unit.home_team().index()]);
        }
    }

    pub fn phrase(&mut self, phrase: &Phrase) -> usize {
        self.phrases.get(phrase).copied().unwrap_or_else(|| {
            self.define(tag::PHRASE, [phrase.tone, phrase.mark, phrase.label, phrase.numbers, phrase.pieces.len()]);
            phrase.pieces.iter().for_each(|piece| put_unsigned(&mut self.pending, piece.code()));
            self.entries += phrase.pieces.len();
            self.phrases.insert(phrase.clone(), self.phrases.len());
            self.phrases.len() - 1
        })
    }

    fn define<const N: usize>(&mut self, tag: u64, fields: [usize; N]) {
        put_unsigned(&mut self.pending, tag);
        fields.into_iter().for_each(|field| put_unsigned(&mut self.pending, field as u64));
        self.pending_count += 1;
        self.entries += 1;
    }

    /// Writes the definitions since the last call.
    pub fn flush(&mut self, out: &mut Vec<u8>) {
        put_unsigned(out, mem::take(&mut self.pending_count));
        out.append(&mut self.pending);
    }
}
