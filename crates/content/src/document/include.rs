//! Follows `include`. Each file is read once, and laid over the files that it includes.

use super::{Bundle, BundledFile, Document, Gaps, Store};
use crate::diagnostic::{Report, Span, quote};
use crate::format::{FORMAT, Preamble, Reader};
use crate::limits;
use crate::sheet::{Allowance, Book, Declared};
use crate::syntax::{Parsed, Parser, Syntax};
use crate::tree::{Node, Value};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) struct Assembler<'a> {
    store: Store<'a>,
    report: &'a mut Report,
    parser: Parser,
    bytes: usize,
    /// Each file's identity, with its place in the bundle.
    seen: BTreeMap<PathBuf, usize>,
    bundle: Bundle,
    /// The identities and names of the files that are being included, outermost first.
    chain: Vec<(PathBuf, String)>,
    /// In the order in which they are laid over each other.
    layers: Vec<Layer>,
    allowance: Allowance,
    gaps: Gaps,
}

enum Layer {
    Tree(Node),
    Book(Book),
}

impl<'a> Assembler<'a> {
    pub(crate) fn new(store: Store<'a>, report: &'a mut Report) -> Self {
        let (parser, seen, bundle, chain, layers, allowance, gaps) = Default::default();
        Self { store, report, parser, bytes: 0, seen, bundle, chain, layers, allowance, gaps }
    }

    pub(crate) fn file(mut self, path: &Path) -> Option<Document> {
        self.open(path, path.file_name().map_or(path, Path::new), None)?;
        self.finish()
    }

    pub(crate) fn text(mut self, name: &str, text: &str, syntax: Syntax) -> Option<Document> {
        self.seen.insert(name.into(), 0);
        self.chain.push((name.into(), name.into()));
        self.add(Path::new(name), Path::new(name), text.as_bytes(), syntax, None)?;
        self.finish()
    }

    /// Spreadsheets are read last, since their headers may name the stats of any file.
    fn finish(mut self) -> Option<Document> {
        let mut declared = Declared::default();
        let has_books = self.layers.iter().any(|layer| matches!(layer, Layer::Book(_)));
        for layer in self.layers.iter().filter(|_| has_books) {
            match layer {
                Layer::Tree(root) => {
                    declared.add(root);
                    declared.add_names(root);
                }
                Layer::Book(book) => book.declare(&mut declared, self.report),
            }
        }
        let trees = self.layers.into_iter().filter_map(|layer| match layer {
            Layer::Tree(root) => Some(root),
            Layer::Book(book) => book.read(&declared, &mut self.parser, &mut self.gaps, self.report),
        });
        let root = trees.reduce(|mut merged, winner| {
            merged.merge(winner);
            merged
        });
        Some(Document { root: root?, gaps: self.gaps, bundle: self.bundle })
    }

    /// `mention` is where another file includes it, and `local` its path from the first file's folder. Gives its place
    /// in the bundle.
    fn open(&mut self, path: &Path, local: &Path, mention: Option<Span>) -> Option<usize> {
        let (identity, name) = (self.store.identity(path), path.display().to_string());
        if let Some(first) = self.chain.iter().position(|(open, _)| *open == identity) {
            let cycle: Vec<_> = self.chain[first..].iter().map(|(_, name)| name.as_str()).collect();
            return self.refuse(mention, format!("files include each other: {} → {}", cycle.join(" → "), cycle[0]));
        }
        if let Some(&place) = self.seen.get(&identity) {
            return Some(place);
        }
        if self.chain.len() >= limits::INCLUDE_DEPTH {
            return self.refuse(mention, format!("includes are nested more than {} deep", limits::INCLUDE_DEPTH));
        }
        if self.seen.len() >= limits::FILES {
            return self.refuse(mention, format!("a battle has at most {} files", limits::FILES));
        }
        self.seen.insert(identity.clone(), self.bundle.files.len());

        let bytes = self.store.read(path).map_err(|error| self.report_unreadable(path, &error, mention)).ok()?;
        self.chain.push((identity, name));
        let added = self.add(path, local, &bytes, self.store.syntax(path, &bytes), mention);
        self.chain.pop();
        added
    }

    fn add(&mut self, path: &Path, local: &Path, bytes: &[u8], syntax: Syntax, mention: Option<Span>) -> Option<usize> {
        let name = path.display().to_string();
        self.bytes += bytes.len();
        if self.bytes > limits::BYTES {
            let most = limits::BYTES >> 20;
            return self.refuse(mention, format!("{name} is too large: a battle's files hold at most {most} MiB"));
        }
        let place = self.bundle.files.len();
        let file = BundledFile {
            path: path.into(),
            name: self.bundle.free_name(local),
            syntax,
            bytes: bytes.into(),
            includes: Vec::new(),
        };
        self.bundle.files.push(file);
        if syntax == Syntax::Sheet {
            self.layers.push(Layer::Book(Book::open(path, bytes, &mut self.allowance, self.report)?));
            return Some(place);
        }
        let Parsed { mut root, unread } = self.parser.parse(&name, bytes, syntax, self.report)?;
        if let Some(unread) = unread {
            self.gaps.add_unread(&unread);
        }
        let Value::Table(table) = &mut root.value else { unreachable!("a parser gives a table") };
        let preamble = Preamble::extract(table, &mut Reader::new(self.report));
        if let Some((format, span)) = preamble.format.given().filter(|(format, _)| format.0 > FORMAT) {
            let message = format!("this file has format {}, and needs a newer Fracas", format.0);
            self.report.add_hinted(span, message, format!("this version reads format {FORMAT}"));
            return None;
        }

        if preamble.include.is_doubtful() {
            self.gaps.add_file();
        }
        for (index, include) in preamble.include.items().iter().enumerate() {
            let Some((relative, span)) = include.given() else { continue };
            let beside = |file: &Path| file.parent().unwrap_or(Path::new("")).join(relative.0.replace('\\', "/"));
            let included = self.store.linked(path, index).unwrap_or_else(|| beside(path));
            match self.open(&included, &beside(local), Some(span)) {
                Some(included) => self.bundle.files[place].includes.push(included as u16),
                None => self.gaps.add_file(),
            }
            if self.bytes > limits::BYTES || self.report.count() > limits::DIAGNOSTICS {
                return None;
            }
        }
        self.layers.push(Layer::Tree(root));
        Some(place)
    }

    fn refuse(&mut self, mention: Option<Span>, message: String) -> Option<usize> {
        self.report.add_with(mention, message, None);
        None
    }

    fn report_unreadable(&mut self, path: &Path, error: &io::Error, mention: Option<Span>) {
        if error.kind() != io::ErrorKind::NotFound {
            return self.report.add_with(mention, format!("cannot read {}: {error}", path.display()), None);
        }
        let neighbours = self.store.neighbours(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_open = |other: &str| self.chain.iter().any(|(_, open)| Path::new(open).ends_with(other));
        let others = neighbours.iter().map(String::as_str).filter(|&other| other != name && !is_open(other));
        // The page that `fracas view` writes beside a battle has a name just as near.
        let others = others.filter(|other| !other.ends_with(".html"));
        let hint = match (self.report.nearest(&name, others), self.store) {
            (Some(nearest), _) => Some(format!("did you mean {}?", quote(nearest))),
            (None, Store::Memory(_)) => Some("only the files given to the loader are read here, not the disk".into()),
            (None, Store::Bundle(_)) => Some("the stored content lacks it".into()),
            (None, Store::Disk) => mention.map(|_| "a path starts at the folder of the file that includes it".into()),
        };
        self.report.add_missing(mention, path.display().to_string(), hint);
    }
}
