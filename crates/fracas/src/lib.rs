//! A deterministic combat simulation: the same content, seed and commands give the same battle, bit for bit, on every
//! machine.
//!
//! ```
//! use fracas::{Battle, EventKind, Outcome};
//!
//! let content = fracas::load_toml(
//!     r#"
//!     units.knight = { attack_damage = 12, move_speed = 3 }
//!     teams.red.units = [{ unit = "knight", name = "roland", at = [4, 16], stats = { armor = 100 } }]
//!     teams.blue.units = [{ unit = "knight", at = [28, 16], scatter = 2 }]
//!     "#,
//! )?;
//! let mut battle = Battle::new(&content, 7);
//! let start = battle.snapshot();
//! while battle.outcome() == Outcome::Ongoing {
//!     for event in battle.step() {
//!         if let EventKind::Died { unit, .. } = event.kind {
//!             println!("unit {unit} fell in tick {}", event.tick);
//!         }
//!     }
//! }
//! assert_eq!(battle.winner_name(), Some("red"));
//!
//! let checksum = battle.checksum();
//! battle.restore(&start);
//! battle.run();
//! assert_eq!(battle.checksum(), checksum);
//! # Ok::<(), fracas::LoadError>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | load a battle | [`load_file`], [`load_toml`], [`load_json`]; [`Loader`] for overrides, includes and warnings |
//! | change values in its files | [`BattleFile::edit`] |
//! | play it | [`Battle`], [`Command`] |
//! | play it in real time, with a player's input | [`host`] |
//! | show it | [`Unit`], [`Projectile`], [`Zone`], [`Event`] |
//! | read a unit's effects and abilities | [`ActiveEffect`], [`ActiveModifier`], [`KnownAbility`] |
//! | watch it in a browser, or tell it in words | [`viewer`], [`log`] |
//! | say where a number came from | [`Cause`], [`Content::origin`], [`Battle::explain_hits`] |
//! | add your own actions and commands | [`Registry`], [`CustomAction`], [`CustomCommand`], [`CombatContext`] |
//! | test them without a battle | [`FakeContext`] |
//! | roll it back, or compare it with a peer's | [`Snapshot`], [`Battle::checksum`] |
//! | record it, play it again, and find where two part | [`replay`] |
//! | save it, and load it elsewhere | [`Snapshot::to_bytes`], [`Snapshot::from_bytes`], [`Content::fingerprint`] |
//! | find a desync | [`Battle::differences`], [`Battle::verify`] |
//! | play it many times | `lab`, behind the feature of that name |
//! | write a study's result as a page, Markdown, JUnit XML or CSV | `report`, behind the same feature |
//!
//! This crate is the list of what Fracas promises to keep. It holds no logic. Depend on it alone: the crates behind
//! it may change in any release.

pub use fracas_content::{BattleFile, Export, Loader, STARTER, load_file, load_json, load_toml, schema};
pub use fracas_content::{Diagnostic, LoadError, Place, Severity};
pub use fracas_content::{Edit, EditError, match_assignment};
pub use fracas_core::{
    AbilityId, CounterId, DamageTypeId, EffectId, KindId, Label, OriginId, ProjectileId, StatId, TeamId, UnitId,
};
pub use fracas_core::{ActiveEffect, ActiveModifier, Control, KnownAbility, KnownTrait, Operation, Zone};
pub use fracas_core::{Amount, Length, ParseNumberError, Point, Quantity, Tick};
pub use fracas_core::{
    Argument, Arguments, Call, CombatContext, CustomAction, CustomCommand, MemoryKey, Parameter, Registry, UnitState,
};
pub use fracas_core::{Battle, CodePath, Content, Obstacle, Outcome, Projectile, RULES_REVISION, Snapshot, Unit};
pub use fracas_core::{Cause, Ending, Event, EventKind, Fault, FaultKind, HitSteps, Origin, Sort, TriggerKind};
pub use fracas_core::{Command, CommandKind, Input, Issuer, Mover, Offer, Placement, Player, UnitRef};
pub use fracas_core::{Desync, Difference, SaveError, SaveHeader, Trial};
pub use fracas_core::{FakeAct, FakeContext, FakeUnit, Glossary};
pub use fracas_core::{Generator, GeneratorKind};

/// A file's `[[expect]]` blocks, which `lab::test` checks.
pub mod expect {
    pub use fracas_content::{Check, CheckedField, Expectation, Wanted};
}

/// The loop that joins a battle to a game's frames: real time to ticks, players' controls, and a view between ticks.
///
/// ```
/// let content = fracas::load_toml(fracas::STARTER)?;
/// let mut host = fracas::host::Host::new(fracas::Battle::new(&content, 7));
/// let frame = host.advance(1.0 / 60.0);
/// for (unit, [x, y]) in frame.view().units() {
///     println!("a {} at {x}, {y}", unit.kind_name());
/// }
/// # Ok::<(), fracas::LoadError>(())
/// ```
pub mod host {
    pub use fracas_host::{Clock, Controls, Frame, FrameTime, Hooks, Host, NextTick, View};
}

