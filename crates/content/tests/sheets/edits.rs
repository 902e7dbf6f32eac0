//! Assignments written into CSV files.

use crate::including;
use crate::verdict::sides;

fn edited(name: &str, bytes: &[u8], assignment: &str) -> Vec<u8> {
    including(name, bytes).unwrap().edit(&[assignment]).unwrap().files().next().unwrap().1.into()
}

/// `‹old|new›` marks what the assignment changes.
#[track_caller]
fn edits(name: &str, marked: &str, assignment: &str) {
    let [before, after] = sides(marked);
    assert_eq!(String::from_utf8(edited(name, before.as_bytes(), assignment)).unwrap(), after);
}

#[test]
fn a_cell_changes_in_the_manner_of_its_file() {
    for marked in [
        "Title\r\n\r\nname, Armor, notes\r\nox, ‹5|8.5›, \"a,\nb\"\r\n",
        "\u{feff}sep=;\nname;armor\nox;‹5|8,5›",
        "name;armor;radius\nox;‹5|8.5›;0.5\n",
        "name,armor,radius\nox,‹5|\"8,5\"›,\"0,5\"\n",
        "name\tarmor\n\"ox\"\t\"‹5|8.5›\"\n",
    ] {
        edits("units.csv", marked, "units.ox.armor=8.5");
    }
    edits("units.csv", "name;armor\nox;‹5|1,1250›", "units.ox.armor=1.125");
    edits("units.csv", "name;armor;max_health\nox;‹1,5|2,0›;1.200", "units.ox.armor=2");
    edits("units.csv", "name,crit_chance\nox,‹15%|20%›", "units.ox.crit_chance=0.2");
    edits("units.csv", "name,Crit Chance (%)\nox,‹15|20›", "units.ox.crit_chance=0.2");
    edits("units.csv", "name,attack_interval (ms)\nox,‹900|1500›", "units.ox.attack_interval=1.5");
    edits("items.csv", "name,modifiers.armor.percent\nhat,‹15%|20%›", "items.hat.modifiers.armor.percent=20");
    edits("items.csv", "name,modifiers.armor.add\nhat,‹1|'-self.health›", "items.hat.modifiers.armor.add=-self.health");
}

#[test]
fn a_value_changes_within_a_cell() {
    edits(
        "abilities.csv",
        "name,do\nzap,\"[{ damage = ‹5|8›, type = \"\"magic\"\" }]\"",
        "abilities.zap.do.0.damage=8",
    );
    edits("abilities.csv", "name,do\nzap,\"[{‹| delay = 1,› damage = 5 }]\"", "abilities.zap.do.0.delay=1");
    edits("arena.csv", "name,value\nsize,\"40, ‹20|30›\"", "arena.size.1=30");
}

#[test]
fn a_value_that_was_left_out_gets_its_cell() {
    edits("units.csv", "name,armor,radius\nox,‹|8›,1\n", "units.ox.armor=8");
    edits("units.csv", "name,radius,armor\nox‹|,,8›\ncow,1,1", "units.ox.armor=8");
    edits("units.csv", "name,radius‹|,armor›\nox,1‹|,8›\ncow,2‹|,›\n", "units.ox.armor=8");
    edits("rules.csv", "name,value\r\nseed,1‹|\r\narmor_k,50›\r\n", "rules.armor_k=50");
    edits("rules.csv", "name,value\nArmor K,‹|50›\nseed,1", "rules.armor_k=50");
}

#[test]
fn the_encoding_stays() {
    assert_eq!(edited("units.csv", b"name,armor\n\xe9lan,5", "units.élan.armor=8"), b"name,armor\n\xe9lan,8");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(
        edited("units.txt", &utf16("\u{feff}name\tarmor\r\nox\t5\r\n"), "units.ox.armor=10"),
        utf16("\u{feff}name\tarmor\r\nox\t10\r\n")
    );
}
