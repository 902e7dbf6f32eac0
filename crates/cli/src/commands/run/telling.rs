//! Tells of a battle while it is played, and at its end. `run` and `replay` so print the same.

use super::chronicle::Chronicle;
use super::json::{self, Layout};
use super::log::{Log, LogArguments};
use super::{offers, summary};
use crate::console::Console;
use fracas::lab::Breakdown;
use fracas::{Battle, Content, Diagnostic, Outcome, Player};
use std::io;
use std::ops::ControlFlow;

pub struct Telling<'a> {
    log: Option<Log<'a>>,
    is_json: bool,
    chronicle: Chronicle,
    breakdown: Breakdown<'a>,
    faults_told: usize,
    written: io::Result<()>,
}

impl<'a> Telling<'a> {
    pub fn new(content: &'a Content, is_json: bool, log: &'a LogArguments) -> Result<Self, Diagnostic> {
        let is_json = is_json || log.log_json;
        Ok(Self {
            log: (log.log || log.log_json).then(|| Log::new(log, is_json, content.tick_rate())).transpose()?,
            is_json,
            chronicle: Chronicle::default(),
            breakdown: Breakdown::new(content),
            faults_told: 0,
            written: Ok(()),
        })
    }

    pub fn has_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn begin(&mut self, battle: &Battle, console: &mut Console) {
        if self.is_json {
            console.write_verbatim();
        }
        self.chronicle.begin(battle);
        self.warn_of_faults(battle, console);
    }

    /// Tells of the tick that has just been played. It breaks once nobody can hear.
    pub fn note(&mut self, battle: &Battle, console: &mut Console) -> ControlFlow<()> {
        if !self.is_unheard(console) {
            self.chronicle.note(battle);
            self.breakdown.note(battle);
            self.written = self.log.as_mut().map_or(Ok(()), |log| log.write_tick(battle, console));
            self.warn_of_faults(battle, console);
        }
        if self.is_unheard(console) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn idle_player(&self, battle: &Battle) -> Option<Player> {
        self.chronicle.idle_player(battle)
    }

    fn is_unheard(&self, console: &Console) -> bool {
        self.written.is_err() || console.is_unread()
    }

    /// At once, because content that runs away may take long to end.
    fn warn_of_faults(&mut self, battle: &Battle, console: &mut Console) {
        for (tick, fault) in battle.faults().skip(self.faults_told) {
            console.warn(format!("{fault} (first in tick {tick})"));
            self.faults_told += 1;
        }
    }

    /// `remark` has its say between the log and the result.
    pub fn finish(self, battle: &Battle, console: &mut Console, remark: impl FnOnce(&mut Console)) -> io::Result<()> {
        if self.is_unheard(console) {
            return self.written;
        }
        let Self { log, is_json, chronicle, breakdown, .. } = self;
        let layout = if log.is_some() { Layout::LastLineOfLog } else { Layout::Document };
        log.map_or(Ok(()), |log| log.finish(battle, console))?;
        for (tick, reason) in chronicle.rejections() {
            console.warn(format!("a command was rejected: {reason} (first in tick {tick})"));
        }
        remark(console);
        match is_json {
            true => json::write(battle, &chronicle, &breakdown, layout, console),
            false => summary::write(battle, &chronicle, &breakdown, console),
        }
    }
}

/// Says why a battle has stopped undecided before the ticks that were asked for, if it has.
pub fn warn_of_stall(battle: &Battle, is_early: bool, console: &mut Console) {
    if battle.outcome() != Outcome::Ongoing || !is_early {
        return;
    }
    match offers::waiting(battle) {
        Some(offer) => {
            let warning = Diagnostic::warning(format!("the battle stops at an offer: {offer}"));
            let hint = "answer it with a `choose` command, or give the placement `stand_in = true`";
            console.remark(warning.with_hint(hint).render_colored());
        }
        None => console.warn("the battle is paused for good: no command is left to resume it"),
    }
}
