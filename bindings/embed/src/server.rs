//! The authority of network matches: on sockets and a thread of its own, or carried by the game.

use crate::battle::{Mailbox, seconds};
use crate::fields::Fields;
use crate::notice::{self, Notices};
use crate::{Content, Delivery, Error, Json, Result, command, custom};
use fracas::Command;
use fracas::net::{Authority, Match, Notice, Peer, Referee, Request, Settings};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Holds matches. Dropping it ends them.
pub struct Server {
    way: Way,
    umpire: Umpire,
}

enum Way {
    Carried(Box<Carried>),
    #[cfg(feature = "quic")]
    Listening(#[expect(dead_code, reason = "dropping it stops the server")] fracas::net::Hosted, String),
}

struct Carried {
    authority: Authority,
    now: Duration,
    outbox: Mailbox,
}

#[derive(Clone)]
struct Umpire {
    /// The custom commands that players may give.
    allowed: Vec<String>,
    notices: Arc<Mutex<Notices>>,
    agenda: Arc<Mutex<Agenda>>,
}

/// The game's own commands, on their way to matches that may be on another thread.
#[derive(Default)]
struct Agenda {
    /// For the next tick of each match that is being played.
    waiting: BTreeMap<u64, Vec<Command>>,
    highest_begun: Option<u64>,
}

impl Agenda {
    /// One that comes after the end is no error, since the caller cannot know when another thread gets there.
    fn add(&mut self, number: Option<u64>, command: &Command) -> Result<()> {
        if self.highest_begun.is_none_or(|highest| number.is_some_and(|number| number > highest)) {
            return Err(Error::unsupported("the match has not begun"));
        }
        let addressed = self.waiting.iter_mut().filter(|(it, _)| number.is_none_or(|number| number == **it));
        addressed.for_each(|(_, commands)| commands.push(command.clone()));
        Ok(())
    }

    fn follow(&mut self, number: u64, news: &Notice) {
        match news {
            Notice::Began => {
                self.waiting.insert(number, Vec::new());
                self.highest_begun = self.highest_begun.max(Some(number));
            }
            Notice::Ended { .. } => _ = self.waiting.remove(&number),
            _ => {}
        }
    }
}

impl Umpire {
    fn agenda(&self) -> MutexGuard<'_, Agenda> {
        self.agenda.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, number: u64, mut notice: Json) {
        notice["match"] = number.into();
        self.notices().push(notice);
    }
}

impl Referee for Umpire {
    fn permit(&mut self, request: &Request<'_>) -> std::result::Result<(), String> {
        if !self.allowed.iter().any(|name| request.command().custom_name() == Some(name)) {
            return request.by_default();
        }
        request.is_about_own_unit().then_some(()).ok_or_else(|| "the unit does not obey this player".into())
    }

    fn before_tick(&mut self, game: &mut Match) {
        if let Some(commands) = self.agenda().waiting.get_mut(&game.number()) {
            commands.drain(..).for_each(|command| game.queue(command));
        }
    }

    fn notice(&mut self, game: &Match, news: &Notice) {
        self.agenda().follow(game.number(), news);
        self.tell(game.number(), notice::of(news));
    }
}

fn read(content: &Content, options: &mut Fields) -> Result<(Settings, Umpire)> {
    let mut settings = Settings::new();
    settings = options.apply(settings, "seats", Settings::seats)?;
    settings = options.apply(settings, "start_with", Settings::start_with)?;
    settings = options.apply(settings, "wait", Settings::wait)?;
    settings = options.apply(settings, "max_matches", Settings::max_matches)?;
    settings = options.apply(settings, "max_spectators", Settings::max_spectators)?;
    settings = options.apply(settings, "seed", Settings::seed)?;
    settings = options.apply(settings, "timeout", Settings::timeout)?;
    settings = options.apply(settings, "hold", Settings::hold)?;
    settings = options.apply(settings, "time_to_choose", Settings::time_to_choose)?;
    settings = options.apply(settings, "may_pause", Settings::may_pause)?;
    settings = options.apply(settings, "late_join", Settings::late_join)?;
    let allowed = allowed(content, options)?;
    Ok((settings, Umpire { allowed, notices: Arc::default(), agenda: Arc::default() }))
}

fn allowed(content: &Content, options: &mut Fields) -> Result<Vec<String>> {
    content.playable()?;
    let names: Vec<String> = options.get("allow")?.unwrap_or_default();
    match names.iter().find(|name| !content.0.registry().commands().any(|known| known == *name)) {
        Some(name) => Err(options.fault(&format!(
            "\"allow\" takes only custom commands that the content's loader has, and none is called {name:?}"
        ))),
        None => Ok(names),
    }
}

impl Server {
    /// One whose messages the game carries. Tickets follow from the key, so draw it from the system's randomness.
    pub fn carried(content: &Content, options: &str, key: [u8; 16]) -> Result<Self> {
        let mut options = Fields::parse("the options", options)?;
        let (settings, umpire) = read(content, &mut options)?;
        options.finish()?;
        let authority = Authority::new(content.playable()?, settings, u128::from_le_bytes(key));
        let carried = Carried { authority, now: Duration::ZERO, outbox: Mailbox::default() };
        Ok(Self { way: Way::Carried(carried.into()), umpire })
    }

    /// This build has no sockets.
    #[cfg(not(feature = "quic"))]
    pub fn listen(_: &Content, _: &str) -> Result<Self> {
        Err(Error::no_sockets())
    }

