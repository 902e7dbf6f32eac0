//! A sweep for people. It is the same on every run: the speed is told elsewhere.

use crate::text::{Align, Checksum, PLAIN, STRONG, Seed, Table, grouped, seconds};
use fracas::Content;
use fracas::lab::{Share, SweepResult};
use std::io::{self, Write};

/// The length of the bar for 100%.
const BAR: f64 = 24.0;

/// `replay` gives the command that plays a seed.
pub fn write(
    result: &SweepResult,
    content: &Content,
    replay: &dyn Fn(u64) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}", rates(result, content))?;
    writeln!(out, "{}\n", length(result, content.tick_rate()))?;
    writeln!(out, "Worth a look:\n{}", notable(result, replay))?;
    let (seed, checksum) = (Seed(result.seed()), Checksum(result.checksum()));
    writeln!(out, "seed={seed}  battles={}  ticks={}  checksum={checksum}", result.battles(), result.ticks())
}

fn rates(result: &SweepResult, content: &Content) -> Table<5> {
    let mut table = Table::new([
        ("outcome", Align::Left),
        ("battles", Align::Right),
        ("rate", Align::Right),
        ("95% interval", Align::Right),
        ("", Align::Left),
    ]);
    let others = [("draw", result.draws()), ("timeout", result.timeouts()), ("paused", result.ongoing())];
    let decimals = if result.battles() > 1000 { 2 } else { 1 };
    let percent = |rate: f64| format!("{:.decimals$}", rate * 100.0);
    let shares = content.teams().map(|team| result.wins(team)).chain(others.map(|(_, share)| share));
    let width = shares.map(|share| percent(share.interval().1).len()).max().unwrap_or(0);
    let row = |title: String, share: Share| {
        let (rate, (low, high)) = (share.rate(), share.interval());
        let interval = format!("{} to {:>width$}%", percent(low), percent(high));
        let bar = "█".repeat((rate * BAR).round() as usize);
        [title, grouped(share.count()), percent(rate) + "%", interval, bar]
    };

    let most = content.teams().map(|team| result.wins(team).count()).max().filter(|most| *most > 0);
    for team in content.teams() {
        let wins = result.wins(team);
        let style = if Some(wins.count()) == most { STRONG } else { PLAIN };
        table.add(style, row(format!("win for {}", content.team_name(team)), wins));
    }
    for (title, share) in others {
        if share.count() > 0 {
            table.add(PLAIN, row(title.into(), share));
        }
    }
    table
}

fn length(result: &SweepResult, tick_rate: u32) -> String {
    let lengths = result.lengths();
    let [shortest, median, longest] =
        [lengths.shortest(), lengths.median(), lengths.longest()].map(|ticks| seconds(ticks as f64, tick_rate));
    if lengths.shortest() == lengths.longest() {
        return format!("Length: always {median}");
    }
    format!(
        "Length: mean {}, shortest {shortest}, median {median}, longest {longest}",
        seconds(lengths.mean(), tick_rate)
    )
}

fn notable(result: &SweepResult, replay: &dyn Fn(u64) -> String) -> Table<2> {
    let has_extremes = result.lengths().shortest() < result.lengths().longest();
    let seeds = [
        ("an upset", result.upset_seed()),
        ("the longest", result.longest_seed().filter(|_| has_extremes)),
        ("the shortest", result.shortest_seed().filter(|_| has_extremes)),
        ("a draw", result.draws().first_seed()),
        ("a timeout", result.timeouts().first_seed()),
    ];
    let mut table = Table::new([("", Align::Left); 2]);
    for (title, seed) in seeds {
        if let Some(seed) = seed {
            table.add(PLAIN, [format!("  {title}"), replay(seed)]);
        }
    }
    if table.is_empty() {
        table.add(PLAIN, ["  the first".into(), replay(result.seed())]);
    }
    table
}
