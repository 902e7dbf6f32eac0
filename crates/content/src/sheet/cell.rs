//! From a cell to the value that its column takes.

use super::grid::{Cell, Kind};
use super::header::Unit;
use super::key::{Key, Percent};
use super::numeral::{Habit, Mark, Numeral};
use super::{shape::Shape, words};
use crate::diagnostic::{Report, Span};
use crate::syntax::{self, typing::Advice};
use crate::tree::{INHERITED, Node, Value};
use std::ops::Range;

/// Reads the cells under one key.
pub(super) struct CellReader<'a> {
    pub(super) key: &'a Key,
    pub(super) unit: Option<Unit>,
    pub(super) habit: Habit,
}

impl CellReader<'_> {
    /// Nothing for a cell that leaves its key out.
    pub(super) fn read(&self, cell: &Cell, report: &mut Report) -> Option<Node> {
        let fault = match cell.kind {
            Kind::Fault(cause, cure) => Advice::new(cause, cure),
            Kind::PaddedDash if self.key.shape.takes_number() => {
                Advice::new("this dash may be the 0 of an accounting format", "write 0, or leave the cell empty")
            }
            _ if words::is_blank(&cell.text) => return None,
            _ => return Some(self.value(&cell.text, cell.span, &self.key.shape, cell.kind, report)),
        };
        Some(broken(cell.span, fault, report))
    }

    fn value(&self, text: &str, span: Span, shape: &Shape, kind: Kind, report: &mut Report) -> Node {
        let list = |within: Range<usize>, report: &mut Report| {
            let (text, part, item) = (&text[within.clone()], span.part(within), shape.item());
            let entry = |range: Range<usize>| match (&text[range.clone()], part.part(range)) {
                ("..." | "…", span) => Node { span, value: Value::Text(INHERITED.into()) },
                (text, span) if text.starts_with(['{', '[']) && (item.takes_table() || item.takes_list()) => {
                    toml(text, span, report)
                }
                (text, span) => self.single(text, span, &item, kind, report),
            };
            Node { span, value: Value::List(entries(text).into_iter().map(entry).collect()) }
        };
        let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let lacks_quotes =
            |inside: &str| !inside.contains(['"', '\'', '{', '[', '#']) && inside.contains(char::is_alphabetic);
        if shape.takes_list() && inside.is_some_and(lacks_quotes) {
            list(1..text.len() - 1, report)
        } else if text.starts_with('[') && shape.takes_list() || text.starts_with('{') && shape.takes_table() {
            toml(text, span, report)
        } else if shape.takes_list() && (!shape.takes_text() || entries(text).len() > 1) {
            list(0..text.len(), report)
        } else {
            self.single(text, span, shape, kind, report)
        }
    }

    fn single(&self, text: &str, span: Span, shape: &Shape, kind: Kind, report: &mut Report) -> Node {
        match self.scalar(text, shape, kind) {
            Ok(value) => Node { span, value },
            Err(fault) => broken(span, fault, report),
        }
    }

    /// What fits no form of its key stays text, for the key's own reader to refuse.
    fn scalar(&self, text: &str, shape: &Shape, kind: Kind) -> Result<Value, Advice> {
        if let Some(text) = words::unquoted(text) {
            return Ok(Value::Text(text));
        }
        let is_truth_alone = !shape.takes_number() && !shape.takes_text();
        match words::truth(text).or_else(|| words::answer(text).filter(|_| is_truth_alone)) {
            Some(truth) if shape.takes_truth() => return Ok(Value::Bool(truth)),
            // A spreadsheet makes a truth of the damage type.
            Some(true) if matches!(self.key.last(), "damage_type" | "type") => return Ok(Value::Text("true".into())),
            _ => {}
        }
        if shape.takes_number() {
            let numeral =
                if kind == Kind::Number { Numeral::read(text, Mark::Point) } else { self.habit.read(text)? };
            if let Some(numeral) = numeral {
                return self.number(&numeral, kind);
            }
            self.check_not_a_number(text)?;
        }
        Ok(Value::Text(shape.words().find(|word| words::is_same(word, text)).unwrap_or(text).into()))
    }

    fn number(&self, numeral: &Numeral, kind: Kind) -> Result<Value, Advice> {
        let (plain, name) = (numeral.shifted(0), self.key.last());
        if kind == Kind::Number && name == "seed" && plain.len() > 15 {
            return Err(Advice::new(
                "a spreadsheet keeps only 15 digits of a number",
                "format the cell as text, and type it again",
            ));
        }
        let places = match (numeral.is_percent.then_some(Unit::Percent).or(self.unit), self.key.percent) {
            (None, _) | (Some(Unit::Percent), Percent::Points) => 0,
            (Some(Unit::Percent), Percent::Unclear) if !numeral.is_percent => 0,
            (Some(Unit::Percent), Percent::Fraction) => {
                if !numeral.is_percent && plain.trim_start_matches('-').starts_with("0.") {
                    let cure = format!("write {plain}% or {}%", numeral.shifted(2));
                    return Err(Advice::new(format!("{plain} under a header in percent may be a fraction"), cure));
                } else if name == "multiply" && !numeral.sign.is_empty() {
                    return Err(Advice::new(
                        "multiply is a factor, not a change",
                        "write 115% for 15% more, or use the key percent",
                    ));
                }
                -2
            }
            (Some(Unit::Percent), Percent::Unclear) => {
                let cure = format!("write {plain} or {}, as your formulas expect", numeral.shifted(-2));
                return Err(Advice::new("this stat has a large default, so it may count in percent points", cure));
            }
            (Some(Unit::Percent), Percent::Nothing) => {
                let cure = "write a plain number; a modifier changes a stat by a share with its key percent";
                return Err(Advice::new(format!("{plain}% is a percentage, and this key takes none"), cure));
            }
            (Some(Unit::Milliseconds), _) => -3,
            (Some(Unit::Ticks), _) if name == "tick" => 0,
            (Some(Unit::Ticks), _) => return Ok(Value::Text(format!("{plain} ticks"))),
            (Some(Unit::Other), _) => {
                return Err(Advice::new(
                    "the header gives this in a unit that Fracas does not read",
                    "use s, ms, ticks or %, or leave the unit out of the header",
                ));
            }
        };
        Ok(Value::Number(numeral.shifted(places)))
    }

    /// Refuses what was meant as a number, and might pass as a formula with another value.
    fn check_not_a_number(&self, text: &str) -> Result<(), Advice> {
        let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        if let (true, Kind::Fault(cause, cure)) = (words::is_date(text), words::DATE) {
            Err(Advice::new(cause, cure))
        } else if words::is_range(text) {
            Err(Advice::new(
                format!("{text} is a range, not a number"),
                "write one number; to subtract, put spaces round the -",
            ))
        } else if text.starts_with('=') {
            let cure = "save the file from a spreadsheet, which writes values; a formula of Fracas has no =";
            Err(Advice::new("this is the text of a spreadsheet's formula, not its value", cure))
        } else if let Some(number) = bracketed.filter(|it| !matches!(self.habit.read(it), Ok(None))) {
            Err(Advice::new(
                "an accounting format puts a negative number in brackets",
                format!("write -{number} or {number}"),
            ))
        } else {
            Ok(())
        }
    }
}

