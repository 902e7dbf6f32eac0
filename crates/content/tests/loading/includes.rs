//! `include`, in memory and on the disk.

use crate::verdict::*;
use fracas_content::Loader;
use fracas_core::Point;
use std::fs;

#[test]
fn tables_merge_lists_are_replaced_and_the_including_file_wins() {
    let loader = with_files(&[
        ("main.toml", "include = ['a.json', 'b.toml']\nrules.tick_rate = 10"),
        ("a.json", r#"{ "rules": { "tick_rate": 20, "seed": 1 }, "arena": { "size": [1, 2] }, "teams": { "a": {} } }"#),
        ("b.toml", "arena.size = [3, 4]\nteams.b = {}"),
    ]);
    let file = loader.load_file("main.toml").unwrap();
    let content = file.content();
    assert_eq!((content.tick_rate(), content.default_seed()), (10, 1));
    assert_eq!((content.arena_size(), content.teams().len()), (Point::new(3, 4), 2));
}

#[test]
fn paths_start_at_the_including_file_and_may_have_backslashes() {
    let loader = with_files(&[
        ("maps/main.toml", r"include = ['..\rosters\all.toml']"),
        ("rosters/all.toml", "include = ['./rules.toml']"),
        ("rosters/rules.toml", "rules.seed = 7"),
    ]);
    assert_eq!(loader.load_file("maps/main.toml").unwrap().content().default_seed(), 7);
    refused(r#"include = ["rosters\new.toml"]"#, &["1:12 this path has a control character | a backslash*"]);
    refused(r#"include = ["rosters\units.toml"]"#, &["1:20 a backslash in quotes starts an escape*"]);
    refused_json(r#"{"include": ["rosters\all.json"]}"#, &["1:22 a backslash in quotes starts an escape*"]);
}

#[test]
fn a_file_included_twice_does_not_undo_what_was_laid_over_it() {
    let loader = with_files(&[
        ("main.toml", "include = ['a.toml', 'b.toml']"),
        ("a.toml", "include = ['base.toml']\nrules.seed = 2"),
        ("b.toml", "include = ['base.toml']"),
        ("base.toml", "rules.seed = 1"),
    ]);
    assert_eq!(loader.load_file("main.toml").unwrap().content().default_seed(), 2);
}

#[test]
fn thirty_diamonds_in_a_row_load_at_once() {
    let mut loader = Loader::new().file("a30", "rules.seed = 5").file("b30", "# nothing");
    for level in 0..30 {
        let text = format!("include = ['a{0}', 'b{0}']", level + 1);
        loader = loader.file(format!("a{level}"), &text).file(format!("b{level}"), &text);
    }
    assert_eq!(loader.load_file("a0").unwrap().content().default_seed(), 5);
}

#[test]
fn a_cycle_is_named_in_full() {
    let loader = with_files(&[("a", "include = ['b']"), ("b", "include = ['c']"), ("c", "\ninclude = ['x/../b']")]);
    failed(loader.load_file("a"), &["c:2:12 files include each other: b → c → b"]);
}

#[test]
fn an_error_names_the_file_that_holds_it() {
    let loader = with_files(&[
        ("main.toml", "include = ['units.toml']\nunits.a.armor = 'x'"),
        ("units.toml", "[units.a]\nradius = -1\n[rules]\narmor_k = 0"),
    ]);
    failed(
        loader.load_file("main.toml"),
        &["main.toml:2:17 armor*", "units.toml:2:10 radius*", "units.toml:4:11 armor_k*"],
    );
}

#[test]
fn a_missing_include_does_not_make_its_names_unknown() {
    let main =
        "include = ['unit.toml']\nteams.a.units = [{ unit = 'x', at = [99, 1], stats = { luck = 1 }, cont = 2 }]";
    failed(
        with_files(&[("main.toml", main), ("units.toml", "")]).load_file("main.toml"),
        &["main.toml:1:12 cannot read unit.toml: there is no such file | did you mean \"units.toml\"?", "*\"count\"?"],
    );
}

#[test]
fn files_on_the_disk_include_each_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("more")).unwrap();
    fs::write(folder.path().join("more/rules.toml"), "rules.seed = 3").unwrap();
    fs::write(folder.path().join("main.toml"), r"include = ['more\rules.toml']").unwrap();
    fs::write(folder.path().join("loop.toml"), "include = ['more/../loop.toml']").unwrap();
    assert_eq!(fracas_content::load_file(folder.path().join("main.toml")).unwrap().default_seed(), 3);
    failed(Loader::new().load_file(folder.path().join("loop.toml")), &["*files include each other*"]);
}

#[test]
fn text_and_files_in_memory_never_read_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("real.toml");
    fs::write(&path, "rules.seed = 3").unwrap();
    refused(&format!("include = ['{}']", path.display()), &["1:12 cannot read* | *not the disk"]);
    failed(Loader::new().file("other", "").load_file(&path), &["cannot read* | *not the disk"]);
    assert_eq!(
        Loader::new().file("r", "rules.seed = 4").load_toml("include = ['r']").unwrap().content().default_seed(),
        4
    );
}

#[test]
fn what_is_not_a_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("duel.toml.txt"), DUEL).unwrap();
    failed(Loader::new().load_file(folder.path()), &["cannot read *: it is a folder, not a file"]);
    let missing = Loader::new().load_file(folder.path().join("duel.toml"));
    failed(missing, &["cannot read *duel.toml: there is no such file | did you mean \"duel.toml.txt\"?"]);
}

#[cfg(unix)]
#[test]
fn an_endless_device_or_a_pipe_is_refused_without_waiting() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe.toml");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for path in [pipe, "/dev/zero".into()] {
        failed(Loader::new().load_file(path), &["cannot read *: it is a device or a pipe, not a file"]);
    }
}
