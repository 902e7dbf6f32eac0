//! One battle: playing it, reading it and keeping it.

use crate::arguments::{Seed, Who, Whole};
use crate::{command::Command, content::Content, snapshot::Snapshot, unit::Unit};
use crate::{events, files, state};
use fracas::{Issuer, Player, Tick, UnitRef};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long Ctrl-C may go unnoticed.
pub const PATIENCE: Duration = Duration::from_millis(50);
/// The ticks between two looks at the clock.
const STRIDE: u64 = 32;

/// One battle. The same content, seed and commands give the same battle, bit for bit, on every machine.
#[pyclass(module = "fracas")]
pub struct Battle {
    battle: fracas::Battle,
    /// What it is played on.
    #[pyo3(get)]
    content: Py<Content>,
}

impl Battle {
    fn of(mut battle: fracas::Battle, content: Py<Content>) -> Self {
        battle.explain_hits(true);
        Self { battle, content }
    }

    fn resumed(Snapshot { state, content }: Snapshot) -> Self {
        Self::of(fracas::Battle::from_snapshot(&state), content)
    }

    fn last_tick(&self, ticks: Option<Whole<u64>>) -> u64 {
        self.tick().saturating_add(ticks.map_or(u64::MAX, |Whole(ticks)| ticks))
    }
}

/// Passes over any number of idle ticks, and plays the next. False if there is none before `end`.
fn play_busy_tick(battle: &mut fracas::Battle, end: u64) -> bool {
    let before = battle.tick();
    battle.run_watching(end - before.0, |_| ControlFlow::Break(()));
    battle.tick() > before
}

/// Plays toward `end` for a moment. False if nothing is left to play.
fn play_briefly(battle: &mut fracas::Battle, end: u64) -> bool {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        battle.run_for(STRIDE.min(end - battle.tick().0));
        // Strides alone would crawl through a long pause.
        if !play_busy_tick(battle, end) {
            return false;
        }
    }
    true
}

#[pymethods]
impl Battle {
    #[new]
    #[pyo3(signature = (content, seed=None))]
    fn new(py: Python<'_>, content: Py<Content>, seed: Option<Seed>) -> PyResult<Self> {
        let rules = content.get().playable(py)?;
        let battle = py.detach(|| fracas::Battle::new(rules, seed.map_or(rules.default_seed(), |Seed(seed)| seed)));
        Ok(Self::of(battle, content))
    }

    /// Begins again with another seed, in the same memory.
    fn restart(&mut self, seed: Seed) {
        self.battle.restart(seed.0);
    }

