//! `view`, as far as it can be seen without a browser. `crates/replay/viewer/tests` opens its pages in one.

use crate::desk::{DRILL, Desk};
use crate::replay::{forged, recorded};
use std::fs;

fn page(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap()
}

/// The battle, without the title and the notices.
fn blocks(desk: &Desk, name: &str) -> Vec<String> {
    let blocks: Vec<_> =
        page(desk, name).lines().filter(|line| line.contains("id=\"block-")).map(String::from).collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn the_page_is_named_after_the_file_and_names_no_address() {
    let desk = Desk::new().with("far/drill.toml", DRILL);
    assert_eq!(desk.fracas("view far/drill.toml --no-open").exits(0).out, "Wrote drill.html.\n");
    let first = page(&desk, "drill.html");
    assert!(first.starts_with("<!doctype html>") && !first.contains("://"));

    desk.fracas("view far/drill.toml --no-open --set units.dummy.armor=5").exits(0);
    assert_ne!(page(&desk, "drill.html"), first);
    desk.fracas("view far/drill.toml --no-open").exits(0);
    assert_eq!(page(&desk, "drill.html"), first);
}

#[test]
fn no_file_of_another_kind_is_replaced() {
    let desk = Desk::with_drill("").with("drill.html", "<p>mine</p>");
    desk.fracas("view drill.toml --no-open").refuses("cannot write drill.html: it is not a page of `fracas view`");
    desk.fracas("view drill.toml --no-open --output drill.toml").refuses("is left as it is");
    desk.fracas("view drill.toml --no-open --output .").refuses("is left as it is");
    desk.fracas("view drill.toml --no-open --output far/drill.html").refuses("cannot write far/drill.html");
    assert_eq!([page(&desk, "drill.html"), page(&desk, "drill.toml")], ["<p>mine</p>", DRILL]);
}

#[test]
fn bad_input_writes_no_page() {
    let desk = recorded("").with("bad.toml", "unit = 1").with("roster.toml", "[units.a]");
    desk.fracas("view bad.toml --no-open").refuses("bad.toml:1");
    desk.fracas("view roster.toml --no-open").refuses("roster.toml has no teams");
    desk.fracas("view none.toml --no-open --watch").refuses("none.toml");
    desk.fracas("view a.replay --no-open --seed 3").refuses("a.replay is a replay, which has its own seed");
    desk.fracas("view drill.toml --watch --output a.html").refuses("cannot be used with");
    assert!(crate::desk::files_in(&desk.path(""), "html").is_empty());
}

#[test]
fn a_replay_of_other_rules_is_shown_as_recorded_or_else_played_with_a_warning() {
    for (flags, result) in [("", "this is the battle as it was recorded"), ("--inputs-only", "it is played again")] {
        let desk = recorded(flags);
        let bytes = fs::read(desk.path("a.replay")).unwrap();
        let desk = desk.with("old.replay", forged(&bytes, 0, |head| head[0] = 0));
        assert_eq!(desk.fracas("view a.replay --no-open").exits(0).err, "");
        desk.fracas("view old.replay --no-open").exits(0).remarks("under rules revision 0").remarks(result);
        if flags.is_empty() {
            assert_eq!(blocks(&desk, "old.html"), blocks(&desk, "a.html"));
        }
    }
}

#[test]
fn a_replay_that_is_changed_or_does_not_verify_says_so() {
    let desk = recorded("--inputs-only");
    desk.fracas("view a.replay --no-open --set units.dummy.armor=5").exits(0).remarks("not the recorded battle");
    let bytes = fs::read(desk.path("a.replay")).unwrap();
    let desk = desk.with("odd.replay", forged(&bytes, 5, |stretch| stretch[3] ^= 1));
    desk.fracas("view odd.replay --no-open").exits(1).remarks("parts from the recorded checksums").prints("odd.html");
}

#[test]
fn a_battle_that_is_paused_for_good_ends_its_page() {
    let desk = Desk::with_drill("[[commands]]\ntick = 5\ndo = 'pause'\n");
    desk.fracas("view drill.toml --no-open").exits(0).remarks("paused for good");
}

#[test]
#[cfg(target_os = "linux")]
fn the_browser_is_given_the_whole_path() {
    use std::os::unix::fs::PermissionsExt;

    // It writes to a pipe, since the command does not wait for it.
    let desk = Desk::with_drill("").with("bin/xdg-open", "#!/bin/sh\necho \"$1\" > asked\n");
    fs::set_permissions(desk.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let answer = desk.shell("mkfifo asked\nPATH=\"$PWD/bin\" fracas view drill.toml\ntimeout 60 cat asked").exits(0);
    answer.prints(&format!("{}\n", desk.path("drill.html").canonicalize().unwrap().display()));
}

#[test]
fn a_replay_is_shown_on_other_content() {
    let desk = Desk::with_drill("").with("fix.toml", format!("{DRILL}[rules]\ntick_rate = 10\n"));
    desk.fracas("run drill.toml --seed 3 --record a.replay").exits(0);
    desk.fracas("view a.replay --with fix.toml --no-open").exits(0).remarks("not the recorded battle");
    desk.fracas("view a.replay --set rules.tick_rate=10 --no-open --output fix.html").exits(0);
    desk.fracas("view a.replay --no-open --output old.html").exits(0);
    assert_ne!(blocks(&desk, "a.html"), blocks(&desk, "old.html"));
    assert_eq!(blocks(&desk, "a.html"), blocks(&desk, "fix.html"));
    desk.fracas("view drill.toml --with fix.toml --no-open").refuses("--with is for a replay");
}
