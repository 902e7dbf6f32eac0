//! The side that gives each input and command its tick.

mod door;
mod gallery;
mod game;
mod guest;
mod history;
mod post;
mod referee;
mod running;
mod seat;
mod settings;
mod thaw;

pub use game::Match;
pub use referee::{Referee, Request};
pub use settings::Settings;

use crate::notice::{Departure, Notice};
use crate::refusal::Refusal;
use crate::ticket::Ticket;
use crate::transmit::{Peer, Transmit};
use crate::wire::datagram::is_datagram;
use crate::wire::from_client::{FromClient, Hello, Wish};
use crate::wire::from_server::FromServer;
use crate::{PROTOCOL, limits};
use door::Secrets;
use fracas_core::wire::Malformed;
use fracas_core::{Battle, Content, Player, RULES_REVISION};
use post::Post;
use siphasher::sip::SipHasher24;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// Holds matches of one content, and never waits for a client.
///
/// A transport calls [`receive`](Self::receive) with each message, [`advance`](Self::advance) when
/// [`next_due`](Self::next_due) says or once a frame, and then [`transmit`](Self::transmit). `now` counts from any fixed
/// moment.
pub struct Authority {
    content: Content,
    settings: Settings,
    matches: BTreeMap<u64, Match>,
    matches_made: u64,
    post: Post,
    key: SipHasher24,
    secrets_drawn: u64,
    /// The latest time that it has been told.
    now: Duration,
    is_closing: bool,
    load: Load,
}

/// How much an [`Authority`] has to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Load {
    /// The ticks that all its matches have played.
    pub ticks: u64,
    /// Those of them that were played when the next was already due.
    pub late_ticks: u64,
    /// The matches that it holds.
    pub matches: usize,
    /// The clients in them.
    pub peers: usize,
}

fn check_length(bytes: &[u8]) -> Result<(), Malformed> {
    (bytes.len() <= limits::FROM_CLIENT).then_some(()).ok_or(Malformed("a message is too long"))
}

impl Authority {
    /// Tickets and seeds follow from `key`. Draw it from the system's randomness, except in a test.
    pub fn new(content: &Content, settings: Settings, key: u128) -> Self {
        Self {
            content: content.clone(),
            settings,
            matches: BTreeMap::new(),
            matches_made: 0,
            post: Post::new(),
            key: SipHasher24::new_with_key(&key.to_le_bytes()),
            secrets_drawn: 0,
            now: Duration::ZERO,
            is_closing: false,
            load: Load::default(),
        }
    }

    /// What its matches play.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Takes one message, which may be any bytes.
    pub fn receive(&mut self, now: Duration, peer: Peer, bytes: &[u8]) {
        self.now = self.now.max(now);
        if let Some(game) = self.post.match_of(peer).and_then(|number| self.matches.get_mut(&number)) {
            game.guest(peer).into_iter().for_each(|index| game.receive(index, bytes, now, &mut self.post));
        } else if !is_datagram(bytes)
            && !self.post.is_closing(peer)
            && let Err(refusal) = self.greet(peer, bytes, now)
        {
            self.post.close(peer, Some(&FromServer::Refused(refusal)));
        }
    }

    /// A connection has broken. Its seat is held for its ticket.
    pub fn disconnect(&mut self, peer: Peer) {
        if let Some(game) = self.post.match_of(peer).and_then(|number| self.matches.get_mut(&number))
            && let Some(index) = game.guest(peer)
        {
            game.dismiss(index, Departure::Lost, None, self.now, &mut self.post);
        }
    }

    /// Plays the ticks that are due in every match.
    pub fn advance(&mut self, now: Duration, referee: &mut dyn Referee) {
        self.now = self.now.max(now);
        self.matches.retain(|_, game| game.due > now || game.advance(now, referee, &mut self.post, &mut self.load));
    }

    /// When [`advance`](Self::advance) next has work, which may be past. Any message can change that.
    pub fn next_due(&self) -> Option<Duration> {
        self.matches.values().map(|game| game.due).min()
    }

