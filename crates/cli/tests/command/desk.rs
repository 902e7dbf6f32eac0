//! A scratch folder in which the binary is run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_fracas");

/// Nobody moves and nothing is random: `a` hits `b` for 10 in tick 0 and each second after it, and wins in tick 270.
pub const DRILL: &str = r#"[units.fighter]
attack_damage = 10

[units.dummy]

[teams.red]
units = [{ unit = "fighter", name = "a", at = [10, 16] }]

[teams.blue]
units = [{ unit = "dummy", name = "b", at = [11, 16] }]
"#;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With `drill.toml`: [`DRILL`], and then `rest`.
    pub fn with_drill(rest: &str) -> Self {
        Self::new().with("drill.toml", format!("{DRILL}{rest}"))
    }

    pub fn with(self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// A program that starts in this folder, and has no wish about colour.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// Runs the binary with the words of `line`.
    pub fn fracas(&self, line: &str) -> Answer {
        self.command(BINARY).args(line.split_whitespace()).output().unwrap().into()
    }

    /// Runs a script in which `fracas` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Answer {
        let script = format!("fracas() {{ \"$0\" \"$@\"; }}\n{script}");
        self.command("bash").args(["-o", "pipefail", "-c", &script, BINARY]).output().unwrap().into()
    }
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Answer {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Answer {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.out, self.err);
        self
    }

    /// Asserts that standard output holds this.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    /// Asserts that standard error holds this.
    #[track_caller]
    pub fn remarks(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }

    /// Asserts status 2, this message, and no results.
    #[track_caller]
    pub fn refuses(self, message: &str) {
        assert_eq!(self.exits(2).remarks(message).out, "");
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.exits(0).out).unwrap()
    }

    #[track_caller]
    pub fn json_lines(self) -> Vec<serde_json::Value> {
        self.exits(0).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The files of a folder with this extension, in name order. A missing folder has none.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    files.sort();
    files
}
