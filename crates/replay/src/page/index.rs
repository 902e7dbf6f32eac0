//! All that the viewer needs before any block, as JSON. `viewer/src/track.js` gives its types.

use super::blocks::Block;
use super::overview::{self, Overview};
use crate::track::reader::Reader;
use serde_json::{Value, json};

/// The reader stands at the page's last frame.
pub fn describe(reader: &Reader<'_>, blocks: &[Block], mut overview: Overview) -> Value {
    let (header, dictionary) = (&reader.header, &reader.dictionary);
    let columns = dictionary.columns.iter().map(|column| json!([column.group, column.name, column.scale as u8]));
    let units = dictionary.units.iter().map(|(id, unit)| json!([id, unit.kind, unit.name, unit.team]));
    let phrases = dictionary.phrases.iter().map(|phrase| {
        let pieces: Vec<_> = phrase.pieces.iter().map(|piece| piece.code()).collect();
        json!([phrase.tone, phrase.mark, phrase.label, phrase.numbers, pieces])
    });
    overview.chart.kept.push(overview::point(reader));
    json!({
        "tickRate": header.tick_rate,
        // As text, since a float would round it.
        "seed": format!("{:#X}", header.seed),
        "arena": header.arena,
        "teams": header.teams,
        "obstacles": header.obstacles,
        "texts": dictionary.texts,
        "columns": columns.collect::<Value>(),
        "units": units.collect::<Value>(),
        "phrases": phrases.collect::<Value>(),
        "blocks": blocks.iter().map(|block| json!([block.tick, block.time, block.line_count])).collect::<Value>(),
        "lastTick": reader.tick,
        "lastTime": reader.time,
        "chart": overview.chart.kept,
        "casts": overview.casts.kept,
        "deaths": overview.deaths,
        "waves": overview.waves,
        "bounds": overview.bounds,
    })
}
