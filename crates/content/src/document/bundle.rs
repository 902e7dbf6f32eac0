//! All that a battle was loaded from, as bytes that load on any machine.
//!
//! Each `include` is kept as a link to the file that it led to. So no path is resolved again, and links in the file
//! system, `..` and the platform's rules cannot make it another.

use super::store::normalize;
use crate::limits;
use crate::syntax::Syntax;
use fracas_core::wire::{Malformed, put_bytes, put_list, put_text, put_unsigned};
use fracas_core::wire::{take_byte, take_bytes, take_list, take_text, take_unsigned};
use std::path::{Path, PathBuf};

const VERSION: u8 = 1;

#[derive(Clone, Default)]
pub(crate) struct Bundle {
    /// The battle's own file is the first.
    pub(crate) files: Vec<BundledFile>,
    pub(crate) overrides: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct BundledFile {
    /// Where it was read. It is not stored.
    pub(crate) path: PathBuf,
    /// For messages, and to tell the table of a spreadsheet. No two are the same.
    pub(crate) name: String,
    pub(crate) syntax: Syntax,
    pub(crate) bytes: Vec<u8>,
    /// The place in the bundle of each entry of its `include`.
    pub(crate) includes: Vec<u16>,
}

impl Bundle {
    pub(super) fn file(&self, name: &Path) -> Option<&BundledFile> {
        self.files.iter().find(|file| name.as_os_str() == file.name.as_str())
    }

    /// A name for the next file, which tells nothing of the folders above the battle's own.
    pub(super) fn free_name(&self, path: &Path) -> String {
        let plain = normalize(if path.has_root() { Path::new(path.file_name().unwrap_or_default()) } else { path });
        let mut name = plain.clone();
        for copy in 2.. {
            if self.file(Path::new(&name)).is_none() {
                break;
            }
            name = format!("{plain} ({copy})");
        }
        name
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        put_list(&mut bytes, &self.files, |bytes, file| {
            put_text(bytes, &file.name);
            bytes.push(file.syntax as u8);
            put_bytes(bytes, &file.bytes);
            put_list(bytes, &file.includes, |bytes, &place| put_unsigned(bytes, place));
        });
        put_list(&mut bytes, &self.overrides, |bytes, assignment| put_text(bytes, assignment));
        bytes
    }

    /// It has at least one file.
    pub(crate) fn from_bytes(mut bytes: &[u8]) -> Result<Self, Malformed> {
        let bytes = &mut bytes;
        if take_byte(bytes)? != VERSION {
            return Err(Malformed("it is in a format that needs a newer Fracas"));
        }
        let files: Vec<_> = take_at_most(limits::FILES, bytes, take_file)?;
        let overrides = take_at_most(limits::STORED_OVERRIDES, bytes, |bytes| take_text(bytes).map(String::from))?;
        if files.is_empty()
            || files.iter().flat_map(|file| &file.includes).any(|&place| usize::from(place) >= files.len())
        {
            return Err(Malformed("a file is missing"));
        }
        if bytes.is_empty() { Ok(Self { files, overrides }) } else { Err(Malformed("there are bytes after its end")) }
    }
}

fn take_at_most<T>(
    most: usize,
    bytes: &mut &[u8],
    take: impl Fn(&mut &[u8]) -> Result<T, Malformed>,
) -> Result<Vec<T>, Malformed> {
    if take_unsigned::<usize>(&mut &**bytes)? > most {
        return Err(Malformed("it has too many files or overrides"));
    }
    take_list(bytes, take)
}

fn take_file(bytes: &mut &[u8]) -> Result<BundledFile, Malformed> {
    Ok(BundledFile {
        path: PathBuf::new(),
        name: take_text(bytes)?.into(),
        syntax: match take_byte(bytes)? {
            0 => Syntax::Toml,
            1 => Syntax::Json,
            2 => Syntax::Sheet,
            _ => return Err(Malformed("it has a kind of file that needs a newer Fracas")),
        },
        bytes: take_bytes(bytes)?.into(),
        includes: take_list(bytes, take_unsigned)?,
    })
}
