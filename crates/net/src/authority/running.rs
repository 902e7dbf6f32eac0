//! A match in time: the wait, the ticks, and the end.

use super::game::Phase;
use super::guest::Feed;
use super::post::Post;
use super::{Load, Match, Referee, Request};
use crate::notice::{Departure, Notice};
use crate::refusal::Refusal;
use crate::wire::entry::{Entry, issuer_of};
use crate::wire::from_server::FromServer;
use fracas_core::{Command, Outcome, Player};
use std::time::Duration;

/// Between datagrams while no ticks are played.
const IDLE: Duration = Duration::from_millis(50);
/// An authority that is further behind its clock lets the time go, and plays on from where it is.
const CATCH_UP: Duration = Duration::from_millis(250);

impl Match {
    /// False once nothing is left of it.
    pub(super) fn advance(
        &mut self,
        now: Duration,
        referee: &mut dyn Referee,
        post: &mut Post,
        load: &mut Load,
    ) -> bool {
        self.dismiss_the_unwanted(now, post);
        if let Phase::Waiting(since) = self.phase {
            self.wait(since, now, post);
        }
        self.report(referee);
        let before = self.battle.tick();
        let next_tick = self.play_due(now, referee, post, load);
        if next_tick.is_none() || self.battle.tick() > before {
            self.feed(next_tick.is_some(), now, post);
        }
        self.report(referee);
        let has_wishes = !self.wishes.removals.is_empty();
        self.due = if has_wishes { now } else { next_tick.unwrap_or(now + IDLE) };
        let is_needed = match self.phase {
            Phase::Waiting(_) => !self.guests.is_empty() && !self.wishes.end,
            Phase::Playing(..) => true,
            Phase::Over(since) => now < since + self.settings.timeout && !self.is_deserted(now),
        };
        while !is_needed && !self.guests.is_empty() {
            let refusal = self.is_waiting().then_some(FromServer::Refused(Refusal::Closing));
            self.dismiss(self.guests.len() - 1, Departure::Dropped, refusal, now, post);
        }
        is_needed
    }

    fn is_deserted(&self, now: Duration) -> bool {
        self.guests.is_empty() && self.seats.iter().all(|seat| seat.is_free(now))
    }

    fn report(&mut self, referee: &mut dyn Referee) {
        for notice in std::mem::take(&mut self.notices) {
            referee.notice(self, &notice);
        }
    }

    fn dismiss_the_unwanted(&mut self, now: Duration, post: &mut Post) {
        let removals = std::mem::take(&mut self.wishes.removals);
        for index in (0..self.guests.len()).rev() {
            let guest = &self.guests[index];
            if guest.player.is_some_and(|player| removals.contains(&player)) {
                self.dismiss(index, Departure::Dropped, Some(FromServer::Refused(Refusal::Removed)), now, post);
            } else if now.saturating_sub(guest.heard_at) > self.settings.timeout {
                self.dismiss(index, Departure::Lost, Some(FromServer::TimedOut), now, post);
            }
        }
        for seat in self.seats.iter_mut().filter(|seat| removals.contains(&seat.player)) {
            (seat.key, seat.held_until) = (None, Duration::ZERO);
        }
    }

    fn wait(&mut self, since: Option<Duration>, now: Duration, post: &mut Post) {
        let players = self.players().count();
        let since = since.or(Some(now)).filter(|_| players > 0);
        let has_waited = since.is_some_and(|since| now.saturating_sub(since) >= self.settings.wait);
        let is_ready = players >= self.settings.start_with.min(self.seats.len()) || has_waited || self.wishes.start;
        self.phase = Phase::Waiting(since);
        if is_ready && !self.guests.is_empty() && !self.wishes.end {
            self.phase = Phase::Playing(now, 0);
            self.announce(Notice::Began, post);
            self.serve(now, post);
        }
    }

    /// Gives the time of the next tick, if there is to be one.
    fn play_due(
        &mut self,
        now: Duration,
        referee: &mut dyn Referee,
        post: &mut Post,
        load: &mut Load,
    ) -> Option<Duration> {
        let rate = self.battle.content().tick_rate();
        while let Phase::Playing(origin, first) = self.phase {
            let tick = self.battle.tick().0;
            let due = origin + Duration::from_secs(tick - first) / rate;
            if self.wishes.end || self.battle.outcome() != Outcome::Ongoing || self.is_deserted(now) {
                self.finish(now, post);
            } else if due > now {
                return Some(due);
            } else {
                load.ticks += 1;
                load.late_ticks += u64::from(now - due >= Duration::from_secs(1) / rate);
                if now - due > CATCH_UP {
                    self.phase = Phase::Playing(now, tick);
                }
                self.play_tick(referee, post);
            }
        }
        None
    }

