//! Reads a baseline, or says on which line it is wrong.

use super::Baseline;
use super::record::{Key, Record, Setting};
use super::storing::FORMAT;
use crate::study::Series;
use crate::{LabError, Target};
use std::ops::Range;
use std::path::PathBuf;
use toml_edit::{Document, Item, TableLike, Value};

/// Eight thousand match-ups of the largest default size take a third of it.
const BYTES: u64 = 256 << 20;
const KEYS: [&str; 7] = ["format", "battles", "matrices", "tolerance", "ranges", "rates", "played"];
const RESTORE: &str = "this part is written by --save: restore it, or delete [rates] and [played] and save again";

/// A place in the text, what is wrong there, and a hint.
type Mistake = (Option<Range<usize>>, String, Option<String>);

impl Baseline {
    /// Reads the one at `path`.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, LabError> {
        let empty = Self::new(path);
        let text = fracas_content::read_text(empty.path(), BYTES);
        let text = text.map_err(|cause| LabError::new(format!("cannot read {}: {cause}", empty.title())))?;
        empty.clone().read(&text).map_err(|(span, message, hint)| {
            let line = 1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|byte| *byte == b'\n').count();
            let message = format!("{}:{line}: {message}", empty.title());
            hint.map_or(LabError::new(&message), |hint| LabError::hinted(&message, hint))
        })
    }

    fn read(mut self, text: &str) -> Result<Self, Mistake> {
        let document =
            Document::parse(text.to_owned()).map_err(|error| (error.span(), error.message().into(), None))?;
        let root = document.as_table();
        match root.get("format").map(|format| (format, format.as_integer())) {
            Some((_, Some(FORMAT))) if root.contains_key("tolerance") || root.contains_key("played") => {}
            Some((format, Some(later))) if later > FORMAT => {
                return Err(wrong(format, "this baseline needs a newer Fracas"));
            }
            _ => {
                return Err((
                    None,
                    "this is not a baseline".into(),
                    Some("one starts with format and tolerance".into()),
                ));
            }
        }
        if let Some((key, _)) = root.iter().find(|(key, _)| !KEYS.contains(key)) {
            let span = root.key(key).and_then(toml_edit::Key::span);
            return Err((
                span,
                format!("a baseline has no key \"{key}\""),
                fracas_content::suggest_name(key, KEYS.into_iter()),
            ));
        }
        for (list, is_matrix) in [("battles", false), ("matrices", true)].map(|(key, it)| (root.get(key), it)) {
            let Some(list) = list else { continue };
            let names = list.as_array().and_then(|names| names.iter().map(Value::as_str).collect::<Option<Vec<_>>>());
            for name in names.ok_or_else(|| wrong(list, "this must be a list of files in quotes"))? {
                if self.files.insert(name.replace('\\', "/"), is_matrix).is_some() {
                    return Err(wrong(list, &format!("{name} is listed twice")));
                }
            }
        }
        if let Some(item) = root.get("tolerance") {
            let points = item.as_str().and_then(|text| text.trim().strip_suffix('%')?.trim().parse::<f64>().ok());
            let set = points.and_then(|points| self.tolerance(points / 100.0).ok());
            self = set.ok_or_else(|| wrong(item, "the tolerance must be from \"0%\" to \"50%\", in quotes"))?;
        }
        for (pattern, item) in entries(root.get("ranges"))? {
            let target = item.as_str().and_then(|text| text.parse::<Target>().ok()).filter(|it| it.team.is_none());
            let target =
                target.ok_or_else(|| wrong(item, "a range is two rising bounds in quotes, such as \"45..55%\""))?;
            self.ranges.insert(pattern.into(), target.range);
        }
        root.get("played").map(|played| self.read_played(played)).transpose()?;
        self.check_rates(root.get("rates"))?;
        Ok(Self { document: Some(document.into_mut()), ..self })
    }

    fn read_played(&mut self, played: &Item) -> Result<(), Mistake> {
        let damaged = |span| (span, "the battles that were played cannot be read".into(), Some(RESTORE.into()));
        let revision = played.get("rules_revision").and_then(|revision| revision.as_integer()?.try_into().ok());
        self.rules_revision = revision.ok_or_else(|| damaged(played.span()))?;
        for entry in played.get("matchups").and_then(Item::as_array).ok_or_else(|| damaged(played.span()))? {
            let (key, record) = matchup(entry).ok_or_else(|| damaged(entry.span()))?;
            self.records.insert(key, record);
        }
        Ok(())
    }

    /// They are only for reading, so an edit would silently do nothing.
    fn check_rates(&self, written: Option<&Item>) -> Result<(), Mistake> {
        let rates = self.rates();
        for (file, table) in entries(written)? {
            for (name, item) in entries(Some(table))? {
                if item.as_str() != rates.get(file).and_then(|rates| rates.get(name)).map(String::as_str) {
                    let hint = "rates are written by --save; to ask for one, set its range under [ranges]";
                    return Err((
                        item.span(),
                        "this is not the rate of the battles that were played".into(),
                        Some(hint.into()),
                    ));
                }
            }
        }
        Ok(())
    }
}

fn wrong(item: &Item, message: &str) -> Mistake {
    (item.span(), message.into(), None)
}

fn entries(table: Option<&Item>) -> Result<impl Iterator<Item = (&str, &Item)>, Mistake> {
    let table =
        table.map(|item| item.as_table_like().ok_or_else(|| wrong(item, "this must be a table"))).transpose()?;
    Ok(table.into_iter().flat_map(TableLike::iter))
}

fn matchup(entry: &Value) -> Option<(Key, Record)> {
    let table = entry.as_inline_table()?;
    let text = |key| table.get(key).and_then(Value::as_str).map(String::from);
    let setting = text("against").map_or(Setting::Battle { rival: text("rival") }, Setting::Against);
    let battles =
        usize::try_from(table.get("battles")?.as_integer()?).ok().filter(|it| (1..=Series::KEPT).contains(it))?;
    let record = Record {
        seed: u64::from_str_radix(text("seed")?.strip_prefix("0x")?, 16).ok()?,
        scores: Record::unpack(&text("scores")?, battles)?,
        is_foregone: table.get("foregone").map_or(Some(false), Value::as_bool)?,
    };
    Some((Key { file: text("file")?, team: text("team")?, setting }, record))
}