    /// What players need to join.
    pub fn code(&self) -> Result<&str> {
        match &self.way {
            Way::Carried(_) => Err(Error::unsupported("only a server that listens has a join code")),
            #[cfg(feature = "quic")]
            Way::Listening(_, code) => Ok(code),
        }
    }

    /// The news since this was last called.
    pub fn take_notices(&self) -> Json {
        self.umpire.notices().take()
    }

    /// Gives any command as the authority, for the next tick of its `match`, or else of each that is being played.
    pub fn command(&self, json: &str) -> Result<()> {
        let mut fields = Fields::parse("a command", json)?;
        let number = fields.get("match")?;
        let command::Timed { tick: None, issuer: None, command } = command::parse(fields)? else {
            return Err(Error::argument("a server's command is for the next tick, and has no \"tick\" or \"issuer\""));
        };
        self.umpire.agenda().add(number, &command)
    }

    fn carrier(&mut self) -> Result<&mut Carried> {
        match &mut self.way {
            Way::Carried(carried) => Ok(carried),
            #[cfg(feature = "quic")]
            Way::Listening(..) => Err(Error::unsupported("a server that listens runs by itself")),
        }
    }

    /// Takes a message from a peer, which is any number that stands for one line.
    pub fn receive(&mut self, peer: u64, bytes: &[u8]) -> Result<()> {
        self.carrier().map(|it| it.authority.receive(it.now, Peer(peer), bytes))
    }

    /// A peer's line is gone.
    pub fn disconnect(&mut self, peer: u64) -> Result<()> {
        self.carrier().map(|it| it.authority.disconnect(Peer(peer)))
    }

    /// Plays the ticks that are due after so many more seconds.
    pub fn advance(&mut self, elapsed: f64) -> Result<()> {
        let mut umpire = self.umpire.clone();
        let carried = self.carrier()?;
        carried.now += seconds(elapsed);
        custom::watching(|| {
            carried.authority.advance(carried.now, &mut umpire);
            Ok(())
        })
    }

    /// The next message to send, and to whom.
    pub fn transmit(&mut self) -> Result<(u64, Delivery, Vec<u8>)> {
        let Carried { authority, outbox, .. } = self.carrier()?;
        authority.transmit(|peer, message| outbox.post(peer.0, message));
        Ok(outbox.take())
    }
}

#[cfg(feature = "quic")]
mod listening {
    use super::*;
    use fracas::net::{Archive, Archived, Listen};
    use fracas::replay::Recording;

    /// On the server's own thread, no call is there to report a failure of the game's code.
    struct Threaded(Umpire);

    impl Referee for Threaded {
        fn permit(&mut self, request: &Request<'_>) -> std::result::Result<(), String> {
            self.0.permit(request)
        }

        fn before_tick(&mut self, game: &mut Match) {
            self.0.before_tick(game);
        }

        fn after_tick(&mut self, game: &Match) {
            custom::take_failure().into_iter().for_each(|why| self.0.tell(game.number(), notice::plain("failed", why)));
        }

        fn notice(&mut self, game: &Match, news: &Notice) {
            self.0.notice(game, news);
        }
    }

    fn tell_of_replay(umpire: &Umpire, archived: Archived) {
        let notice = match (archived.error, archived.path) {
            (Some(error), _) => notice::plain("failed", format!("the replay was not written whole: {error}")),
            (None, path) => {
                let path = path.unwrap_or_default().display().to_string();
                let mut notice = notice::plain("recorded", format!("the replay is in {path}"));
                notice["path"] = path.into();
                notice
            }
        };
        umpire.tell(archived.match_number, notice);
    }

    impl Server {
        /// One on QUIC, which runs on a thread of its own. The game's own code runs there too.
        pub fn listen(content: &Content, options: &str) -> Result<Self> {
            let mut options = Fields::parse("the options", options)?;
            let (settings, umpire) = read(content, &mut options)?;
            let mut listen = Listen::new().websocket(options.flag("websocket")?);
            if let Some(address) = options.get::<String>("listen")? {
                let unfit = |_| options.fault(&format!("\"listen\" must be IP:PORT, not {address:?}"));
                listen = listen.on(address.parse::<std::net::SocketAddr>().map_err(unfit)?);
            }
            if options.get("share")?.unwrap_or(true) {
                listen = listen.share(&content.0);
            }
            let (advertise, replays) = (options.get::<String>("advertise")?, options.get::<String>("replays")?);
            options.finish()?;

            let server = fracas::net::Server::new(content.playable()?, settings, listen).map_err(Error::network)?;
            let code = match advertise {
                Some(address) => server.code().at(&address).map_err(Error::argument)?.to_string(),
                None => server.code().to_string(),
            };
            let hosted = match replays {
                Some(folder) => {
                    let (recording, teller) = (Recording::of(&content.0).inputs_only(), umpire.clone());
                    let archive = Archive::new(recording, &folder, move |archived| tell_of_replay(&teller, archived));
                    let unfit = |cause| Error::argument(format!("replays cannot be kept in {folder:?}: {cause}"));
                    server.spawn(archive.map_err(unfit)?.around(Threaded(umpire.clone())))
                }
                None => server.spawn(Threaded(umpire.clone())),
            };
            Ok(Self { way: Way::Listening(hosted.map_err(Error::network)?, code), umpire })
        }
    }
}
