//! Keeps `README.md`, `docs/` and `examples/` true. Each page is read from the top, in a scratch folder of its own
//! that holds a copy of `examples/`.
//!
//! - In a `console` block, each `$ fracas ...` or `$ cargo run --release -- ...` goes to a shell, and both streams
//!   together must be the text under it. With no text under it, it only has to succeed. Other programs are not run.
//! - A `toml` or `json` block that holds a battle file must load, and its `[[expect]]` blocks must hold. If its first
//!   line is a comment such as `# duel.toml`, it is saved under that name, for the rest of the page to use. So is a
//!   `csv` block.
//!
//! `UPDATE_PAGES=1 cargo test -p fracas-cli pages` rewrites the output that the pages show.

use crate::desk::{DRILL, Desk, files_in};
use std::path::{Path, PathBuf};
use std::{env, fs};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn the_pages_show_what_happens() {
    let mut pages = files_in(&root().join("docs"), "md");
    assert!(!pages.is_empty());
    pages.extend(Some(root().join("README.md")).filter(|readme| readme.exists()));
    for page in pages {
        let (name, text) = (page.file_name().unwrap().display().to_string(), fs::read_to_string(&page).unwrap());
        let actual = replay_page(&name, &text);
        if actual != text && env::var_os("UPDATE_PAGES").is_some() {
            fs::write(&page, actual).unwrap();
        } else if let Some((index, (shown, found))) = first_difference(&text, &actual) {
            panic!("{name}:{} shows\n{shown}\nbut the output is\n{found}\nUPDATE_PAGES=1 rewrites it", index + 1);
        }
    }
}

#[test]
fn the_examples_load_and_hold() {
    let desk = desk_with_examples();
    for folder in ["examples", "examples/lanternkeep", "examples/rockpool"] {
        for example in files_in(&desk.path(folder), "toml") {
            verify_battle(&desk, &format!("{folder}/{}", example.file_name().unwrap().display()));
        }
    }
}

#[test]
fn stale_output_is_noticed_and_a_speed_is_not_compared() {
    let page = |output: &str| format!("```console\n$ fracas new\n$ fracas check battle.toml\n{output}```\n");
    assert_eq!(replay_page("page", &page("stale\n")), page("battle.toml: ok\n"));
    let timed = page("battle.toml: ok\ntook 9.99 s on 1 thread: 1 battles and 1 unit-ticks a second\n\n");
    assert_eq!(replay_page("page", &timed), timed);
}

#[test]
#[should_panic(expected = "wanted 1, found 271")]
fn a_wrong_battle_on_a_page_is_noticed() {
    replay_page("page", &format!("```toml\n{DRILL}[[expect]]\nticks = 1\n```\n"));
}

fn first_difference<'a>(a: &'a str, b: &'a str) -> Option<(usize, (&'a str, &'a str))> {
    let lines = |text: &'a str| text.lines().chain(["(the end)"]);
    lines(a).zip(lines(b)).enumerate().find(|(_, (a, b))| a != b)
}

fn desk_with_examples() -> Desk {
    fn copy(desk: Desk, path: PathBuf) -> Desk {
        match fs::read_dir(root().join(&path)) {
            Ok(entries) => entries.map(|entry| path.join(entry.unwrap().file_name())).fold(desk, copy),
            Err(_) if root().join(&path).exists() => desk.with(&path, fs::read(root().join(&path)).unwrap()),
            Err(_) => desk,
        }
    }
    copy(Desk::new(), "examples".into())
}

/// The page, with the output that its commands really give.
fn replay_page(name: &str, text: &str) -> String {
    let (mut desk, mut page) = (desk_with_examples(), String::new());
    let mut lines = text.lines().enumerate();
    while let Some((index, line)) = lines.next() {
        page += &format!("{line}\n");
        let Some(language) = line.strip_prefix("```") else { continue };
        let block = lines.by_ref().map(|(_, line)| line).take_while(|line| *line != "```");
        let mut block: String = block.map(|line| format!("{line}\n")).collect();
        if language == "console" {
            block = replay_console(&desk, &block);
        } else if let Some(file) = given_name(&block).filter(|_| language == "csv") {
            desk = desk.with(file, &block);
        } else if is_battle(language, &block) {
            let file = given_name(&block).map_or_else(|| format!("{name}-line-{}.{language}", index + 1), String::from);
            desk = desk.with(&file, &block);
            verify_battle(&desk, &file);
        }
        page += &format!("{block}```\n");
    }
    page
}

/// Cargo's manifests and the JSON that commands print are not.
fn is_battle(language: &str, block: &str) -> bool {
    match language {
        "toml" => !block.contains("dependencies]") && !block.contains("[profile."),
        "json" => ["\"teams\"", "\"include\""].iter().any(|key| block.contains(key)),
        _ => false,
    }
}

fn given_name(block: &str) -> Option<&str> {
    let (mark, name) = block.lines().next()?.split_once(' ')?;
    (matches!(mark, "#" | "//")
        && !name.contains(' ')
        && [".toml", ".json", ".csv"].iter().any(|end| name.ends_with(end)))
    .then_some(name)
}

fn verify_battle(desk: &Desk, file: &str) {
    let loaded = fracas::Loader::new().load_file(desk.path(file)).unwrap();
    if !loaded.expectations().is_empty() {
        desk.fracas(&format!("test {file}")).exits(0);
    }
}

fn replay_console(desk: &Desk, block: &str) -> String {
    let lines: Vec<_> = block.lines().collect();
    let exchanges = lines.chunk_by(|_, next| !next.starts_with("$ "));
    exchanges.flat_map(|exchange| replay_exchange(desk, exchange)).map(|line| line + "\n").collect()
}

/// A command, and the lines shown under it.
fn replay_exchange(desk: &Desk, exchange: &[&str]) -> Vec<String> {
    let as_shown = || exchange.iter().map(|line| line.to_string()).collect();
    let (prompt, shown) = (exchange[0], &exchange[1..]);
    let programs = ["$ fracas ", "$ cargo run --release -- ", "$ cargo run --release -q -- ", "$ cargo run -- "];
    let Some(arguments) = programs.iter().find_map(|program| prompt.strip_prefix(program)) else { return as_shown() };
    let answer = desk.shell(&format!("exec 2>&1\nfracas {arguments}"));
    if !shown.iter().any(|line| line.starts_with("error")) {
        let finds_a_difference = arguments.starts_with("diff ")
            || ["\nFailed: ", "## Gate failed"].iter().any(|sign| answer.out.contains(sign));
        assert_eq!(answer.status, Some(finds_a_difference.into()), "{prompt}\n{}", answer.out);
    }
    if shown.iter().all(|line| line.is_empty()) {
        return as_shown();
    }
    // A speed differs from run to run, so the page keeps its own, as it does its blank lines at the end.
    let is_speed = |line: &str| line.starts_with("took ") && line.ends_with(" a second");
    let kept = shown.iter().rev().take_while(|line| line.is_empty() || is_speed(line)).count();
    let output = answer.out.trim_end().lines().filter(|line| !is_speed(line));
    [prompt].into_iter().chain(output).chain(shown[shown.len() - kept..].iter().copied()).map(String::from).collect()
}
