//! The server node.

use crate::content::FracasContent;
use crate::convert::{self, Options};
use crate::errors::{self, Reported};
use crate::slot::Slot;
use crate::stopwatch::Stopwatch;
use crate::voice::Voice;
use crate::{bits, thread};
use fracas_embed::{Delivery, Error, Result, Server, Status};
use godot::classes::notify::NodeNotification;
use godot::classes::{ClassDb, Engine};
use godot::global::Error as Code;
use godot::prelude::*;
use std::rc::Rc;

/// Holds network matches: on sockets and a thread of its own, or over the game's own transport.
///
/// A player who hosts also joins, with a `FracasBattle`. Freeing the node ends its matches.
#[derive(GodotClass)]
#[class(init, base = Node)]
struct FracasServer {
    /// Whether it advances in every frame. If not, call `advance`.
    #[export]
    #[init(val = true)]
    auto_advance: bool,
    #[init(val = Rc::new(Shared { slot: Slot::new("server"), voice: Voice::default() }))]
    shared: Rc<Shared>,
    base: Base<Node>,
}

struct Shared {
    slot: Slot<Running>,
    voice: Voice,
}

struct Running {
    server: Server,
    is_carried: bool,
    stopwatch: Stopwatch,
}

#[godot_api]
impl INode for FracasServer {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE => self.base_mut().set_process_internal(true),
            NodeNotification::INTERNAL_PROCESS if thread::main_only().or_null().is_some() => {
                let elapsed = self.shared.slot.with(|running| Ok(running.stopwatch.lap()));
                if let (true, Ok(elapsed)) = (self.auto_advance, elapsed) {
                    let node = self.to_gd();
                    let _released = self.base_mut();
                    Self::advance(node, elapsed);
                }
            }
            NodeNotification::PREDELETE => {
                let shared = self.shared.clone();
                shared.voice.before_delete(&mut self.base_mut(), shared.slot.is_busy());
            }
            _ => {}
        }
    }
}

#[godot_api]
impl FracasServer {
    /// News of a match, with at least `event`, `message` and `match`.
    #[signal]
    fn noticed(notice: VarDictionary);
    /// The game's own code has failed in a tick.
    #[signal]
    fn failed(message: GString);
    /// After `start_carried`, a message to send to a peer. `delivery` is one of the constants of `FracasBattle`.
    #[signal]
    fn message_ready(peer: i64, bytes: PackedByteArray, delivery: i64);

    /// Listens on QUIC: on loopback, unless the option `listen` says otherwise. It refuses content whose loader has
    /// Callables, since its thread cannot run them.
    #[func(gd_self)]
    fn listen(
        this: Gd<Self>,
        content: Option<Gd<FracasContent>>,
        #[opt(default = Options::left_out())] options: Options,
    ) -> Code {
        Self::begin(&this, content, false, |content| {
            if content.has_callables {
                let message = "a server that listens plays on a thread of its own, where the Callables of this \
                    content must not run; use start_carried";
                return Err(Error::new(Status::Unsupported, message));
            }
            Server::listen(&content.content, &settings(&options)?)
        })
    }

    /// Serves over the game's own transport, which sends each `message_ready` and calls `receive`.
    #[func(gd_self)]
    fn start_carried(
        this: Gd<Self>,
        content: Option<Gd<FracasContent>>,
        #[opt(default = Options::left_out())] options: Options,
    ) -> Code {
        Self::begin(&this, content, true, |content| Server::carried(&content.content, &settings(&options)?, key()?))
    }

    /// Whether it serves.
    #[func]
    fn is_started(&self) -> bool {
        self.shared.slot.is_filled().or_empty()
    }

    /// Ends its matches and stops. The node can start again.
    #[func(gd_self)]
    fn dispose(this: Gd<Self>) -> Code {
        Self::with_shared(&this, |Shared { slot, voice }| slot.take().map(|_| voice.hush()).code())
    }

    /// After `listen`, what players need to join.
    #[func]
    fn get_code(&self) -> GString {
        self.shared.slot.with(|running| running.server.code().map(GString::from)).or_empty()
    }

