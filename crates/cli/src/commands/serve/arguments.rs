//! The flags of `fracas serve`.

use crate::arguments::{Overrides, any_whole, span_of_time, whole};
use clap::Args;
use fracas::Content;
use fracas::net::Settings;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, Args)]
pub struct ServeArguments {
    /// The battle, in TOML or JSON
    pub(super) file: PathBuf,
    #[command(flatten)]
    pub(super) overrides: Overrides,
    /// Stop when so many matches have ended
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, 1..=u64::MAX))]
    pub(super) stop_after: Option<u64>,
    /// Print a line of JSON for each piece of news
    #[arg(long)]
    pub(super) json: bool,

    /// Where to listen; port 0 is any free one
    #[arg(long, value_name = "IP:PORT", default_value = "127.0.0.1:0", value_parser = address, help_heading = "Network")]
    pub(super) listen: SocketAddr,
    /// The address to put in the join code, as players reach this machine
    #[arg(long, value_name = "HOST[:PORT]", help_heading = "Network")]
    pub(super) advertise: Option<String>,
    /// Also take WebSocket, without TLS, on the TCP port of the same number
    #[arg(long, help_heading = "Network")]
    pub(super) websocket: bool,
    /// Do not hand the battle's files to those who have the join code
    #[arg(long, help_heading = "Network")]
    pub(super) no_share: bool,

    /// The folder for the replays
    #[arg(long, value_name = "FOLDER", default_value = "replays", help_heading = "Replays")]
    pub(super) replays: PathBuf,
    /// Put the view track in each replay
    #[arg(long, help_heading = "Replays")]
    pub(super) track: bool,
    /// Record nothing
    #[arg(long, conflicts_with_all = ["replays", "track"], help_heading = "Replays")]
    pub(super) no_replays: bool,

    #[command(flatten)]
    pub(super) matches: MatchArguments,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Matches")]
pub(super) struct MatchArguments {
    /// The seats of a match [default: the file's players]
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, 0..=256))]
    pub(super) seats: Option<u64>,
    /// Begin when so many seats are taken [default: all]
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, 0..=256))]
    pub(super) start_with: Option<u64>,
    /// Also begin when the first player has waited so long
    #[arg(long, value_name = "SECONDS", value_parser = span_of_time)]
    pub(super) wait: Option<Duration>,
    /// End a match after so many ticks
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, 1..=u64::MAX))]
    pub(super) ticks: Option<u64>,
    /// The seed of the first match; each later one has one more [default: random]
    #[arg(long, value_name = "S", value_parser = any_whole, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The most matches at a time
    #[arg(long, value_name = "N", default_value = "100", value_parser = |text: &str| whole(text, 1..=10_000))]
    max_matches: u64,
    /// The most spectators of a match
    #[arg(long, value_name = "N", default_value = "16", value_parser = |text: &str| whole(text, 0..=10_000))]
    max_spectators: u64,
    /// The silence after which a client is given up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = span_of_time)]
    timeout: Duration,
    /// How long a lost player's seat is held for its ticket
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = span_of_time)]
    hold: Duration,
    /// How long an offer waits before its first choice is taken
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = span_of_time)]
    time_to_choose: Duration,
    /// Do not let players pause
    #[arg(long)]
    no_pause: bool,
    /// Give no seat to a newcomer once a match has begun
    #[arg(long)]
    no_late_join: bool,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    text.parse().map_err(|_| "write an IP address and a port, such as 0.0.0.0:4747 or [::1]:4747".into())
}

impl MatchArguments {
    pub(super) fn seats_in(&self, content: &Content) -> u64 {
        self.seats.unwrap_or(content.players().count() as u64)
    }

    pub(super) fn settings(&self) -> Settings {
        let settings = Settings::new()
            .start_with(self.start_with.map_or(usize::MAX, |count| count as usize))
            .wait(self.wait.unwrap_or(Duration::MAX))
            .max_matches(self.max_matches as usize)
            .max_spectators(self.max_spectators as usize)
            .timeout(self.timeout)
            .hold(self.hold)
            .time_to_choose(self.time_to_choose)
            .may_pause(!self.no_pause)
            .late_join(!self.no_late_join);
        let settings = self.seats.into_iter().fold(settings, |settings, count| settings.seats(count as usize));
        self.seed.into_iter().fold(settings, Settings::seed)
    }
}
