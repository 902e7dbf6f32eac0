//! `fracas serve`

mod arguments;
mod news;

pub use arguments::ServeArguments;

use super::loading::load_playable;
use super::signals::Signals;
use crate::Status;
use crate::console::Console;
use crate::text::{Object, counted, grouped, printable, printable_path};
use arguments::MatchArguments;
use fracas::net::{Archive, Hosted, JoinCode, Listen, ListenError, Load, Server};
use fracas::replay::Recording;
use fracas::{BattleFile, Diagnostic};
use news::{Herald, Newsroom};
use std::io::{self, Write};
use std::net::SocketAddr;

pub fn serve(arguments: &ServeArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load_playable(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    let signals = Signals::catch();
    let mut newsroom = Newsroom::new(arguments.json);
    let (hosted, code, address) = match start(arguments, &file, &newsroom) {
        Ok(started) => started,
        Err(error) => return Ok(console.refuse(&error)),
    };
    announce(arguments, &file, &code, address, console)?;
    while !signals.has_come() && hosted.is_running() {
        newsroom.print(console)?;
    }
    let load = hosted.stop();
    while newsroom.print(console)? {}
    match load {
        Ok(load) => sum_up(load, &newsroom, arguments.json, console)?,
        Err(cause) => return Ok(console.refuse(&Diagnostic::error(format!("the server has failed: {cause}")))),
    }
    Ok(if newsroom.has_lost_replays { Status::BadInput } else { Status::Done })
}

fn start(
    arguments: &ServeArguments,
    file: &BattleFile,
    newsroom: &Newsroom,
) -> Result<(Hosted, JoinCode, SocketAddr), Diagnostic> {
    let seats = arguments.matches.seats_in(file.content());
    if let Some(count) = arguments.matches.start_with.filter(|count| *count > seats) {
        return Err(Diagnostic::error(format!("--start-with is {count}, but a match has {}", counted(seats, "seat"))));
    }
    let listen = Listen::new().on(arguments.listen).websocket(arguments.websocket).max_connections(u16::MAX);
    let listen = if arguments.no_share { listen } else { listen.share(file) };
    let failure = |error: ListenError| Diagnostic::error(error.to_string());
    let server = Server::new(file.content(), arguments.matches.settings(), listen).map_err(failure)?;
    let code = match &arguments.advertise {
        None => server.code().clone(),
        Some(address) => server
            .code()
            .at(address)
            .map_err(|error| Diagnostic::error(format!("cannot use --advertise {}: {error}", printable(address))))?,
    };
    let address = server.address();
    let herald = Herald::new(newsroom, server.stopper(), arguments);
    let hosted = match arguments.no_replays {
        true => server.spawn(herald),
        false => server.spawn(archive(arguments, file, newsroom)?.around(herald)),
    };
    Ok((hosted.map_err(failure)?, code, address))
}

fn archive(arguments: &ServeArguments, file: &BattleFile, newsroom: &Newsroom) -> Result<Archive, Diagnostic> {
    let recording = if arguments.track { Recording::of(file) } else { Recording::of(file).inputs_only() };
    Archive::new(recording, &arguments.replays, newsroom.of_replays()).map_err(|cause| {
        Diagnostic::error(format!("cannot record in {}: {cause}", printable_path(&arguments.replays)))
            .with_hint("give another folder with --replays, or record nothing with --no-replays")
    })
}

fn announce(
    arguments: &ServeArguments,
    file: &BattleFile,
    code: &JoinCode,
    address: SocketAddr,
    console: &mut Console,
) -> io::Result<()> {
    if arguments.matches.seats.is_none() && file.content().players().next().is_none() {
        console.warn("no unit has `player = N`, so only spectators can join");
    }
    let players = file.content().players().count() as u64;
    if arguments.matches.seats.is_some_and(|seats| seats > players) {
        console.warn(format!("the file has units for {}, so the other seats have none", counted(players, "player")));
    }
    if address.ip().is_unspecified() && arguments.advertise.is_none() {
        console.warn(
            "the join code names this machine as it sees itself: give --advertise HOST, or change it after the @",
        );
    }
    if arguments.json {
        let news = Object::default().with_text("event", "listening").with_text("address", &address.to_string());
        writeln!(console, "{}", news.with("websocket", arguments.websocket).with_text("code", &code.to_string()))?;
    } else {
        let ways = if arguments.websocket { "QUIC and WebSocket" } else { "QUIC" };
        let reach = if address.ip().is_loopback() { ", for this machine only" } else { "" };
        writeln!(console, "Serving {} over {ways} on {address}{reach}. To join:\n", printable_path(&arguments.file))?;
        // Brackets are a shell's.
        let quote = if code.address().contains('[') { "\"" } else { "" };
        writeln!(console, "  fracas join {quote}{code}{quote}\n")?;
        writeln!(console, "{}\n", when_it_begins(&arguments.matches, file))?;
    }
    console.flush()
}

/// So that someone who tries it alone knows why nothing happens.
fn when_it_begins(matches: &MatchArguments, file: &BattleFile) -> String {
    let players = matches.start_with.unwrap_or(matches.seats_in(file.content()));
    match (players, matches.wait) {
        (0, _) => "A match begins when anyone joins.".into(),
        (1, _) => "A match begins with its first player.".into(),
        (_, None) => format!("A match begins with {players} players; with --start-with or --wait, fewer will do."),
        (_, Some(wait)) => {
            format!("A match begins with {players} players, or {} s after its first.", wait.as_secs_f64())
        }
    }
}

fn sum_up(load: Load, newsroom: &Newsroom, is_json: bool, console: &mut Console) -> io::Result<()> {
    if is_json {
        let result = Object::default().with_text("event", "result").with("matches", newsroom.matches());
        return writeln!(console, "{}", result.with("ticks", load.ticks).with("late_ticks", load.late_ticks));
    }
    let noun = if newsroom.matches() == 1 { "match" } else { "matches" };
    let (matches, ticks) = (grouped(newsroom.matches()), counted(load.ticks, "tick"));
    writeln!(console, "Stopped after {matches} {noun} and {ticks}, {} of them late.", grouped(load.late_ticks))
}
