//! The commands and flags are as they were recorded, and every example is one that they take.

#[path = "../../tests/surface/kept.rs"]
mod kept;

use super::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, Parser, value_parser};
use std::collections::BTreeSet;
use std::fs;

fn commands() -> clap::Command {
    let mut root = Command::command();
    root.build();
    root
}

fn name(argument: &Arg) -> String {
    argument
        .get_long()
        .map_or_else(|| format!("argument {}", argument.get_index().unwrap()), |long| format!("--{long}"))
}

/// What a script may count on. A new optional flag only adds lines, and a new required one changes the first.
fn promises(command: &clap::Command) -> Vec<String> {
    let needed: BTreeSet<_> = command.get_arguments().filter(|it| it.is_required_set()).map(name).collect();
    let needed = if needed.is_empty() { "nothing".into() } else { Vec::from_iter(needed).join(", ") };
    let mut lines = vec![format!("needs {needed}")];
    for argument in command.get_arguments() {
        let values = argument.get_num_args().unwrap();
        let mut facts = vec![format!("takes {values}")];
        facts.extend(matches!(argument.get_action(), ArgAction::Append).then(|| "repeats".into()));
        facts.extend(argument.get_short().map(|short| format!("is also -{short}")));
        facts.extend(argument.get_value_delimiter().map(|mark| format!("is split at {mark}")));
        if values.takes_values() {
            facts.extend(argument.get_default_values().iter().map(|value| format!("defaults to {}", value.display())));
            facts.extend(argument.get_possible_values().iter().map(|value| format!("may be {}", value.get_name())));
        }
        lines.extend(facts.iter().map(|fact| format!("{} {fact}", name(argument))));
    }
    lines.iter().map(|line| format!("{} {line}", command.get_name())).collect()
}

/// How the parser refuses these arguments beside the required ones, if it does. Clap has no getter for most of its rules.
fn refusal(command: &mut clap::Command, given: &[&Arg]) -> Option<clap::Error> {
    let mut words = vec![command.get_name().to_string()];
    let is_wanted = |it: &&Arg| it.is_required_set() || given.contains(it);
    words.extend(command.get_positionals().filter(is_wanted).map(|_| "1".into()));
    for flag in command.get_arguments().filter(|it| !it.is_positional()).filter(is_wanted) {
        words.push(name(flag));
        words.extend(vec!["1".into(); flag.get_num_args().unwrap().min_values()]);
    }
    command.try_get_matches_from_mut(words).err()
}

/// What each argument needs beside it, and each pair that may be given together. So a new rule between arguments that
/// are already there takes a line away.
fn combinations(command: &clap::Command) -> Vec<String> {
    let any_value = |it: Arg| if it.get_action().takes_values() { it.value_parser(value_parser!(String)) } else { it };
    let mut command = command.clone().mut_args(any_value).disable_help_flag(true);
    command.build();
    let (verb, mut arguments) = (command.get_name().to_string(), Vec::from_iter(command.get_arguments().cloned()));
    arguments.sort_by_key(name);
    let mut lines = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let refused = refusal(&mut command, &[argument]);
        let needs = match refused.as_ref().map(|error| (error.kind(), error.get(ContextKind::InvalidArg))) {
            None => "nothing".into(),
            Some((ErrorKind::MissingRequiredArgument, Some(ContextValue::Strings(missing)))) => {
                let known = |usage: &String| arguments.iter().find(|it| it.to_string() == *usage).map(name);
                Vec::from_iter(missing.iter().map(|usage| known(usage).unwrap_or(usage.clone()))).join(", ")
            }
            Some(_) => panic!("{verb} {}: {}", name(argument), refused.unwrap()),
        };
        lines.push(format!("{verb} {} needs {needs}", name(argument)));
        for other in arguments[index + 1..].iter().filter(|it| !it.is_required_set() && !argument.is_required_set()) {
            if refusal(&mut command, &[argument, other]).is_none_or(|it| it.kind() != ErrorKind::ArgumentConflict) {
                lines.push(format!("{verb} {} goes with {}", name(argument), name(other)));
            }
        }
    }
    lines
}

#[test]
fn the_surface_of_flags_is_as_recorded() {
    let root = commands();
    kept::hold("flags.txt", &root.get_subcommands().chain([&root]).flat_map(promises).collect());
}

#[test]
fn the_surface_of_combinations_is_as_recorded() {
    kept::hold("combinations.txt", &Command::command().get_subcommands().flat_map(combinations).collect());
}

#[test]
fn a_surface_can_be_added_to_but_not_taken_from() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "a\nb\n").unwrap();
    let compare =
        |found: &str, may_add| kept::compare(file.path(), &found.split(' ').map(String::from).collect(), may_add);
    assert!(compare("a c", true).unwrap_err().ends_with("no longer hold:\nb\n"));
    assert!(compare("a b c", false).unwrap_err().ends_with("for good:\nc\n"));
    assert_eq!(compare("a b", false), Ok(()));
    assert_eq!(compare("a b c", true), Ok(()));
    assert_eq!(fs::read_to_string(&file).unwrap(), "a\nb\nc\n");
}

#[test]
fn every_command_has_examples_that_it_takes() {
    for command in commands().get_subcommands().filter(|command| command.get_name() != "help") {
        let (verb, examples) =
            (command.get_name(), command.get_after_help().map(ToString::to_string).unwrap_or_default());
        let mut own = 0;
        for example in examples.lines().skip(1).flat_map(|line| line.split(" | ")) {
            let words: Vec<_> =
                example.split('>').next().unwrap().split_whitespace().map(|it| it.trim_matches('\'')).collect();
            if let Err(error) = Command::try_parse_from(&words) {
                panic!("{example}\n{error}");
            }
            own += usize::from(words[..2] == ["fracas", verb]);
        }
        assert!(own > 0, "{verb} has no example");
    }
}
