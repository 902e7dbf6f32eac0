//! What one cell means.

use crate::{means, refused_at};

fn sheet(header: &str, cell: &str) -> String {
    format!("name\t{header}\nox\t\"{}\"", cell.replace('"', "\"\""))
}

#[track_caller]
fn reads(header: &str, cell: &str, toml: &str) {
    means("units.tsv", sheet(header, cell), &format!("units.ox = {{ {toml} }}"));
}

#[track_caller]
fn refuses(header: &str, cell: &str, words: &str) {
    refused_at("units.tsv", sheet(header, cell), "B2", words);
}

#[test]
fn numbers_are_read_as_any_country_writes_them() {
    for text in [
        "1234.5",
        "1234,5",
        "1,234.50",
        "1.234,5",
        "1 234,5",
        "1\u{202f}234,5",
        "1’234.5",
        "+1.2345E+03",
        "１２３４．５",
    ] {
        reads("armor", text, "armor = 1234.5");
    }
    for (text, number) in [("1,234,567", "1234567"), ("12,34,567", "1234567"), ("0,125", "0.125"), ("−.5", "-0.5")] {
        reads("armor", text, &format!("armor = {number}"));
    }
    reads("armor", "0.30000000000000004", "armor = 0.3");
    reads("armor", "=\"007\"", "armor = 7");
    reads("attack_interval", "1/6", "attack_interval = '1/6'");
    reads("armor", "–", "");
}

#[test]
fn three_digits_after_a_mark_need_another_number_to_tell() {
    let units = |separator: &str, first: &str, second: &str| {
        format!("name{separator}armor\na{separator}\"{first}\"\nb{separator}\"{second}\"")
    };
    for (separator, first, second, meant) in [
        (",", "1.125", "2", Some("1.125")),
        (",", "1,125", "2.5", Some("1125")),
        (",", "1,125", "2,5", Some("1.125")),
        (";", "1,125", "2,5", Some("1.125")),
        (";", "1.125", "2,5", Some("1125")),
        (";", "1.125", "2.5", Some("1.125")),
        (",", "1,200", "80", Some("1200")),
        (";", "1.200", "80", Some("1200")),
        (",", "1.200", "80", Some("1.2")),
        (",", "1,125", "80", None),
        (",", "1,125", "2", None),
        (",", "1.125", "2,5", None),
        (";", "1.125", "2", None),
        (";", "1,125", "2", None),
        (";", "1,125", "2.5", None),
        ("\t", "1.125", "2", None),
    ] {
        let text = units(separator, first, second);
        match meant {
            Some(meant) => means(
                "units.csv",
                text,
                &format!("units = {{ a.armor = {meant}, b.armor = {} }}", second.replace(',', ".")),
            ),
            None => refused_at("units.csv", text, "B2", "may mean 1.125 or 1125"),
        }
    }
    refuses("armor", "1,125", "write 1,1250 or 1125");
    refuses("armor", "1,200", "write 1,2 or 1200");
}

#[test]
fn a_percentage_goes_by_its_key() {
    reads("crit_chance", "15%", "crit_chance = 0.15");
    reads("crit_chance", "2,5 %", "crit_chance = 0.025");
    reads("pierce", "15%", "Pierce = 0.15");
    reads("modifiers.armor.percent", "-30%", "modifiers.armor.percent = -30");
    reads("modifiers.armor.multiply", "115%", "modifiers.armor.multiply = 1.15");
    reads("modifiers.crit_chance.add", "+5%", "modifiers.crit_chance.add = 0.05");
    refuses("armor", "15%", "this key takes none");
    refuses("modifiers.armor.add", "15%", "its key percent");
    refuses("modifiers.armor.multiply", "+15%", "a factor, not a change");
    refuses("focus", "120%", "write 120 or 1.2");
}

#[test]
fn a_header_may_give_the_unit() {
    reads("Crit Chance (%)", "15", "crit_chance = 0.15");
    reads("Crit Chance %", "15%", "crit_chance = 0.15");
    reads("Attack Interval [ms]", "1500", "attack_interval = 1.5");
    reads("Attack Interval (ticks)", "12", "attack_interval = '12 ticks'");
    reads("Move Speed (m/s)", "3", "move_speed = 3");
    means(
        "units.csv",
        "name,crit_chance,attack_interval\n,%,s\nox,15,2",
        "units.ox = { crit_chance = 0.15, attack_interval = 2 }",
    );
    refuses("Crit Chance (%)", "0.15", "write 0.15% or 15%");
    refuses("Attack Interval (frames)", "12", "use s, ms, ticks");
    refuses("Health Regen (per 5s)", "12", "a unit that Fracas does not read");
}

#[test]
fn what_would_pass_as_a_formula_is_refused() {
    for date in ["2026-01-06", "1/6/26", "01.02.2026", "1-Feb", "01. Mai", "Jan-25", "1:30", "2026-01-06 00:00:00"] {
        refuses("modifiers.armor.add", date, "a date or a time of day");
    }
    for error in ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "Err:502"] {
        refuses("tags", error, "an error of the spreadsheet");
    }
    refuses("modifiers.armor.add", "10-15", "a range");
    refuses("modifiers.armor.add", "(5)", "write -5 or 5");
    refuses("modifiers.armor.add", "=B1*2", "not its value");
    refuses("armor", " -   ", "accounting");
    refuses("armor", "NaN", "must be a number");
    refuses("attack_interval", "1.5s", "write 1.5");
    refuses("modifiers.armor.add", "self.helth", "health");
    reads("modifiers.armor.add", "max(1,5) - self.health", "modifiers.armor.add = 'max(1,5) - self.health'");
}

#[test]
fn truths_are_read_in_the_words_of_spreadsheets() {
    for yes in ["TRUE", "True", "WAHR", "VRAI", "yes", "x", "1"] {
        reads("Flying?", yes, "flying = true");
    }
    for no in ["FALSE", "FALSCH", "No", "0"] {
        reads("collides", no, "collides = false");
    }
    refuses("flying", "maybe", "true or false");
    reads("damage_type", "TRUE", "damage_type = 'true'");
    means(
        "effects.csv",
        "name,control,stacking\ndaze,Stun,Refresh",
        "effects.daze = { control = ['stun'], stacking = 'refresh' }",
    );
}

#[test]
fn a_list_needs_no_brackets() {
    for text in [
        "bash, roar",
        "bash;roar",
        "bash | roar",
        "bash\nroar,",
        "[bash, roar]",
        "['bash', \"roar\"]",
        "\"bash\", “roar”",
    ] {
        reads("abilities", text, "abilities = ['bash', 'roar']");
    }
    reads("tags", "king's guard, 2, \"a, b\"", "tags = [\"king's guard\", '2', 'a, b']");
    reads("movement.keep", "1,5; 4", "movement.keep = [1.5, 4]");
    reads("movement.keep", "max(1, 2), 4", "movement.keep = ['max(1, 2)', 4]");
    reads("triggers", "{ on = 'hit', do = [{ heal = 1 }] }", "triggers = [{ on = 'hit', do = [{ heal = 1 }] }]");
    refuses("abilities", "bash, raor", "did you mean \"roar\"");
    refuses("triggers", "[{ on = 'hit'", "TOML");
}
