//! XLSX files: samples that other programs wrote, and small ones made here.

use crate::{including, means, refused_at};
use fracas_content::{Loader, limits};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use std::io::{Cursor, Read, Write};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const OPENPYXL: &[u8] = include_bytes!("samples/openpyxl.xlsx");
const LIBREOFFICE: &[u8] = include_bytes!("samples/libreoffice.xlsx");

const UNITS: &str = "
units.knight = { max_health = 1200, attack_damage = 12.5, crit_chance = 0.15, flying = false, tags = ['heavy', 'human'] }
units.'élan' = { max_health = 600, attack_damage = 0.3, crit_chance = 0.025, flying = true }
";
const ITEMS: &str = "items.boots.modifiers.move_speed.percent = 30";

/// Cells that parse as numbers are numbers.
fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    for (title, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*title).unwrap();
        for (row, cells) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(cells.split(',')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number),
                    Err(_) => sheet.write(row, column, cell),
                }
                .unwrap();
            }
        }
    }
    workbook
}

fn sheets(sheets: &[(&str, &str)]) -> Vec<u8> {
    workbook(sheets).save_to_buffer().unwrap()
}

fn units(rows: &str, change: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = workbook(&[("Units", rows)]);
    change(workbook.worksheet_from_index(0).unwrap()).unwrap();
    workbook.save_to_buffer().unwrap()
}

fn formatted(key: &str, number: f64, code: &str) -> Vec<u8> {
    units(&format!("name,{key}\nox"), |sheet| {
        sheet.write_with_format(1, 1, number, &Format::new().set_num_format(code))
    })
}

fn parts(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut part, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut content).unwrap();
        (String::from_utf8(part.name_raw().into()).unwrap(), content)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

