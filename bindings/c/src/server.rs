//! Holding network matches.

use crate::guard::guard;
use crate::handles::Handle;
use crate::loader::Content;
use crate::pointers::{self, Bytes, bytes, give, give_bytes, give_json, lend, text};
use fracas_embed::{Delivery, Error, Status};
use std::ffi::c_char;

/// The authority of network matches.
pub struct Server;

impl Handle for Server {
    type Object = fracas_embed::Server;
    const NOUN: &str = "server";
}

/// Makes a server over the game's own transport. `key` is 16 bytes from the system's randomness. Options: `seats`,
/// `start_with`, `wait`, `max_matches`, `max_spectators`, `seed`, `timeout`, `hold`, `time_to_choose`, `may_pause`,
/// `late_join`, and `allow`: the names of the custom commands that players may give about their own units.
/// A name there that the content's loader did not have is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_new(
    content: *const Content,
    options: *const c_char,
    key: *const u8,
    server: *mut *mut Server,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give(server, || {
            let key = bytes(key, 16)?.try_into().map_err(Error::argument)?;
            fracas_embed::Server::carried(&Content::copy(content)?, pointers::options(options)?, key).map(Server::issue)
        })
    })
}

/// Starts a server on QUIC, on a thread of its own, where callbacks then run too. More options: `listen` (IP:PORT; at
/// first a free port on loopback), `advertise`, `websocket`, `share` (true at first), and `replays`, a folder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_listen(
    content: *const Content,
    options: *const c_char,
    server: *mut *mut Server,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give(server, || {
            fracas_embed::Server::listen(&Content::copy(content)?, pointers::options(options)?).map(Server::issue)
        })
    })
}

/// Ends its matches and frees it. One that listens waits up to two seconds for its players to hear of that.
#[unsafe(no_mangle)]
pub extern "C" fn fracas_server_free(server: *mut Server) -> Status {
    guard(|| Server::free(server))
}

/// The join code of a server that listens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_code(server: *mut Server, code: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_bytes(code, || Server::with(server, |it| it.code().map(Vec::from))) })
}

/// As `fracas_battle_take_notices`, each with its `match`. "recorded" has a replay's `path`, and "failed"
/// tells of a callback or a replay that has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_take_notices(server: *mut Server, json: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_json(json, || Server::with(server, |it| Ok(it.take_notices()))) })
}

/// Gives any command as the authority, in the JSON of `fracas_battle_command` without `tick` and `issuer`. It is for
/// the next tick of the match whose number is under `match`, or else of each that is being played. Before one has begun
/// this is UNSUPPORTED, and after its end it does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_command(server: *mut Server, json: *const c_char) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { Server::with(server, |it| it.command(text(json, "the command")?)) })
}

/// Takes one whole message. `peer` is any number that stands for one line, and is not used for another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_receive(
    server: *mut Server,
    peer: u64,
    data: *const u8,
    length: usize,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { Server::with(server, |it| it.receive(peer, bytes(data, length)?)) })
}

/// A peer's line is gone.
#[unsafe(no_mangle)]
pub extern "C" fn fracas_server_disconnect(server: *mut Server, peer: u64) -> Status {
    guard(|| Server::with(server, |it| it.disconnect(peer)))
}

/// Plays the ticks that are due after so much more real time.
#[unsafe(no_mangle)]
pub extern "C" fn fracas_server_advance(server: *mut Server, seconds: f64) -> Status {
    guard(|| Server::with(server, |it| it.advance(seconds)))
}

/// The next message to send, and to whom. Call it after each advance, until it gives NOTHING.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_server_transmit(
    server: *mut Server,
    peer: *mut u64,
    delivery: *mut Delivery,
    message: *mut Bytes,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        if peer.is_null() || delivery.is_null() {
            return Err(pointers::no_place());
        }
        give(message, || {
            let (whom, how, data) = Server::with(server, fracas_embed::Server::transmit)?;
            pointers::offer(peer, whom);
            pointers::offer(delivery, how);
            Ok(lend(data))
        })
    })
}