fn toml(text: &str, span: Span, report: &mut Report) -> Node {
    syntax::parse_value(text, span, report).unwrap_or(Node { span, value: Value::Broken })
}

pub(super) fn broken(span: Span, fault: Advice, report: &mut Report) -> Node {
    report.add_hinted(span, fault.cause, fault.cure);
    Node { span, value: Value::Broken }
}

/// The entries of a list without brackets. With a `;` among numbers, commas are decimal.
fn entries(text: &str) -> Vec<Range<usize>> {
    let has_decimal_commas = text.contains(';') && !text.contains(char::is_alphabetic);
    let (mut ends, mut depth, mut quote, mut is_escaped, mut is_start) = (Vec::new(), 0usize, None, false, true);
    for (offset, sign) in text.char_indices() {
        match (quote, sign) {
            (Some(mark), _) => {
                quote = Some(mark).filter(|_| sign != mark || is_escaped);
                is_escaped = mark == '"' && sign == '\\' && !is_escaped;
            }
            // The apostrophe of a name opens nothing.
            (_, '"' | '\'') if is_start || depth > 0 => quote = Some(sign),
            (_, '(' | '[' | '{') => depth += 1,
            (_, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            (_, ',') if has_decimal_commas => {}
            (_, ',' | ';' | '|' | '\n' | '\r' | '、' | '，') if depth == 0 => {
                ends.push(offset..offset + sign.len_utf8());
                is_start = true;
                continue;
            }
            _ => {}
        }
        is_start &= sign.is_whitespace();
    }
    let mut start = 0;
    let trimmed = |separator: Range<usize>| {
        let part = &text[std::mem::replace(&mut start, separator.end)..separator.start];
        let first = separator.start - part.trim_start().len();
        first..first + part.trim().len()
    };
    ends.into_iter().chain(std::iter::once(text.len()..text.len())).map(trimmed).filter(|it| !it.is_empty()).collect()
}