    /// Plays one tick, and gives its events. After the outcome it changes nothing.
    fn step<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        py.detach(|| _ = self.battle.step());
        let list = PyList::empty(py);
        events::append(&self.battle, &list).map(|()| list)
    }

    /// Plays to the outcome, for at most `ticks`, or until it is paused with no command left, and gives the outcome.
    /// It keeps no events. Ctrl-C stops it between two ticks, from where it can go on.
    #[pyo3(signature = (ticks=None))]
    fn run(&mut self, py: Python<'_>, ticks: Option<Whole<u64>>) -> PyResult<&'static str> {
        let end = self.last_tick(ticks);
        while py.detach(|| play_briefly(&mut self.battle, end)) {
            py.check_signals()?;
        }
        Ok(self.outcome())
    }

    /// As `run`, and gives all the events.
    #[pyo3(signature = (ticks=None))]
    fn trace<'py>(&mut self, py: Python<'py>, ticks: Option<Whole<u64>>) -> PyResult<Bound<'py, PyList>> {
        let (end, list) = (self.last_tick(ticks), PyList::empty(py));
        while py.detach(|| play_busy_tick(&mut self.battle, end)) {
            events::append(&self.battle, &list)?;
            py.check_signals()?;
        }
        Ok(list)
    }

    /// The events of the last `step` in words, as `fracas run --log` tells them.
    fn log(&self) -> Vec<String> {
        fracas::log::lines(&self.battle).map(|line| line.to_string()).collect()
    }

    /// Queues a command, and gives the tick at which it will apply: `tick`, or the next if that is None or past.
    /// Within a tick, lower issuers go first.
    #[pyo3(signature = (command, tick=None, *, issuer=None))]
    fn queue(&mut self, command: &Command, tick: Option<Whole<u64>>, issuer: Option<Whole<u32>>) -> u64 {
        let (tick, issuer) = (tick.map_or(0, |tick| tick.0), issuer.map_or(0, |issuer| issuer.0));
        self.battle.queue_from(Issuer(issuer), Tick(tick), command.0.clone()).0
    }

    /// Drops the queued commands. The file's commands stay.
    fn clear_queue(&mut self) {
        self.battle.clear_queue();
    }

    /// The seed that it was started with.
    #[getter]
    fn seed(&self) -> u64 {
        self.battle.seed()
    }

    /// The tick that the next step plays, which is also the number of ticks played.
    #[getter]
    fn tick(&self) -> u64 {
        self.battle.tick().0
    }

    /// Battle time in seconds. It stands still in a pause.
    #[getter]
    fn time(&self) -> f64 {
        events::seconds(&self.battle)
    }

    /// "ongoing", "win", "draw" or "timeout".
    #[getter]
    fn outcome(&self) -> &'static str {
        self.battle.outcome().name()
    }

    /// The name of the team that has won.
    #[getter]
    fn winner(&self) -> Option<&str> {
        self.battle.winner_name()
    }

    /// Whether the next tick will be frozen: by a pause, or because an offer waits.
    #[getter]
    fn paused(&self) -> bool {
        self.battle.is_paused()
    }

    /// The items or talents among which a player must choose; empty if no offer waits.
    fn offer(&self, player: Whole<u8>) -> Vec<&str> {
        self.battle.offer(Player(player.0)).map_or(Vec::new(), |offer| offer.names().collect())
    }

    /// Each different fault since the battle was started or restored, after the tick in which it was first raised.
    fn faults(&self) -> Vec<(u64, String)> {
        self.battle.faults().map(|(tick, fault)| (tick.0, fault.to_string())).collect()
    }

    /// 64 bits that stand for the whole state.
    fn checksum(&self) -> u64 {
        self.battle.checksum()
    }

    /// What differs from another battle, field by field, in words.
    fn differences(&self, other: PyRef<'_, Self>) -> Vec<String> {
        self.battle.differences(&other.battle).iter().map(ToString::to_string).collect()
    }

    /// A new NumPy array for each field and each of `stats`, with an entry for each unit, by id.
    #[pyo3(signature = (*, living=false, stats=None))]
    fn state<'py>(&self, py: Python<'py>, living: bool, stats: Option<Vec<String>>) -> PyResult<Bound<'py, PyDict>> {
        state::arrays(py, &self.battle, living, &stats.unwrap_or_default())
    }

    /// Every unit that has entered, or only the living, by id.
    #[pyo3(signature = (*, living=false))]
    fn units(&self, living: bool) -> Vec<Unit> {
        state::by_id(&self.battle, living).into_iter().map(Unit::from).collect()
    }

    /// The unit with this id or name, living or dead. Raises KeyError if none has entered.
    fn unit(&self, unit: Who) -> PyResult<Unit> {
        let found = match &unit.0 {
            UnitRef::Id(id) => self.battle.unit(*id).ok_or_else(|| format!("no unit has the id {id}")),
            UnitRef::Name(name) => self.battle.unit_named(name).ok_or_else(|| format!("no unit is called {name:?}")),
            other => Err(format!("no unit is {other:?}")),
        };
        found.map(Unit::from).map_err(PyKeyError::new_err)
    }

    /// The battle as it is now, for `restore`.
    fn snapshot(&self, py: Python<'_>) -> Snapshot {
        Snapshot { state: self.battle.snapshot(), content: self.content.clone_ref(py) }
    }

    /// Becomes the battle of the snapshot, with its queued commands and its content.
    fn restore(&mut self, py: Python<'_>, snapshot: &Snapshot) {
        self.battle.restore(&snapshot.state);
        self.content = snapshot.content.clone_ref(py);
    }

    /// A save that carries its content.
    fn to_bytes(&self, py: Python<'_>) -> Vec<u8> {
        self.snapshot(py).to_bytes()
    }

    /// Goes on from a save. One that carries no content needs `content`.
    #[staticmethod]
    #[pyo3(signature = (data, content=None))]
    fn from_bytes(py: Python<'_>, data: &[u8], content: Option<Py<Content>>) -> PyResult<Self> {
        Snapshot::from_bytes(py, data, content).map(Self::resumed)
    }

    /// Writes `to_bytes` to a file, which appears whole or not at all, and replaces only an earlier save.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        files::write_save(py, path, &self.to_bytes(py))
    }

    /// As `from_bytes`, from a file.
    #[staticmethod]
    #[pyo3(signature = (path, content=None))]
    fn load(py: Python<'_>, path: PathBuf, content: Option<Py<Content>>) -> PyResult<Self> {
        let bytes = py.detach(|| files::read_save(&path))?;
        Snapshot::read(py, &path.to_string_lossy(), &bytes, content).map(Self::resumed)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.snapshot(py).pickled(&py.get_type::<Self>())
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        Self { battle: self.battle.clone(), content: self.content.clone_ref(py) }
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(memo.py())
    }

    fn __repr__(&self) -> String {
        format!("<Battle with seed {:#X} at tick {}: {}>", self.seed(), self.tick(), self.outcome())
    }
}
