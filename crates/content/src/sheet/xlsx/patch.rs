//! Replaces one cell in a workbook's XML, and copies all else as it is.

use crate::diagnostic::cell_name;
use crate::sheet::export::Written;
use crate::sheet::numeral::{Mark, Numeral};
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use std::io::{Cursor, Read, Write};
use std::ops::Range;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The workbook with a value in one cell of a row that it has, or the cause why not.
pub(in crate::sheet) fn put(
    bytes: &[u8],
    title: &str,
    at: (u32, u32),
    value: &Written,
) -> Result<Vec<u8>, &'static str> {
    const UNUSUAL: &str = "the workbook is laid out in a way that Fracas cannot keep";
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| UNUSUAL)?;
    let sheets = sheet_parts(&mut archive).ok_or(UNUSUAL)?;
    for (_, part) in &sheets {
        if tags(&read_part(&mut archive, part).ok_or(UNUSUAL)?).any(|tag| tag.name() == "f") {
            return Err("the workbook has formulas, whose results only a spreadsheet can bring up to date");
        }
    }
    let (_, part) = sheets.iter().find(|(own, _)| own == title).ok_or(UNUSUAL)?;
    let xml = read_part(&mut archive, part).and_then(|xml| with_cell(&xml, at, value)).ok_or(UNUSUAL)?;
    repack(&mut archive, part, &xml).map_err(|_| UNUSUAL)
}

fn read_part(archive: &mut Archive<'_>, name: &str) -> Option<String> {
    let mut text = String::new();
    archive.by_name(name).ok()?.read_to_string(&mut text).ok()?;
    Some(text)
}

/// Each sheet's title, and its part of the archive.
fn sheet_parts(archive: &mut Archive<'_>) -> Option<Vec<(String, String)>> {
    let (workbook, links) = (read_part(archive, "xl/workbook.xml")?, read_part(archive, "xl/_rels/workbook.xml.rels")?);
    let part = |sheet: Tag<'_>| {
        let id = sheet.attribute("id")?;
        let target = tags(&links).find(|link| link.attribute("Id").as_ref() == Some(&id))?.attribute("Target")?;
        Some((sheet.attribute("name")?, target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from)))
    };
    tags(&workbook).filter(|tag| tag.name() == "sheet").map(part).collect()
}

fn with_cell(xml: &str, at: (u32, u32), value: &Written) -> Option<String> {
    let (name, number) = (cell_name(at.0, at.1), (at.0 + 1).to_string());
    let row = tags(xml).find(|tag| tag.name() == "row" && tag.attribute("r").as_ref() == Some(&number))?;
    let content = &xml[row.range.end..row.closing(xml)?.start];
    // Within a row, a longer name is a later one.
    let is_reached = |own: String| (own.len(), own.as_str()) >= (name.len(), name.as_str());
    let next = tags(content).find(|tag| tag.name() == "c" && tag.attribute("r").is_some_and(is_reached));
    let (range, style) = match next {
        Some(cell) if cell.attribute("r")? == name => {
            (cell.range.start..cell.closing(content)?.end, cell.attribute("s"))
        }
        Some(later) => (later.range.start..later.range.start, None),
        None => (content.len()..content.len(), None),
    };

    let qualified = row.start.name();
    let prefix = qualified.as_ref().strip_suffix("row")?;
    let plain = |digits: &str| format!("<{prefix}v>{digits}</{prefix}v>");
    let (kind, inner) = match value {
        Written::Number(text) => {
            let numeral = Numeral::read(text, Mark::Point)?;
            ("n", plain(&numeral.shifted(if numeral.is_percent { -2 } else { 0 })))
        }
        Written::Truth(truth) => ("b", plain(if *truth { "1" } else { "0" })),
        Written::Text(text) => {
            ("inlineStr", format!("<{prefix}is><{prefix}t>{}</{prefix}t></{prefix}is>", escape(text)))
        }
    };
    let style = style.map_or(String::new(), |style| format!(" s=\"{}\"", escape(&style)));
    let [before, after] = [&xml[..row.range.end + range.start], &xml[row.range.end + range.end..]];
    Some(format!("{before}<{prefix}c r=\"{name}\"{style} t=\"{kind}\">{inner}</{prefix}c>{after}"))
}

fn repack(archive: &mut Archive<'_>, part: &str, xml: &str) -> zip::result::ZipResult<Vec<u8>> {
    let (changed, mut writer) = (archive.index_for_name(part), ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..archive.len() {
        if Some(index) == changed {
            writer.start_file(part, SimpleFileOptions::default())?;
            writer.write_all(xml.as_bytes())?;
        } else {
            writer.raw_copy_file(archive.by_index_raw(index)?)?;
        }
    }
    Ok(writer.finish()?.into_inner())
}

/// An opening tag, and where it is.
struct Tag<'a> {
    start: BytesStart<'a>,
    range: Range<usize>,
}

fn tags(xml: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    std::iter::from_fn(move || {
        loop {
            let offset = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::Start(start) | Event::Empty(start) => {
                    return Some(Tag { start, range: offset..reader.buffer_position() as usize });
                }
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

impl Tag<'_> {
    fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    fn attribute(&self, name: &str) -> Option<String> {
        let attribute = self.start.attributes().flatten().find(|it| it.key.local_name().into_inner() == name)?;
        Some(unescape(&attribute.value).ok()?.into())
    }

    /// Where its closing tag is. Rows and cells do not nest.
    fn closing(&self, xml: &str) -> Option<Range<usize>> {
        if xml[self.range.clone()].ends_with("/>") {
            return Some(self.range.end..self.range.end);
        }
        let tag = format!("</{}>", self.start.name().as_ref());
        xml[self.range.end..].find(&tag).map(|at| self.range.end + at..self.range.end + at + tag.len())
    }
}
