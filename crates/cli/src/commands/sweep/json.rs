//! A sweep as JSON.

use crate::text::{Checksum, JsonString, OrNull, Seed};
use fracas::Content;
use fracas::lab::{SeenFault, Share, SweepResult};
use std::io::{self, Write};

pub fn write(result: &SweepResult, content: &Content, out: &mut impl Write) -> io::Result<()> {
    let by_team = |show: fn(Share) -> String| {
        object(content.teams().map(|team| (content.team_name(team), show(result.wins(team)))))
    };
    let faults: Vec<_> = result.faults().map(fault).collect();
    let fields = [
        ("seed", seed(Some(result.seed()))),
        ("battles", result.battles().to_string()),
        ("wins", by_team(|wins| wins.count().to_string())),
        ("draws", result.draws().count().to_string()),
        ("timeouts", result.timeouts().count().to_string()),
        ("ongoing", result.ongoing().count().to_string()),
        ("win_rate", by_team(|wins| decimal(wins.rate()))),
        ("win_interval", by_team(|wins| format!("[{}, {}]", decimal(wins.interval().0), decimal(wins.interval().1)))),
        ("ticks", result.ticks().to_string()),
        ("unit_ticks", result.unit_ticks().to_string()),
        ("length", length(result)),
        ("seeds", seeds(result)),
        ("faults", format!("[{}]", faults.join(", "))),
        ("foregone", result.is_foregone().to_string()),
        ("checksum", format!("\"{}\"", Checksum(result.checksum()))),
    ];
    writeln!(out, "{{\n  {}\n}}", members(fields).join(",\n  "))
}

fn length(result: &SweepResult) -> String {
    let lengths = result.lengths();
    object([
        ("mean", decimal(lengths.mean())),
        ("shortest", lengths.shortest().to_string()),
        ("median", lengths.median().to_string()),
        ("longest", lengths.longest().to_string()),
    ])
}

fn seeds(result: &SweepResult) -> String {
    object([
        ("upset", seed(result.upset_seed())),
        ("shortest", seed(result.shortest_seed())),
        ("longest", seed(result.longest_seed())),
        ("draw", seed(result.draws().first_seed())),
        ("timeout", seed(result.timeouts().first_seed())),
    ])
}

fn fault(seen: SeenFault) -> String {
    let message = JsonString(&seen.fault.to_string()).to_string();
    object([("message", message), ("battles", seen.battles.to_string()), ("seed", seed(Some(seen.seed)))])
}

/// A string, because many readers of JSON round a number of 64 bits.
fn seed(seed: Option<u64>) -> String {
    OrNull(seed.map(|seed| format!("\"{}\"", Seed(seed)))).to_string()
}

fn decimal(number: f64) -> String {
    format!("{number:.6}").trim_end_matches('0').trim_end_matches('.').into()
}

fn object<'a>(fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    format!("{{{}}}", members(fields).join(", "))
}

fn members<'a>(fields: impl IntoIterator<Item = (&'a str, String)>) -> Vec<String> {
    fields.into_iter().map(|(key, value)| format!("{}: {value}", JsonString(key))).collect()
}
