//! Separators, encodings and quotes.

use crate::{including, means, refused_at};
use fracas_content::{Loader, limits};

const CLEAN: &str = "name,max_health,attack_damage,tags\nélan,1200,12.5,\"a, b\"\nox,80,9,\n";
const MEANT: &str = "units.'élan' = { max_health = 1200, attack_damage = 12.5, tags = ['a', 'b'] }
units.ox = { max_health = 80, attack_damage = 9 }";

#[test]
fn any_separator_and_line_end_is_read() {
    for text in [
        CLEAN,
        "name;max_health;attack_damage;tags\nélan;1200;12,5;a, b\nox;80;9;",
        "name\tmax_health\tattack_damage\ttags\nélan\t1200\t12,5\ta, b\nox\t80\t9\n",
        "name|max_health|attack_damage|tags\nélan|1200|12.5|a, b\nox|80|9|\n",
        "sep=:\nname:max_health:attack_damage:tags\nélan:1200:12.5:a, b\nox:80:9:\n",
        "\"sep=;\"\nname;max_health;attack_damage;tags\nélan;1.200;12,5;\"a; b\"\nox;80;9;\n",
        "name, max_health, attack_damage, tags\nélan , 1200, 12.5,  \"a, b\" \nox, 80, 9, \n",
        "\"name\",\"max_health\",\"attack_damage\",\"tags\"\n\"élan\",\"1200\",\"12.5\",\"a\nb\"\n\"ox\",\"80\",\"9\",\"\"",
        "name,max_health,attack_damage,tags\nélan,1200,12.5,\"a, b\",\nox,80,9,,\n,,,\n  \n\x1a",
        "Stats, as of today, for all, final\nname;max_health;attack_damage;tags\nélan;1200;12,5;a, b\nox;80;9",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            means("units.csv", text.replace('\n', line_end), MEANT);
        }
    }
}

#[test]
fn the_encodings_of_spreadsheets_are_read() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{CLEAN}");
    means("units.csv", &marked, MEANT);
    means("units.csv", utf16(&marked, u16::to_be_bytes), MEANT);
    means("units.csv", utf16(CLEAN, u16::to_le_bytes), MEANT);
    means("units.txt", utf16(&marked.replace(',', "\t").replace("a\t", "a,"), u16::to_le_bytes), MEANT);
    means("units.csv", CLEAN.chars().map(|letter| letter as u8).collect::<Vec<_>>(), MEANT);
    means("units.csv", b"name,armor\n\x9cuf,1", "units.'œuf'.armor = 1");
    means("units.txt", "units.ox.armor\t= 1", "units.ox.armor = 1");
}

#[test]
fn another_code_page_is_refused_unless_only_notes_are_in_it() {
    refused_at("units.csv", b"name,armor\n\xe2\xee\xeb\xea,1", "A2", "CSV UTF-8");
    for old_mac_or_dos in [b"name,armor\nf\x8ee,1", b"name,armor\nf\x82e,1"] {
        refused_at("units.csv", old_mac_or_dos, "A2", "CSV UTF-8");
    }
    means("units.csv", b"name,armor,notes\nox,1,\xe2\xee\xeb\xea", "units.ox.armor = 1");
    refused_at("units.csv", b"\xef\xbb\xbfname,armor\n\xe9lan,1", "", "in line 2");
}

#[test]
fn a_cell_is_named_as_a_spreadsheet_shows_it() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "sep=;\n\nTitle\nname;notes;armor\n\n\nox;\"two\nlines\";1\ncow;;much\n".replace('\n', line_end);
        refused_at("units.csv", text, "C7", "┌─ units.csv, cell C7");
    }
    refused_at("units.csv", format!("name{0}armor\nox{0}x", ",".repeat(27)), "AB2", "armor must be a number");
}

#[test]
fn a_stray_quote_or_comma_swallows_nothing() {
    refused_at("units.csv", "name,armor,notes\nox,1,\"big\ncow,2,", "", "never closed, in cell C2");
    refused_at("units.csv", "name,armor,notes\nox,1,\"big\ncow,2,\"a, b\"\n", "", "never closed, in cell C2");
    means(
        "units.csv",
        "name,armor,notes\nox,1,5\" horns\ncow,2,\"big\" one",
        "units = { ox.armor = 1, cow.armor = 2 }",
    );
    refused_at("units.csv", "name,armor\nox,1,5", "C2", "more cells than the header");
    refused_at("units.csv", "name,tags\nox,big,slow", "C2", "more cells than the header");
    refused_at("units.csv", "name,armor,radius\ncow,1,\nox,1,5,", "B3", "more commas than the others");
}

#[test]
fn other_files_are_refused_with_their_cure() {
    refused_at("units.csv", ",,\n", "", "units.csv is empty");
    refused_at("units.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "", "old format, or has a password");
    means("units.xlsx", CLEAN, MEANT);
}

#[test]
fn a_sheet_merges_takes_overrides_and_travels_in_a_bundle() {
    let loader = Loader::new()
        .file("base.toml", "units.ox = { armor = 1, radius = 2, tags = ['old'] }")
        .file("data/units.csv", "name,armor,radius,max_health,tags\nox,5,,70,\"..., new\"")
        .file("a.toml", "include = ['base.toml', 'data/units.csv']\nunits.ox.max_health = 90");
    let file = loader.set("units.ox.resistance=3").load_file("a.toml").unwrap();
    let meant = "units.ox = { armor = 5, radius = 2, max_health = 90, resistance = 3, tags = ['old', 'new'] }";
    let meant = fracas_content::load_toml(meant).unwrap().fingerprint();
    assert_eq!(file.content().fingerprint(), meant);
    assert_eq!(Loader::new().load_bundle(&file.to_bundle()).unwrap().content().fingerprint(), meant);
    assert!(file.files().any(|path| path.ends_with("data/units.csv")));
}

#[test]
fn a_warning_names_its_cell() {
    let loader = Loader::new().file("units.csv", "name,attack_damage,move_speed,lifesteal\nox,1,1,15");
    let teams = "teams.a.units = [{ unit = 'ox', at = [4, 4] }]\nteams.b.units = [{ unit = 'ox', at = [9, 9] }]";
    let warnings = loader.load_toml(&format!("include = ['units.csv']\n{teams}")).unwrap().warnings();
    assert_eq!(warnings.iter().map(|warning| warning.cell().unwrap()).collect::<Vec<_>>(), ["D2"]);
}

#[test]
fn too_many_cells_are_refused() {
    refused_at("units.csv", "1,".repeat(limits::CELLS + 1), "", "at most 1000000 cells");
}

#[test]
fn no_damage_makes_it_panic() {
    let text = "sep=;\nName;Tags;Crit Chance (%);do.0;modifiers.\"a\".add;movement.path\né;'a', [b];1.200,5;{ a = 1 };-;[[1, 2]]\n";
    for at in 0..text.len() {
        let _ = including("units.csv", &text.as_bytes()[..at]);
        for byte in *b"\"\r;.[\xff\0" {
            let mut bytes = text.as_bytes().to_vec();
            bytes[at] = byte;
            let _ = including("units.csv", bytes).map_err(|error| error.to_string());
        }
    }
}
