//! Closed pipes, full disks, colour, and text that a terminal would obey.

use crate::desk::{Answer, BINARY, DRILL, Desk};
use std::io::{self, PipeWriter};

/// With the status that each has when its output is read.
const LINES: [(&str, i32); 14] = [
    ("run drill.toml", 0),
    ("run drill.toml --json", 0),
    ("run drill.toml --log", 0),
    ("run drill.toml --log-json", 0),
    ("explain drill.toml a", 0),
    ("explain drill.toml a --json", 0),
    ("sweep drill.toml --battles 9", 0),
    ("sweep drill.toml --battles 9 --json", 0),
    ("test drill.toml", 1),
    ("check drill.toml", 0),
    ("check missing.toml", 2),
    ("new", 0),
    ("schema", 0),
    ("--help", 0),
];

fn closed_pipe() -> PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_changes_no_status_and_raises_no_complaint() {
    for (line, status) in LINES.into_iter().chain([("--wrong", 2)]) {
        let desk = Desk::with_drill("");
        let output = desk.command(BINARY).args(line.split(' ')).stdout(closed_pipe()).output().unwrap();
        let complaints = Answer::from(output).exits(status).err;
        assert!(!complaints.contains("pipe") && !complaints.contains("panic"), "{line}: {complaints}");

        let desk = Desk::with_drill("");
        Answer::from(desk.command(BINARY).args(line.split(' ')).stderr(closed_pipe()).output().unwrap()).exits(status);
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for (line, _) in LINES {
        Desk::with_drill("").shell(&format!("fracas {line} > /dev/full")).refuses("cannot write the results");
    }
    Desk::with_drill("").shell("fracas sweep drill.toml --battles 9 2> /dev/full").exits(2).prints("checksum=");
}

#[test]
fn a_pipe_gets_colour_only_on_request_and_json_never() {
    for (line, _) in LINES {
        let answer = Desk::with_drill("").fracas(line);
        assert!(!(answer.out + &answer.err).contains(['\u{1b}', '\r']), "{line}");
    }
    let desk = Desk::with_drill("");
    desk.shell("CLICOLOR_FORCE=1 fracas run drill.toml").prints("\u{1b}[1mVictory");
    assert_eq!(desk.shell("CLICOLOR_FORCE=1 fracas run drill.toml --json").json()["winner"], "red");
    assert!(!desk.shell("CLICOLOR_FORCE=1 NO_COLOR=1 fracas run drill.toml").out.contains('\u{1b}'));
}

#[test]
fn controls_in_arguments_and_files_stay_text() {
    let name = "a\u{1b}[2J\u{202e}\nb";
    let desk = Desk::new().with(name, DRILL).with("names.toml", DRILL.replace("\"a\"", r#""a\u001b[2J\u202e\nb""#));
    let lines = ["run N.x", "sweep N --battles 2", "test N", "check N", "new N", "new N.toml", "N", "run N --seed N"];
    let of_units = ["run N --log --unit N", "run N --log --from N", "explain N N", "explain N a --team N"];
    for line in lines.into_iter().chain(["run N --set N", "run --N", "run names.toml"]).chain(of_units) {
        let arguments = line.split(' ').map(|word| word.replace('N', name));
        // Forced colour keeps the streams from taking escape codes out by themselves.
        let answer = Answer::from(desk.command(BINARY).args(arguments).env("CLICOLOR_FORCE", "1").output().unwrap());
        let text = answer.out + &answer.err;
        assert!(text.contains("2J"), "{line}: {text:?}");
        assert!(!["\u{1b}[2J", "\u{202e}", "\nb"].iter().any(|control| text.contains(control)), "{line}: {text:?}");
    }
}

#[test]
fn a_path_need_not_be_utf8_and_other_arguments_must() {
    let desk = Desk::new();
    let advice = desk.shell(r"fracas new $'\xff\n.toml'").exits(0).out;
    let command = advice.lines().find(|line| line.contains("fracas run")).unwrap();
    desk.shell(command).exits(0).prints("checksum=");
    desk.shell(r"fracas run $'\xff\n.toml' --set $'\xff'").refuses("invalid UTF-8");
    desk.shell(r"fracas run $'\xff\n.toml' --seed $'\xff'").refuses("--seed");
    desk.shell(r"fracas $'\xff'").refuses("unrecognized subcommand");
}
