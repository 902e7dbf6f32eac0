//! Where two replays part, and why.

mod causes;
mod recorded;
mod replayed;

use crate::replay::Replay;
use fracas_content::Loader;
use fracas_core::Tick;
use std::fmt;

const SIDES: [&str; 2] = ["the first", "the second"];

/// What sets two replays apart, in lines for people. Of two values, the first replay's comes first.
///
/// It displays as its causes, its differences and its notes, a line each. They may hold any text of the files.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    causes: Vec<String>,
    tick: Option<Tick>,
    differences: Vec<String>,
    notes: Vec<String>,
}

impl Replay {
    /// Finds the first tick at which two replays part. `loader` is as for [`load`](Self::load).
    ///
    /// Where their content, seed or commands differ, both are played here. Where only their checksums do, the machines
    /// that recorded them played differently, and the view tracks tell how.
    pub fn compare(&self, other: &Self, loader: &Loader) -> Comparison {
        let (pair, mut found) = ([self, other], Comparison::default());
        found.causes = causes::of_the_start(pair, loader);
        let starts_alike = found.causes.is_empty();
        let (command, parting) = (causes::first_other_command(pair), recorded::parting(pair));
        // Players answer what they see, so commands that differ after a desync are its effect.
        let desync =
            parting.filter(|parting| starts_alike && command.as_ref().is_none_or(|(tick, _)| parting.tick() <= *tick));
        found.causes.extend(command.filter(|_| desync.is_none()).map(|(_, words)| words));

        if found.causes.is_empty() {
            recorded::find_desync(pair, desync, loader, &mut found);
        } else if let Err(obstacle) = replayed::find_difference(pair, loader, &mut found) {
            found.notes.push(obstacle);
            recorded::describe(parting, pair.map(|replay| replay.track().ok().flatten()), &mut found);
        }
        if found.tick.is_none() {
            found.notes.extend(causes::of_the_lengths(pair));
        }
        found
    }
}

/// The last tick that both have.
fn shared_end([first, second]: [&Replay; 2]) -> Tick {
    first.last_tick().min(second.last_tick())
}

impl Comparison {
    /// Whether they are one battle, as far as both go.
    pub fn is_same(&self) -> bool {
        self.causes.is_empty() && self.tick.is_none()
    }

    /// How their rules, content, seed or commands differ, or that they are a desync.
    pub fn causes(&self) -> &[String] {
        &self.causes
    }

    /// The first tick at which the battles are known to differ: so many ticks had been played.
    pub fn tick(&self) -> Option<Tick> {
        self.tick
    }

    /// What differs first, such as `tick 412, unit 7 (archer): health 40 against 38`. The most telling come first.
    pub fn differences(&self) -> &[String] {
        &self.differences
    }

    /// What else was found, such as which of them this machine agrees with.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.causes.iter().chain(&self.differences).chain(&self.notes).try_for_each(|line| writeln!(f, "{line}"))
    }
}