    fn play_tick(&mut self, referee: &mut dyn Referee, post: &mut Post) {
        referee.before_tick(self);
        let (tick, mut entries) = (self.battle.tick().0, std::mem::take(&mut self.record.entries));
        let is_present = |player| self.seats.iter().any(|seat| seat.player == player && seat.is_taken);
        let choices = self.thaw.choose(&self.battle, self.settings.time_to_choose, is_present);
        entries.clear();
        entries.extend(self.wishes.commands.drain(..).chain(choices).map(|it| Entry::Command(issuer_of(None), it)));
        for index in 0..self.seats.len() {
            let player = self.seats[index].player;
            entries.extend(self.seats[index].input_for(tick));
            while let Some(command) = self.seats[index].command_for(tick) {
                entries.extend(self.judge(player, command, referee, post));
            }
        }
        self.record.entries = entries;
        self.history.play(&mut self.battle, &mut self.record);
        self.thaw.note(&self.battle, &self.record.entries);
        self.paint(false, post);
        referee.after_tick(self);
    }

    fn judge(&mut self, player: Player, command: Command, referee: &mut dyn Referee, post: &mut Post) -> Option<Entry> {
        let Err(reason) = referee.permit(&Request { game: self, player, command: &command }) else {
            return Some(Entry::Command(issuer_of(Some(player)), command));
        };
        let notice = Notice::Denied { player: Some(player), reason };
        for guest in self.guests.iter().filter(|guest| guest.player == Some(player)) {
            post.send(guest.peer, &FromServer::Notice(notice.clone()));
        }
        self.notices.push(notice);
        None
    }

    /// After a tick, or at the end. It costs nothing while there is no thin client.
    fn paint(&mut self, is_last: bool, post: &mut Post) {
        let thin = self.guests.iter().filter(|guest| matches!(guest.feed, Feed::Pictures(_))).map(|guest| guest.peer);
        if thin.clone().next().is_none() {
            self.gallery = Default::default();
            return;
        }
        if !is_last {
            self.gallery.note_events(&self.battle);
        }
        if is_last
            || self.battle.tick().0.is_multiple_of(self.settings.picture_every(self.battle.content()).get().into())
        {
            self.gallery.take(&self.battle, thin, &mut post.outbox);
        }
    }

    /// Sends the states that simulating clients need.
    fn serve(&mut self, now: Duration, post: &mut Post) {
        for guest in &mut self.guests {
            if let Feed::Commands(follower) = &mut guest.feed {
                let desync = self.history.serve((guest.peer, follower), &self.battle, now, &mut post.outbox);
                self.notices.extend(desync.map(|tick| Notice::Desynced { player: guest.player, tick, report: None }));
            }
        }
    }

    fn feed(&mut self, is_playing: bool, now: Duration, post: &mut Post) {
        if !self.is_waiting() {
            self.serve(now, post);
        }
        for guest in &mut self.guests {
            let (peer, head) = (guest.peer, guest.head(self.battle.tick(), is_playing, now));
            match &mut guest.feed {
                Feed::Commands(follower) => self.history.feed((peer, follower), head, now, &mut post.outbox),
                Feed::Pictures(watcher) => {
                    self.gallery.feed((peer, guest.player, watcher), head, &self.battle, &mut post.outbox);
                }
            }
        }
    }

    fn finish(&mut self, now: Duration, post: &mut Post) {
        self.phase = Phase::Over(now);
        (0..self.guests.len()).for_each(|index| self.tell_the_end(index, now, post));
        self.notices.push(self.ending());
    }

    fn ending(&self) -> Notice {
        Notice::Ended { tick: self.battle.tick(), checksum: self.battle.checksum() }
    }

    pub(super) fn tell_the_end(&mut self, index: usize, now: Duration, post: &mut Post) {
        self.paint(true, post);
        self.serve(now, post);
        let peer = self.guests[index].peer;
        if let Feed::Pictures(watcher) = &mut self.guests[index].feed {
            self.gallery.send_last(peer, watcher, &mut post.outbox);
        }
        post.send(peer, &FromServer::Notice(self.ending()));
    }
}