    /// Hands over all that is to be sent, in order.
    pub fn transmit(&mut self, send: impl FnMut(Peer, Transmit<'_>)) {
        self.post.drain(send);
    }

    /// Its matches, the oldest first. One is made when a client finds no place, and goes when it is over.
    pub fn matches(&self) -> impl Iterator<Item = &Match> {
        self.matches.values()
    }

    /// As [`matches`](Self::matches), for giving commands.
    pub fn matches_mut(&mut self) -> impl Iterator<Item = &mut Match> {
        self.matches.values_mut()
    }

    /// Ends every match at the next [`advance`](Self::advance), and takes no more newcomers.
    pub fn shut_down(&mut self) {
        self.is_closing = true;
        self.matches_mut().for_each(Match::end);
    }

    /// Whether it is shut down, and each client has seen the end or been given up.
    pub fn is_done(&self) -> bool {
        self.is_closing && self.matches().all(|game| game.is_over() && game.guests.is_empty())
    }

    /// How much it has to do.
    pub fn load(&self) -> Load {
        Load { matches: self.matches.len(), peers: self.post.guest_count(), ..self.load }
    }

    fn draw_secret(&mut self) -> u64 {
        self.secrets_drawn += 1;
        self.key.hash(&self.secrets_drawn.to_le_bytes())
    }

    fn greet(&mut self, peer: Peer, bytes: &[u8], now: Duration) -> Result<(), Refusal> {
        let hello = match check_length(bytes).and_then(|()| FromClient::read(bytes)) {
            Ok(FromClient::Hello(hello)) => hello,
            Ok(FromClient::Foreign(client)) => return Err(Refusal::Protocol { server: PROTOCOL.into(), client }),
            Ok(_) => return Err(Refusal::Misconduct("it has not said hello".into())),
            Err(cause) => return Err(Refusal::Misconduct(cause.to_string())),
        };
        let Hello { rules_revision, fingerprint, is_thin, wish, ticket, may_start_over } = hello;
        if rules_revision != RULES_REVISION {
            return Err(Refusal::Rules { server: RULES_REVISION.into(), client: rules_revision.into() });
        }
        if fingerprint != self.content.fingerprint() {
            return Err(Refusal::Content { server: self.content.fingerprint(), client: fingerprint });
        }
        let matches_made = self.matches_made;
        let ((number, player), key) = match ticket.map(|ticket| self.honour(ticket)) {
            Some(Ok(ticket)) => ((ticket.number, Some(ticket.player)), ticket.key),
            Some(Err(refusal)) if !may_start_over => return Err(refusal),
            _ => (self.find_place(&wish, now)?, self.draw_secret()),
        };
        let secrets = Secrets { token: self.draw_secret() as u32, key };
        let game = self.matches.get_mut(&number).ok_or(Refusal::NoSuchMatch)?;
        game.admit((peer, player, is_thin), secrets, now, &mut self.post);
        if number > matches_made
            && let Some((match_number, player, _)) = self.held_seat(&wish, now)
        {
            self.post.send(peer, &FromServer::Notice(Notice::SeatHeld { player, match_number }));
        }
        Ok(())
    }

    fn honour(&self, ticket: Ticket) -> Result<Ticket, Refusal> {
        let mut seats = self.matches.get(&ticket.number).ok_or(Refusal::NoSuchMatch)?.seats.iter();
        let is_good = seats.any(|seat| seat.player == ticket.player && seat.key == Some(ticket.key));
        is_good.then_some(ticket).ok_or(Refusal::StaleTicket)
    }

    fn find_place(&mut self, wish: &Wish, now: Duration) -> Result<(u64, Option<Player>), Refusal> {
        if self.is_closing {
            return Err(Refusal::Closing);
        }
        let mut seats = self.settings.players(&self.content).into_iter();
        if !wish.is_spectator && !seats.any(|seat| wish.player.is_none_or(|wanted| wanted == seat)) {
            return Err(Refusal::NoSuchSeat);
        }
        let meant = self.matches.values().filter(|game| game.is_meant_by(wish));
        let places = meant.clone().filter_map(|game| Some((game, game.place_for(wish, now)?)));
        // A player is wanted where others wait for it, and a spectator wants something to see.
        if let Some((game, player)) = places.min_by_key(|(game, _)| game.is_waiting() == wish.is_spectator) {
            return Ok((game.number, player));
        }
        let is_there = meant.count() > 0;
        if wish.number != 0 && !is_there {
            return Err(Refusal::NoSuchMatch);
        }
        let is_only_one = is_there && (wish.number != 0 || !wish.room.is_empty() || wish.is_spectator);
        let (live, most) = (self.matches().filter(|game| !game.is_over()).count(), self.settings.max_matches);
        if is_only_one || live >= most || self.matches.len() > most.saturating_mul(4) {
            let held = self.held_seat(wish, now).map(|(.., time)| time.as_secs_f64().ceil() as u64);
            return Err(held.map_or(Refusal::Full, |seconds| Refusal::SeatHeld { seconds }));
        }
        self.open(wish, now).ok_or(Refusal::Full)
    }

    fn held_seat(&self, wish: &Wish, now: Duration) -> Option<(u64, Player, Duration)> {
        let mut meant = self.matches().filter(|game| game.is_meant_by(wish));
        meant.find_map(|game| game.held_seat(wish, now).map(|(player, time)| (game.number, player, time)))
    }

    fn open(&mut self, wish: &Wish, now: Duration) -> Option<(u64, Option<Player>)> {
        let seed = self.settings.seed.map(|first| first.wrapping_add(self.matches_made));
        let seed = seed.unwrap_or_else(|| self.draw_secret());
        let game = Match::new(self.matches_made + 1, &wish.room, Battle::new(&self.content, seed), &self.settings);
        let place = (game.number, game.place_for(wish, now)?);
        self.matches_made += 1;
        self.matches.insert(game.number, game);
        Some(place)
    }
}

impl fmt::Debug for Authority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Authority").field("load", &self.load()).finish_non_exhaustive()
    }
}