/// Network sessions: an authority, clients that simulate or are thin, and a simulated network. They do no I/O. It needs
/// the feature `net`. The feature `quic` adds a `Server`, and `Online` for clients.
#[cfg(feature = "net")]
pub mod net {
    pub use fracas_net::{Authority, Load, Match, Referee, Request, Settings};
    pub use fracas_net::{Client, DesyncReport, Frame, Shown};
    pub use fracas_net::{Conditions, Line, Network, Pipe};
    pub use fracas_net::{Connection, Join, Session, Stats, Status, Ticket, TicketError};
    pub use fracas_net::{Departure, Notice, PROTOCOL, Peer, Refusal, Transmit};
    pub use fracas_net::{SeenAbility, SeenEffect, SeenProjectile, SeenUnit, SeenZone, ThinClient, ThinFrame};

    #[cfg(feature = "quic")]
    pub use fracas_transport::{Archive, Archived, Hosted, Listen, ListenError, Server, Stopper};
    #[cfg(feature = "quic")]
    pub use fracas_transport::{CodeError, Dial, DialError, JoinCode, Online};

    /// The limits that a transport or a lobby must know. The manual lists the others.
    pub mod limits {
        pub use fracas_net::limits::{DATAGRAM, FROM_CLIENT, FROM_SERVER, PREDICTION, ROOM};
    }
}

/// Replays: a battle recorded in one file, played again, and compared with another.
pub mod replay {
    pub use fracas_replay::{Comparison, Condition, Divergence, Playback, Replay, ReplayError};
    pub use fracas_replay::{RecordError, Recorder, Recording};
}

/// A battle's events in words, as `fracas run --log` tells them. The words are for people, and may change in any release.
/// A [`Record`](log::Record) is for programs.
///
/// ```
/// let mut battle = fracas::Battle::new(&fracas::load_toml(fracas::STARTER)?, 7);
/// battle.explain_hits(true);
/// battle.step();
/// assert!(fracas::log::lines(&battle).any(|line| line.to_string().contains("enters for")));
/// # Ok::<(), fracas::LoadError>(())
/// ```
pub mod log {
    pub use fracas_core::Value;
    pub use fracas_replay::log::{Line, Record, Tone, lines};
}

/// The view track, which holds all that can be seen of a battle, and the page that shows one in a browser.
pub mod viewer {
    pub use fracas_replay::page::Page;
    pub use fracas_replay::track::{Track, TrackError, TrackWriter};
}

/// Many battles and their statistics, one battle's breakdown, and one unit's explanation. It needs the feature `lab`.
///
/// ```
/// use fracas::lab::{Effort, Lab, Sweep};
///
/// let content = fracas::load_toml(fracas::STARTER)?;
/// let mut lab = Lab::new().effort(Effort::Battles(100));
/// let result = Sweep::new(&content).run(&mut lab)?;
/// for team in content.teams() {
///     let rate = result.wins(team).estimate();
///     println!("{} wins {:.2} to {:.2} of its battles", content.team_name(team), rate.low, rate.high);
/// }
/// # Ok::<(), fracas::lab::LabError>(())
/// ```
#[cfg(feature = "lab")]
pub mod lab {
    pub use fracas_core::Hindrance;
    pub use fracas_lab::{Axis, Cliff, Curve, CurvePoint, CurveResult, Measure};
    pub use fracas_lab::{Baseline, Gate, GateCheck, GateResult, GateVerdict};
    pub use fracas_lab::{Bound, Target, Tune, TuneResult, TuneVerdict, TunedTarget, TunedValue};
    pub use fracas_lab::{Breakdown, Source, UnitQuery, Work};
    pub use fracas_lab::{Cell, Effort, Estimate, Lab, LabError, Rows, SeenFault, Stop, Summary, Vary, Watch};
    pub use fracas_lab::{EffectiveHealth, Explain, Explanation, Offence, Opponent, StatSum, Unexplained};
    pub use fracas_lab::{Found, Mismatch, TestResult, test};
    pub use fracas_lab::{Job, Played, Runner, Threads};
    pub use fracas_lab::{Lengths, Setup, Share, Sweep, SweepResult};
    pub use fracas_lab::{Matchup, Matrix, MatrixResult, Standing};
    pub use fracas_lab::{Weight, Weights, WeightsResult};
}

/// A study's result as a page, Markdown, JUnit XML or CSV. It needs the feature `lab`.
#[cfg(feature = "lab")]
pub mod report {
    pub use fracas_report::{CsvWriter, Report, ReportError, watch_command};
}

#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/library.md"))]
struct ExamplesOfTheManual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/host.md")]
struct ExamplesOfTheHost;

#[cfg(all(doctest, feature = "net"))]
#[doc = include_str!("../../../docs/network.md")]
struct ExamplesOfSessions;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/replays.md")]
struct ExamplesOfReplays;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/viewer.md")]
struct ExamplesOfTheViewer;

#[cfg(all(doctest, feature = "lab"))]
#[doc = include_str!("../../../docs/reports.md")]
struct ExamplesOfReports;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/saves.md")]
struct ExamplesOfSaves;

#[cfg(all(doctest, feature = "quic"))]
#[doc = include_str!("../../../docs/serve.md")]
struct ExamplesOfTheServer;

#[cfg(all(doctest, feature = "lab"))]
#[doc = include_str!("../../../docs/balance.md")]
struct ExamplesOfTheLab;
