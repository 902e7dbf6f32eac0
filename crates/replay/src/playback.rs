//! A replay being played.

use crate::choices::Choices;
use crate::error::{Divergence, ReplayError};
use crate::format::head::Head;
use crate::format::stretch::{Check, Timeline};
use crate::keyframes::Keyframes;
use crate::limits;
use crate::replay::Replay;
use fracas_content::Loader;
use fracas_core::{Battle, Command, Content, Generator, Outcome, Snapshot, Tick};
use std::{fmt, ops::ControlFlow, sync::Arc};

/// The most ticks that are fought between two chances of a keyframe.
const STRIDE: u64 = 16;

type Watcher<'a> = &'a mut dyn FnMut(&Battle) -> ControlFlow<()>;

/// A replay's battle, at any of its ticks. Where it is [verifying](Self::is_verifying), it goes no further than a
/// checksum that differs.
#[derive(Clone)]
pub struct Playback {
    battle: Battle,
    timeline: Arc<Timeline>,
    end: Tick,
    keyframes: Keyframes,
    /// How many of the checks have held, if they are checked.
    held: Option<usize>,
    /// Empty while it is verifying.
    choices: Choices,
}

impl Replay {
    /// Its battle at the first tick, on its own content. `loader` is as for [`load`](Self::load).
    ///
    /// It is verified against the recorded checksums, unless the replay [is of other rules](Self::is_of_other_rules) or
    /// the loader changes the content. Then it is as [`play_on`](Self::play_on).
    pub fn play(&self, loader: &Loader) -> Result<Playback, ReplayError> {
        let file = self.load(loader)?;
        let playback = self.play_on(file.content())?;
        if self.is_of_other_rules() || loader.has_overrides() {
            return Ok(playback);
        }
        Ok(Playback { end: self.last_tick(), held: Some(0), choices: Choices::default(), ..playback })
    }

    /// The same seed and commands on other content. Nothing is verified, and the battle goes on past the recording's
    /// end, with the last inputs held. If any choice was recorded, an offer that none fits is answered at once.
    pub fn play_on(&self, content: &Content) -> Result<Playback, ReplayError> {
        let battle = start(&self.head, content)?;
        let (keyframes, choices) = (Keyframes::new(&battle), Choices::among(&self.timeline.commands));
        Ok(Playback {
            battle,
            timeline: self.timeline.clone(),
            end: Tick(limits::TICKS),
            keyframes,
            held: None,
            choices,
        })
    }
}

/// What [`Battle::new`] or [`Battle::with_generator`] gives.
pub(crate) fn opening(content: &Content, seed: u64, generator: Option<Generator>) -> Battle {
    generator.map_or_else(|| Battle::new(content, seed), |generator| Battle::with_generator(content, seed, generator))
}

fn start(head: &Head, content: &Content) -> Result<Battle, ReplayError> {
    if head.save.length == 0 {
        return Ok(opening(content, head.seed, head.generator));
    }
    let bytes = head.save.unpack().map_err(|why| ReplayError::Damaged(format!("its saved battle {why}")))?;
    let snapshot = Snapshot::from_bytes(&bytes, content).map_err(|why| ReplayError::Start(why.to_string()))?;
    if snapshot.tick() != head.first_tick {
        return Err(ReplayError::Damaged("its saved battle is not at its first tick".into()));
    }
    let mut battle = Battle::from_snapshot(&snapshot);
    // Those that were waiting are recorded where they applied.
    battle.clear_queue();
    Ok(battle)
}

impl Playback {
    /// The battle as it stands. It has no command queued, so a game can clone it and take over.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Whether it compares the recorded checksums.
    pub fn is_verifying(&self) -> bool {
        self.held.is_some()
    }

    /// As [`Battle::explain_hits`].
    pub fn explain_hits(&mut self, is_wanted: bool) {
        self.battle.explain_hits(is_wanted);
    }

    /// Plays one tick, whose events are [`Battle::events`]. False if there is none left.
    pub fn step(&mut self) -> Result<bool, Divergence> {
        let before = self.battle.tick();
        self.run_watching(1, |_| ControlFlow::Continue(())).map(|()| self.battle.tick() > before)
    }

