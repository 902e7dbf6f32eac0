//! Names of files, headers, and rows that are no definitions.

use crate::{including, means, refused_at};
use fracas_content::Loader;

const OX: &str = "units.ox.max_health = 5";

#[test]
fn the_files_name_says_the_table() {
    for name in
        ["Units.CSV", "unit.tsv", "units (2).csv", "orc_units_v3.csv", "UnitStats.csv", "Items and more - Units.csv"]
    {
        means(name, "name,max_health\nox,5", OX);
    }
    means("Damage Types.csv", "name,formula\nTRUE,amount * 2", "damage_types.true.formula = 'amount * 2'");
    refused_at("roster.csv", "name,max_health\nox,5", "A1", "as in units.csv");
    refused_at("roster.csv", "a,b", "", "roster.csv holds no table");
}

#[test]
fn a_header_is_found_in_any_spelling() {
    for header in
        ["Name,Max Health", "NAME,MAX_HEALTH", "Unit,maxHealth", "Unit Name:,Max. Health", " name ,max-health "]
    {
        means("units.csv", format!("{header}\nox,5"), OX);
    }
    means(
        "items.csv",
        "name,Modifiers.Max Health.Add,modifiers.PIERCE.add\nhat,5,1",
        "items.hat.modifiers = { max_health.add = 5, Pierce.add = 1 }",
    );
    refused_at("units.csv", "name,Max Helth\nox,5\ncow,6", "B1", "did you mean \"max_health\"?");
    refused_at("units.csv", "name,DPS\nox,5", "B1", "start a header with #");
    refused_at("units.csv", "name,armor,Armor\nox,5,6", "C1", "given twice, first in B1");
    refused_at("units.csv", "Title\nid,armor\nox,5", "A2", "no column called \"name\"");
}

#[test]
fn a_header_may_name_a_stat_that_a_later_sheet_declares() {
    let loader = Loader::new().file("units.csv", "name,Gold Cost\nox,3").file("stats.csv", "Stat,Default\ngold_cost,1");
    let file = loader.load_toml("include = ['units.csv', 'stats.csv']").unwrap();
    let meant = fracas_content::load_toml("stats.gold_cost = 1\nunits.ox.gold_cost = 3").unwrap();
    assert_eq!(file.content().fingerprint(), meant.fingerprint());
}

#[test]
fn titles_notes_and_totals_are_left_out() {
    for text in [
        "Our units\nName,Spring patch\n\nname,max_health\n\nox,5\n\nAll values are provisional.",
        ",,\n,name,max_health\n1,ox,5\n,Total,5",
        ",name,,max_health,Notes,# DPS,unused,\n0,ox,,5,slow,#DIV/0!,,see below",
        "name,max_health\n# cow,7\n--- Beasts ---\nname,max_health\nox,5\n,(per unit)",
        "name,max_health,flying,tags\n,Most health,,labels\nox,5\n,0,FALSE,#N/A",
        "```csv\nname,max_health\nox,5\n```",
    ] {
        means("units.csv", text, OX);
    }
    means(
        "units.csv",
        "name,max_health\nox,5\ndummy\n\"\"\"Total\"\"\",1",
        "units = { ox.max_health = 5, dummy = {}, Total.max_health = 1 }",
    );
}

#[test]
fn no_value_is_dropped_in_silence() {
    refused_at("units.csv", "name,armor\nox,5\n,6", "B3", "write one in A3");
    refused_at("units.csv", "name,abilities\nox,bash\n,roar", "B3", "has no name");
    refused_at("abilities.csv", "name,cooldown\nBash,1", "A2", "is spelt \"bash\" in another file");
    refused_at("units.csv", "name,,armor\nox,5,6\ncow,5,6", "B2", "no header in B1");
    refused_at("units.csv", "name,tags,\nox,big,slow", "C2", "no header in C1");
    refused_at("units.csv", "name,armor\nox,5\nox,6", "A3", "given twice, first in A2");
    refused_at("units.csv", "name,armor\n#REF!,5", "A2", "an error of the spreadsheet");
    refused_at("items.csv", "name,modifiers,modifiers.armor.add\nhat,{},5", "C2", "given twice, first in B2");
    refused_at("stats.csv", "name,value\nluck,", "A2", "no value");
}

#[test]
fn dotted_headers_reach_into_tables_and_lists() {
    means(
        "abilities.csv",
        "name,cost.Mana,cost.rage,do.0.damage,do[0].to.within,do.1,do.2.apply.duration\nzap,5,2,\"1,5\",3,,2",
        "abilities.zap = { cost = { mana = 5, rage = 2 }, do = [{ damage = 1.5, to.within = 3 }, { apply.duration = 2 }] }",
    );
    refused_at("units.csv", "name,aura.to,aura.effect.duration\nox,self,-1", "C2", "duration");
    refused_at("abilities.csv", "name,cooldown\nzap,1", "A2", "do");
}

#[test]
fn settings_values_and_lists_have_sheets_too() {
    means(
        "rules.csv",
        "Setting,Value,Notes\nTick Rate,60,smooth\nTime Limit (ms),1500\nrng,",
        "rules = { tick_rate = 60, time_limit = 1.5 }",
    );
    means("arena.csv", "name;value\nsize;40,5; 20".replace("40,5; 20", "\"40,5; 20\""), "arena.size = [40.5, 20]");
    means("selectors.csv", "name,value,within\nme,self,\nnear,,3", "selectors = { me = 'self', near.within = 3 }");
    means(
        "commands.csv",
        "Script\ntick,do\n5,pause\n9,resume",
        "commands = [{ tick = 5, do = 'pause' }, { tick = 9, do = 'resume' }]",
    );
    refused_at("rules.csv", "name,value\ntick_rat,60", "A2", "did you mean \"tick_rate\"?");
    assert!(including("units.csv", "name,armor").is_ok());
}
