//! Two replays with other inputs, played side by side.

use super::{Comparison, SIDES, shared_end};
use crate::error::Divergence;
use crate::playback::Playback;
use crate::replay::Replay;
use fracas_content::Loader;
use fracas_core::Tick;
use std::ops::ControlFlow;

/// The error says why this machine cannot play them as they were recorded.
pub(super) fn find_difference(pair: [&Replay; 2], loader: &Loader, found: &mut Comparison) -> Result<(), String> {
    let mut sides = [verifying(pair[0], SIDES[0], loader)?, verifying(pair[1], SIDES[1], loader)?];
    let (start, end) = (pair[0].first_tick().max(pair[1].first_tick()), shared_end(pair));
    if start > end {
        return Ok(());
    }
    found.tick = first_other_tick(&mut sides, start, end)
        .map_err(|divergence| format!("this machine does not play them as recorded: {divergence}"))?;
    if found.tick.is_some() {
        found.differences = sides[0].battle().differences(sides[1].battle()).iter().map(ToString::to_string).collect();
    } else {
        found.notes.push(format!("all the same, the battles agree in every tick up to {end}"));
    }
    Ok(())
}

pub(super) fn verifying(replay: &Replay, side: &str, loader: &Loader) -> Result<Playback, String> {
    match replay.play(loader) {
        Ok(playback) if playback.is_verifying() => Ok(playback),
        Ok(_) => Err(format!("{side} cannot be played as recorded: the rules or the content here are not its own")),
        // Errors of content come with their lines, which would drown the rest.
        Err(error) => Err(format!("{side} cannot be played: {}", error.to_string().lines().next().unwrap_or_default())),
    }
}

fn agree_at(sides: &mut [Playback; 2], tick: Tick) -> Result<bool, Divergence> {
    sides.iter_mut().try_for_each(|side| side.seek(tick))?;
    Ok(sides[0].battle().checksum() == sides[1].battle().checksum())
}

/// It leaves both at that tick.
fn first_other_tick(sides: &mut [Playback; 2], start: Tick, end: Tick) -> Result<Option<Tick>, Divergence> {
    if !agree_at(sides, start)? {
        return Ok(Some(start));
    }
    // The first leads, and passes over its idle ticks, of which a pause may hold billions.
    let (mut agreed, mut differs) = (start, start);
    while agree_at(sides, differs)? {
        agreed = differs;
        sides[0].run_watching(end.0 - agreed.0, |_| ControlFlow::Break(()))?;
        differs = sides[0].battle().tick();
        if differs <= agreed {
            return Ok(None);
        }
    }
    // The second may have parted in one of those.
    while agreed.0 + 1 < differs.0 {
        let middle = Tick(agreed.0.midpoint(differs.0));
        *(if agree_at(sides, middle)? { &mut agreed } else { &mut differs }) = middle;
    }
    agree_at(sides, differs).map(|_| Some(differs))
}
