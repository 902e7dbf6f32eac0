//! A battle's tables as spreadsheets.

mod files;
pub(super) mod spelling;

use super::table::{Layout, Table};
use super::{Declared, csv_text};
use crate::diagnostic::{Diagnostic, Span, choices, quote};
use crate::tree::{Node, Value};
use spelling::Speller;
use std::collections::BTreeMap;

/// The most characters in a cell of a workbook.
const CELL_LENGTH: usize = 32_767;

/// A battle's tables as they stand after includes and overrides, in rows and columns that load as the same battle.
///
/// ```
/// use fracas_content::{Loader, STARTER};
///
/// let file = Loader::new().load_toml(STARTER)?;
/// let (mut loader, mut names) = (Loader::new(), Vec::new());
/// for (name, bytes) in file.export().to_csv() {
///     loader = loader.file(&name, bytes);
///     names.push(name);
/// }
/// let again = loader.load_toml(&format!("include = {names:?}"))?;
/// assert_eq!(again.content().fingerprint(), file.content().fingerprint());
/// # Ok::<(), fracas_content::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Export {
    tables: Vec<Exported>,
}

#[derive(Clone, Debug)]
pub(super) struct Exported {
    pub(super) key: &'static str,
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    pub(super) has_name_column: bool,
    /// The header is the first. Each holds its filled cells by column.
    rows: Vec<BTreeMap<u32, Written>>,
}

#[derive(Clone, Debug)]
pub(super) enum Written {
    /// A plain decimal.
    Number(String),
    Truth(bool),
    Text(String),
}

impl Export {
    pub(crate) fn new(root: &Node) -> Self {
        let mut declared = Declared::default();
        declared.add(root);
        let tables = Table::all().filter_map(|table| Exported::new(root.child(table.key)?, &table, &declared));
        Self { tables: tables.collect() }
    }

    /// The tables that hold anything, such as `units`.
    pub fn tables(&self) -> impl Iterator<Item = &str> + Clone {
        self.tables.iter().map(|table| table.key)
    }

    /// Leaves all other tables out. It is an error to name one that holds nothing.
    pub fn only(mut self, tables: &[impl AsRef<str>]) -> Result<Self, Diagnostic> {
        if let Some(unknown) = tables.iter().map(AsRef::as_ref).find(|name| self.tables().all(|key| key != *name)) {
            let error = Diagnostic::error(format!("the battle has no table {}", quote(unknown)));
            return Err(choices(self.tables()).into_iter().fold(error, Diagnostic::with_hint));
        }
        self.tables.retain(|table| tables.iter().any(|name| name.as_ref() == table.key));
        Ok(self)
    }

    /// A file for each table, with its name, such as `units.csv`.
    pub fn to_csv(&self) -> Vec<(String, Vec<u8>)> {
        self.tables.iter().map(|table| (format!("{}.csv", table.key), table.to_csv(b','))).collect()
    }

    /// One workbook, with a sheet for each table. It fails if a value is too long for a cell.
    #[cfg(feature = "xlsx")]
    pub fn to_xlsx(&self) -> Result<Vec<u8>, Diagnostic> {
        super::xlsx::write(&self.tables)
    }
}