    /// As [`Battle::run_watching`], to the replay's end at most.
    pub fn run_watching(
        &mut self,
        ticks: u64,
        mut watcher: impl FnMut(&Battle) -> ControlFlow<()>,
    ) -> Result<(), Divergence> {
        self.advance(Tick(self.battle.tick().0.saturating_add(ticks)), Some(&mut watcher))
    }

    /// Goes forward or back to the battle after so many ticks, or to the nearer end. It gives no events. A tick that
    /// has been passed before is reached from a snapshot near it.
    pub fn seek(&mut self, tick: Tick) -> Result<(), Divergence> {
        let keyframe = self.keyframes.before(tick);
        if !(keyframe.tick()..=tick).contains(&self.battle.tick()) {
            self.battle.restore(keyframe);
        }
        self.advance(tick, None)
    }

    fn advance(&mut self, target: Tick, mut watcher: Option<Watcher<'_>>) -> Result<(), Divergence> {
        let target = target.min(self.end);
        let mut goes_on = true;
        loop {
            self.verify()?;
            self.keyframes.offer(&self.battle);
            let now = self.battle.tick();
            if !goes_on || now >= target || self.battle.outcome() != Outcome::Ongoing {
                return Ok(());
            }
            let stop = self.next_stop().min(target);
            self.queue_until(stop);
            match &mut watcher {
                Some(watcher) => self.battle.run_watching(stop.0 - now.0, |battle| {
                    let flow = watcher(battle);
                    goes_on = flow.is_continue();
                    flow
                }),
                None => self.battle.run_for(stop.0 - now.0),
            };
            self.battle.clear_queue();
            goes_on &= self.battle.tick() > now;
        }
    }

    fn next_stop(&self) -> Tick {
        let now = self.battle.tick().0;
        // Frozen ticks cost nothing, and a pause may be as long as the file says.
        let frozen = if self.battle.is_paused() { now.saturating_sub(self.battle.ticks_fought()) } else { 0 };
        let mut stop = Tick(now + STRIDE.max(frozen));
        if self.battle.tick() < self.timeline.end {
            stop = stop.min(self.timeline.end);
        }
        stop = self.choices.next_look(&self.battle).map_or(stop, |look| look.min(stop));
        self.next_check().map_or(stop, |check| check.tick.min(stop))
    }

    fn queue_until(&mut self, stop: Tick) {
        let (commands, now) = (&self.timeline.commands, self.battle.tick());
        let ahead = &commands[commands.partition_point(|(tick, ..)| *tick < now)..];
        for (tick, issuer, command) in ahead.iter().take_while(|(tick, ..)| *tick < stop) {
            self.battle.queue_from(*issuer, *tick, command.clone());
        }
        for answer in Vec::from_iter(self.choices.answers(&self.battle)) {
            self.battle.queue(now, answer);
        }
        // A paused battle runs only toward a command, but the recorded one went on. This one is never reached.
        if self.battle.is_paused() && now < self.timeline.end {
            self.battle.queue(Tick(u64::MAX), Command::resume());
        }
    }

    fn next_check(&self) -> Option<Check> {
        self.timeline.checks.get(self.held?).copied()
    }

    fn verify(&mut self) -> Result<(), Divergence> {
        // A battle that is over will reach no later check.
        let (now, is_over) = (self.battle.tick(), self.battle.outcome() != Outcome::Ongoing);
        while let (Some(held), Some(check)) =
            (self.held, self.next_check().filter(|check| check.tick <= now || is_over))
        {
            if !check.agrees_with(Check::whole(now, self.battle.checksum())) {
                let mut earlier = self.timeline.checks[..held].iter().map(|earlier| earlier.tick);
                return Err(Divergence { agreed: earlier.rfind(|tick| *tick < check.tick), tick: check.tick });
            }
            self.held = Some(held + 1);
        }
        Ok(())
    }
}

impl fmt::Debug for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Playback");
        fields.field("battle", &self.battle).field("is_verifying", &self.is_verifying()).finish_non_exhaustive()
    }
}