fn packed(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn the_files_of_other_programs_are_read() {
    means("game.xlsx", OPENPYXL, &format!("{UNITS}{ITEMS}"));
    means("game.xlsx", LIBREOFFICE, &format!("{UNITS}{ITEMS}"));
    means("units.csv", include_bytes!("samples/libreoffice-german.csv"), UNITS);
    let file = including("game.xlsx", LIBREOFFICE).unwrap();
    assert_eq!(
        Loader::new().load_bundle(&file.to_bundle()).unwrap().content().fingerprint(),
        file.content().fingerprint()
    );
}

#[test]
fn a_formula_needs_a_result() {
    refused_at(
        "game.xlsx",
        include_bytes!("samples/openpyxl-formula.xlsx"),
        "Units!B5",
        "no result for this cell's formula",
    );
    let formula = |header: &str, result: &str| {
        units(&format!("name,{header}\nox"), |sheet| {
            Ok(sheet.write_formula(1, 1, "=2*3")?.set_formula_result(1, 1, result))
        })
    };
    means("game.xlsx", formula("armor", "6"), "units.ox.armor = 6");
    refused_at("game.xlsx", formula("armor", "0"), "Units!B2", "┌─ game.xlsx, sheet Units, cell B2");
    refused_at("game.xlsx", formula("armor", "#DIV/0!"), "Units!B2", "an error of the spreadsheet");
    means("game.xlsx", formula("# DPS", "#DIV/0!"), "units.ox = {}");
}

#[test]
fn a_format_matters_only_for_percentages_and_dates() {
    means("game.xlsx", formatted("armor", 1.125, "#,##0"), "units.ox.armor = 1.125");
    means("game.xlsx", formatted("crit_chance", 0.07, "0.0%"), "units.ox.crit_chance = 0.07");
    means("game.xlsx", formatted("modifiers.armor.percent", -0.07, "0%"), "units.ox.modifiers.armor.percent = -7");
    means("game.xlsx", formatted("modifiers.armor.percent", 7.0, "0\"%\""), "units.ox.modifiers.armor.percent = 7");
    refused_at("game.xlsx", formatted("armor", 46_143.0, "d-mmm"), "Units!B2", "a date");
    refused_at("game.xlsx", sheets(&[("Rules", "name,value\nseed,12345678901234567")]), "Rules!B2", "15 digits");
}

#[test]
fn a_merged_cell_counts_in_each_row() {
    let bytes = units("name,extends\nbase\n\nox\ncow", |sheet| {
        sheet.merge_range(2, 0, 2, 1, "Cattle", &Format::new())?.merge_range(3, 1, 4, 1, "base", &Format::new())
    });
    means("game.xlsx", bytes, "units = { base = {}, ox.extends = 'base', cow.extends = 'base' }");
}

#[test]
fn a_sheets_name_or_the_files_says_the_table() {
    let (ox, cow, both) = ("name,armor\nox,1", "name,armor\ncow,2", "units = { ox.armor = 1, cow.armor = 2 }");
    means("game.xlsx", sheets(&[("Read me", "Hello"), ("Wild units", ox), ("Tame units", cow), ("Items", "")]), both);
    means("units.xlsx", sheets(&[("Sheet1", ox), ("Sheet2", cow), ("People", "name,phone\nx,1")]), both);
    means("game.xlsx", sheets(&[("Units", ox), ("#Units", cow), ("Unit ideas", "A dragon")]), "units.ox.armor = 1");
    refused_at("game.xlsx", sheets(&[("Units", ox), ("Roster", cow)]), "Roster!A1", "does not say which table");
    refused_at(
        "game.xlsx",
        sheets(&[("Units", ox), ("Units (old)", ox)]),
        "Units (old)!B2",
        "first in game.xlsx, sheet Units, cell B2",
    );
    refused_at("game.xlsx", sheets(&[("Sheet1", "")]), "", "holds no table");
}

#[test]
fn size_is_bounded() {
    means(
        "game.xlsx",
        units("name,armor\nox,1", |sheet| sheet.write(1_048_575, 16_383, "stray")),
        "units.ox.armor = 1",
    );
    let merged = units("name,armor\nox,1", |sheet| sheet.write(1_048_575, 0, "cow"));
    let mut merged = parts(&merged);
    let (_, xml) = merged.iter_mut().find(|(name, _)| name.ends_with("sheet1.xml")).unwrap();
    let region = "</sheetData><mergeCells><mergeCell ref=\"B2:XFD1048576\"/></mergeCells>";
    *xml = String::from_utf8_lossy(xml).replace("</sheetData>", region).into();
    refused_at("game.xlsx", packed(&merged), "", "at most 1000000 cells");

    let mut bomb = parts(OPENPYXL);
    bomb.push(("xl/more.xml".into(), vec![b' '; limits::UNPACKED_BYTES]));
    refused_at("game.xlsx", packed(&bomb), "", "unpack to at most 64 MiB");
}

#[test]
fn no_damage_makes_it_panic() {
    refused_at("game.xlsx", &OPENPYXL[..OPENPYXL.len() / 2], "", "cannot be read as a workbook");
    refused_at("game.ods", packed(&[("content.xml".into(), Vec::new())]), "", "save it as .xlsx");
    let sound = parts(OPENPYXL);
    let sheet = sound.iter().position(|(name, _)| name.ends_with("sheet1.xml")).unwrap();
    for at in (0..sound[sheet].1.len()).filter(|&at| sound[sheet].1[at].is_ascii_digit()) {
        let mut parts = sound.clone();
        parts[sheet].1.splice(at..=at, ["0", "99999999999", "ZZZZZZZZ1"][at % 3].bytes());
        let _ = including("game.xlsx", packed(&parts)).map_err(|error| error.to_string());
    }
}

#[test]
fn an_edit_changes_one_cell_and_copies_the_rest() {
    let assignments =
        ["units.knight.max_health=900", "units.knight.crit_chance=0.2", "items.boots.modifiers.move_speed.percent=35"];
    let edit = including("game.xlsx", OPENPYXL).unwrap().edit(&assignments).unwrap();
    let after = edit.files().next().unwrap().1;
    means(
        "game.xlsx",
        after,
        &format!("{UNITS}{ITEMS}").replace("1200", "900").replace("0.15", "0.2").replace("= 30", "= 35"),
    );
    assert!(edit.diff().contains("+Units, row 4: knight | 900 | 12.5 | 20% |"), "{}", edit.diff());
    let changed = parts(OPENPYXL).into_iter().zip(parts(after)).filter(|(before, after)| before != after);
    assert_eq!(
        changed.map(|((name, _), _)| name).collect::<Vec<_>>(),
        ["xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml"]
    );

    let edit = including("game.xlsx", sheets(&[("Units", "name,armor,radius\nox,,1")]))
        .unwrap()
        .edit(&["units.ox.armor=8"])
        .unwrap();
    means("game.xlsx", edit.files().next().unwrap().1, "units.ox = { armor = 8, radius = 1 }");
}

#[test]
fn an_edit_that_would_lose_something_says_what_to_type() {
    let refusal =
        |bytes, assignment| including("game.xlsx", bytes).unwrap().edit(&[assignment]).unwrap_err().to_string();
    let found = refusal(LIBREOFFICE, "units.knight.crit_chance=0.2");
    assert!(
        found.contains("has formulas") && found.ends_with("type 20% in cell D4 of sheet Units of game.xlsx"),
        "{found}"
    );
    let found = refusal(OPENPYXL, "units.knight.armor=8");
    assert!(found.contains("type armor in cell H3 and 8 in cell H4"), "{found}");
}