impl Exported {
    fn new(node: &Node, table: &Table, declared: &Declared) -> Option<Self> {
        let speller = Speller { table, declared };
        let definitions: Vec<_> = match &node.value {
            Value::List(items) => items.iter().map(|item| (None, item)).collect(),
            _ => written_order(node).into_iter().map(|(key, _, node)| (Some(key), node)).collect(),
        };
        let has_name_column = table.layout != Layout::List;
        let mut headers = BTreeMap::new();
        let mut rows = Vec::new();
        for (name, node) in definitions {
            let mut leaves = Vec::new();
            match table.layout {
                Layout::Settings => leaves.push((Vec::new(), node)),
                _ if has_name_column && node.is_empty_table() => {}
                _ => flatten(node, &mut Vec::new(), &mut leaves),
            }
            for (path, _) in &leaves {
                // A column stands with the others of its key, and otherwise in the order in which it first came.
                for length in path.len().min(1)..=path.len() {
                    let next = headers.len();
                    headers.entry(path[..length].to_vec()).or_insert(next);
                }
            }
            rows.push((name, leaves));
        }

        let mut paths: Vec<_> = rows.iter().flat_map(|(_, leaves)| leaves).map(|(path, _)| path).collect();
        paths.sort_by_cached_key(|path| (1..=path.len()).map(|length| headers[&path[..length]]).collect::<Vec<_>>());
        paths.dedup();
        let columns: BTreeMap<_, _> =
            (u32::from(has_name_column)..).zip(&paths).map(|(at, &path)| (path, (at, speller.header(path)))).collect();
        let header = columns.values().map(|(at, header)| (*at, Written::Text(header.clone())));
        let header = has_name_column.then(|| (0, Written::Text("name".into()))).into_iter().chain(header).collect();
        let body = rows.iter().map(|(name, leaves)| {
            let cell = |(path, node): &(Vec<Part>, &Node)| {
                let (at, header) = &columns[path];
                (*at, speller.value(node, name.filter(|_| table.layout == Layout::Settings), header))
            };
            name.map(|name| (0, speller.name(name))).into_iter().chain(leaves.iter().map(cell)).collect()
        });
        (!rows.is_empty()).then(|| Self {
            key: table.key,
            has_name_column,
            rows: std::iter::once(header).chain(body).collect(),
        })
    }

    #[cfg(feature = "xlsx")]
    pub(super) fn cells(&self) -> impl Iterator<Item = (u32, u32, &Written)> {
        (0..).zip(&self.rows).flat_map(|(row, cells)| cells.iter().map(move |(&column, cell)| (row, column, cell)))
    }

    fn to_csv(&self, separator: u8) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        for row in &self.rows {
            let fields = (0..self.rows[0].len() as u32).map(|column| match row.get(&column) {
                // Nothing in a file with tabs tells 1.125 from a thousand and more.
                Some(Written::Number(digits))
                    if separator != b',' && digits.rfind('.') == Some(digits.len().wrapping_sub(4)) =>
                {
                    format!("{digits}0")
                }
                Some(Written::Number(digits)) => digits.clone(),
                Some(Written::Truth(truth)) => truth.to_string(),
                Some(Written::Text(text)) => csv_text(text).into(),
                None => String::new(),
            });
            writer.write_record(fields).expect("the rows are equally long, and memory takes any bytes");
        }
        let bytes = writer.into_inner().expect("memory takes any bytes");
        // Without the mark, Excel takes UTF-8 for Windows-1252.
        if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part<'a> {
    Key(&'a str),
    Index(usize),
}

/// A table's keys, in the order of the files.
fn written_order(node: &Node) -> Vec<(&str, Span, &Node)> {
    let Value::Table(table) = &node.value else { return Vec::new() };
    let mut entries: Vec<_> =
        table.entries().iter().map(|entry| (entry.key.as_str(), entry.key_span, &entry.node)).collect();
    entries.sort_by_key(|(_, span, _)| *span);
    entries
}

/// Each key of a table gets a column. A list stays in one cell if it fits.
fn flatten<'a>(node: &'a Node, path: &mut Vec<Part<'a>>, leaves: &mut Vec<(Vec<Part<'a>>, &'a Node)>) {
    match &node.value {
        Value::Table(_) if !node.is_empty_table() => {
            for (key, _, child) in written_order(node) {
                path.push(Part::Key(key));
                flatten(child, path, leaves);
                path.pop();
            }
        }
        Value::List(items) if spelling::toml(node).len() > CELL_LENGTH => {
            leaves.extend(
                items.iter().enumerate().map(|(index, item)| ([&path[..], &[Part::Index(index)]].concat(), item)),
            );
        }
        _ => leaves.push((path.clone(), node)),
    }
}