    /// Gives any command as the authority, for the next tick of its `match`, or else of each that is being played.
    #[func]
    fn command(&self, command: AnyDictionary) -> Code {
        let give = |command: String| self.shared.slot.with(|running| running.server.command(&command));
        convert::json_text(&command).and_then(give).code()
    }

    /// Takes a message from a peer, which is any number that stands for one line.
    #[func]
    fn receive(&self, peer: i64, bytes: PackedByteArray) -> Code {
        self.shared.slot.with(|running| running.server.receive(peer.cast_unsigned(), bytes.as_slice())).code()
    }

    /// Tells it that a peer's line is gone.
    #[func]
    fn line_broke(&self, peer: i64) -> Code {
        self.shared.slot.with(|running| running.server.disconnect(peer.cast_unsigned())).code()
    }

    /// Signals its news. After `start_carried`, it first plays the ticks that are due after so many more seconds.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) -> Code {
        Self::with_shared(&this, |Shared { slot, voice }| {
            voice.speak(&this, || {
                let played = slot.with(|running| running.play(seconds, voice));
                played.map_or_else(errors::report, |played| voice.tell_of(played))
            })
        })
    }
}

impl Running {
    /// Posts the frame's signals even if it has failed, which the inner result tells.
    fn play(&mut self, seconds: f64, voice: &Voice) -> Result<Result<()>> {
        let played = if self.is_carried { self.server.advance(seconds) } else { Ok(()) };
        while self.is_carried
            && let (peer, delivery, bytes) = self.server.transmit()?
            && delivery != Delivery::Nothing
        {
            voice.post("message_ready", vslice![peer.cast_signed(), PackedByteArray::from(bytes), delivery as i64]);
        }
        for notice in convert::items(&self.server.take_notices()) {
            voice.post("noticed", vslice![convert::dictionary(notice)]);
        }
        Ok(played)
    }
}

impl FracasServer {
    fn with_shared(node: &Gd<Self>, work: impl FnOnce(&Shared) -> Code) -> Code {
        thread::on_main(|| {
            let shared = node.bind().shared.clone();
            shared.voice.outlive(|| work(&shared))
        })
    }

    fn begin(
        node: &Gd<Self>,
        content: Option<Gd<FracasContent>>,
        is_carried: bool,
        make: impl FnOnce(&FracasContent) -> Result<Server>,
    ) -> Code {
        let running = || {
            let server = make(&convert::needed(content, "the content")?.bind())?;
            Ok(Running { server, is_carried, stopwatch: Stopwatch::default() })
        };
        Self::with_shared(node, |Shared { slot, voice }| slot.fill(running).map(|()| voice.hush()).code())
    }
}

/// The options, with a seed that may be negative and a folder that may be in `user://`.
fn settings(options: &Options) -> Result<String> {
    let mut settings: VarDictionary = VarDictionary::new();
    for (key, value) in options.0.iter_shared() {
        let value = match (key.to_string().as_str(), Engine::singleton().get_singleton("ProjectSettings")) {
            ("seed", _) => bits::seed(&value)?.map_or(value, |seed| bits::to_text(seed).to_variant()),
            ("replays", Some(mut project)) if value.get_type() == VariantType::STRING => {
                project.call("globalize_path", &[value])
            }
            _ => value,
        };
        settings.set(&key, &value);
    }
    convert::json_text(&settings)
}

/// Tickets follow from the key, so it must not be guessed.
fn key() -> Result<[u8; 16]> {
    let crypto = ClassDb::singleton().instantiate("Crypto").try_to::<Gd<RefCounted>>().ok();
    let bytes =
        crypto.and_then(|mut it| it.call("generate_random_bytes", vslice![16]).try_to::<PackedByteArray>().ok());
    let key = bytes.and_then(|bytes| bytes.as_slice().try_into().ok());
    key.ok_or_else(|| {
        Error::new(Status::Unsupported, "this build of Godot has no Crypto to draw the server's key from")
    })
}
