//! What a server tells. The main thread prints it, so that a terminal that has stopped does not stop the ticks.

use super::ServeArguments;
use crate::commands::notices::{self, Pause};
use crate::console::Console;
use crate::text::{Object, Seed, command_line, printable, printable_path};
use fracas::Diagnostic;
use fracas::net::{Archived, Match, Notice, Referee, Stopper};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

/// The lines that wait to be printed. More are only counted.
const WAITING: usize = 16_384;

enum News {
    Line(String),
    Replay(Archived),
}

#[derive(Default)]
struct Counts {
    matches: AtomicU64,
    lines_left_out: AtomicU64,
}

pub struct Newsroom {
    sender: SyncSender<News>,
    news: Receiver<News>,
    counts: Arc<Counts>,
    is_json: bool,
    pub has_lost_replays: bool,
}

impl Newsroom {
    pub fn new(is_json: bool) -> Self {
        let (sender, news) = mpsc::sync_channel(WAITING);
        Self { sender, news, counts: Arc::default(), is_json, has_lost_replays: false }
    }

    /// Those that have ended.
    pub fn matches(&self) -> u64 {
        self.counts.matches.load(Ordering::Relaxed)
    }

    pub fn of_replays(&self) -> impl FnMut(Archived) + Send + 'static {
        let (sender, counts) = (self.sender.clone(), self.counts.clone());
        move |replay| post(News::Replay(replay), &sender, &counts)
    }

    /// Waits a moment for a piece of news. False if none came.
    pub fn print(&mut self, console: &mut Console) -> io::Result<bool> {
        match self.news.recv_timeout(Duration::from_millis(20)) {
            Ok(News::Line(line)) => writeln!(console, "{line}")?,
            Ok(News::Replay(replay)) => self.print_replay(&replay, console)?,
            Err(_) => {
                let count = self.counts.lines_left_out.swap(0, Ordering::Relaxed);
                if count > 0 {
                    console.warn(format!("{count} lines were left out, because they were not read in time"));
                }
                return Ok(false);
            }
        }
        console.flush().map(|()| true)
    }

    fn print_replay(&mut self, replay: &Archived, console: &mut Console) -> io::Result<()> {
        let (number, path) = (replay.match_number, replay.path.as_deref().unwrap_or("".as_ref()));
        if let Some(cause) = &replay.error {
            let error = Diagnostic::error(format!("cannot record match {number}: {cause}"));
            let hint = replay.path.iter().map(|path| format!("what was written is in {}", printable_path(path)));
            console.refuse(&hint.fold(error, Diagnostic::with_hint));
            self.has_lost_replays = true;
            Ok(())
        } else if self.is_json {
            let news = Object::default().with_text("event", "recorded").with("match", number);
            writeln!(console, "{}", news.with_text("path", &path.to_string_lossy()))
        } else {
            writeln!(console, "match {number}: recorded; watch it with: {}", command_line("view", path, &[]))
        }
    }
}

fn post(news: News, sender: &SyncSender<News>, counts: &Counts) {
    counts.lines_left_out.fetch_add(sender.try_send(news).is_err().into(), Ordering::Relaxed);
}

/// The command's referee. It has the default rules, tells the news, and keeps to `--ticks` and `--stop-after`.
pub struct Herald {
    sender: SyncSender<News>,
    counts: Arc<Counts>,
    is_json: bool,
    stopper: Stopper,
    most_ticks: Option<u64>,
    most_matches: Option<u64>,
}

impl Herald {
    pub fn new(newsroom: &Newsroom, stopper: Stopper, arguments: &ServeArguments) -> Self {
        Self {
            sender: newsroom.sender.clone(),
            counts: newsroom.counts.clone(),
            is_json: newsroom.is_json,
            stopper,
            most_ticks: arguments.matches.ticks,
            most_matches: arguments.stop_after,
        }
    }

    fn line(&self, game: &Match, notice: &Notice) -> String {
        let (battle, number) = (game.battle(), game.number());
        let (seed, outcome) = (Seed(battle.seed()).to_string(), battle.outcome().name());
        if self.is_json {
            let news = notices::json(notice).with("match", number);
            let news = match notice {
                Notice::Began => news.with_text("seed", &seed).with_text("room", game.room()),
                Notice::Ended { .. } => {
                    news.with_text("outcome", outcome).with_optional_text("winner", battle.winner_name())
                }
                _ => news,
            };
            return news.to_string();
        }
        let more = match (notice, battle.winner_name()) {
            (Notice::Began, _) if game.room().is_empty() => format!(", seed={seed}"),
            (Notice::Began, _) => format!(" in room \"{}\", seed={seed}", game.room()),
            (Notice::Ended { .. }, Some(winner)) => format!(", won by {winner}"),
            _ => String::new(),
        };
        printable(&format!("match {number}: {notice}{more}"))
    }
}

impl Referee for Herald {
    fn before_tick(&mut self, game: &mut Match) {
        if self.most_ticks.is_some_and(|most| game.battle().tick().0 + 1 >= most) {
            game.end();
        }
    }

    fn after_tick(&mut self, game: &Match) {
        for pause in game.battle().events().iter().filter_map(Pause::of) {
            let line = match self.is_json {
                true => pause.json().with("match", game.number()).to_string(),
                false => format!("match {}: {pause}", game.number()),
            };
            post(News::Line(line), &self.sender, &self.counts);
        }
    }

    fn notice(&mut self, game: &Match, notice: &Notice) {
        post(News::Line(self.line(game, notice)), &self.sender, &self.counts);
        if matches!(notice, Notice::Ended { .. })
            && Some(self.counts.matches.fetch_add(1, Ordering::Relaxed) + 1) == self.most_matches
        {
            self.stopper.stop();
        }
    }
}
