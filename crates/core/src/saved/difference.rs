//! What differs between two battles, in words.

use super::form::{Form, bytes_of};
use super::forms::Plain;
use super::image::Image;
use super::keys::{Keys, Shelf};
use super::lines::{Line, Lines};
use crate::battle::{Battle, Snapshot};
use crate::command::{CommandCodec, Issuer};
use crate::content::Content;
use crate::ids::UnitId;
use crate::number::Tick;
use crate::order::{Gather, Sorts};
use crate::state::State;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::fmt;

/// So many items of a list are quoted.
const QUOTED: usize = 6;

/// One field in which two battles differ. It reads as `tick 412, unit 7 (archer): health 40 against 38`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    tick: Tick,
    /// With its name, or else its kind.
    unit: Option<(UnitId, String)>,
    field: String,
    values: [String; 2],
}

impl Difference {
    pub(crate) fn new(tick: Tick, field: impl Into<String>, values: [String; 2]) -> Self {
        Self { tick, unit: None, field: field.into(), values }
    }

    /// The first battle's [tick](Battle::tick): the number of ticks that it has played.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The unit whose field it is, if it is not the whole battle's.
    pub fn unit(&self) -> Option<UnitId> {
        self.unit.as_ref().map(|(id, _)| *id)
    }

    /// The field, in words for people. They may change in any release.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Its value in the first battle, and in the second.
    pub fn values(&self) -> [&str; 2] {
        self.values.each_ref().map(String::as_str)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}", self.tick)?;
        self.unit.iter().try_for_each(|(id, name)| write!(f, ", unit {id} ({name})"))?;
        write!(f, ": {} {} against {}", self.field, self.values[0], self.values[1])
    }
}

impl Battle {
    /// The fields in which it differs from another, the most telling first. There is at least one whenever the
    /// checksums differ. Definitions count by name, so the other may be of other content; queued commands are not
    /// compared.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        compare([(&self.content, &self.state), (&other.content, &other.state)])
    }
}

impl Snapshot {
    /// As [`Battle::differences`], after the first queued command that the two do not share.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let (mut own, mut others) = (self.queued(), other.queued());
        let next = core::iter::repeat_with(|| [own.next(), others.next()]).find(|[a, b]| a != b || a.is_none());
        let command = next.filter(|[a, b]| a != b).map(|commands| {
            Difference::new(self.tick(), "queued command", commands.map(|words| words.unwrap_or("none".into())))
        });
        command.into_iter().chain(compare([(&self.content, &self.state), (&other.content, &other.state)])).collect()
    }

    fn queued(&self) -> impl Iterator<Item = String> {
        self.queue.in_order().into_iter().map(|(tick, Issuer(issuer), command)| {
            // As it would be loaded, which turns the id of a cast into its name.
            let mut bytes = Vec::new();
            CommandCodec::new().write(command, &self.content, &mut bytes);
            let command = CommandCodec::new().read(&mut &bytes[..]).unwrap_or_else(|_| command.clone());
            format!("`{command}` in tick {tick} by issuer {issuer}")
        })
    }
}

fn compare(battles: [(&Content, &State); 2]) -> Vec<Difference> {
    let (images, keys) =
        (battles.map(|(_, state)| Image::of(state)), battles.map(|(content, _)| Keys::new(&content.0.catalog)));
    let [(content, state), (other_content, _)] = battles;
    let (tick, mut found) = (state.progress.tick, Vec::new());
    for (line, values) in unlike(images.each_ref(), &keys) {
        found.push(((if line.is_chief { 0 } else { 3 }, line.rank), Difference::new(tick, line.label, values)));
    }
    for (own, other) in images[0].units.iter().zip(&images[1].units) {
        // Bytes are far quicker to make than words.
        let is_comparable = content.fingerprint() == other_content.fingerprint();
        if is_comparable && bytes_of::<_, Plain>(own, &keys[0]) == bytes_of::<_, Plain>(other, &keys[1]) {
            continue;
        }
        let id = own.body.badge.id;
        let name = state.find(id).and_then(|(records, _)| records.name_of(id, &content.0));
        let name = name.map_or_else(|| keys[0].name(Shelf::Kind, own.stats.kind), String::from);
        let kinds = [(own, &keys[0]), (other, &keys[1])].map(|(unit, keys)| keys.name(Shelf::Kind, unit.stats.kind));
        if kinds[0] != kinds[1] {
            // They only share an id, so their other fields would mislead.
            found.push(((1, 0), Difference { tick, unit: Some((id, name)), field: "kind".into(), values: kinds }));
            continue;
        }
        for (line, values) in unlike([own, other], &keys) {
            let difference = Difference { tick, unit: Some((id, name.clone())), field: line.label, values };
            found.push(((if line.is_chief { 1 } else { 2 }, line.rank), difference));
        }
    }
    found.order_by_key(|(order, _)| *order);
    let mut found: Vec<_> = found.into_iter().map(|(_, difference)| difference).collect();

    // Two contents can differ in what the checksum takes from them, such as a unit's name.
    if found.is_empty() {
        let checksums = battles.map(|(content, state)| format!("{:#018x}", state.checksum(&content.0)));
        found.extend((checksums[0] != checksums[1]).then(|| Difference::new(tick, "checksum", checksums)));
    }
    found
}

/// The first's lines whose label has another value in the second.
fn unlike<T>(parts: [&T; 2], keys: &[Keys<'_>; 2]) -> Vec<(Line, [String; 2])>
where
    Plain: Form<T>,
{
    let [own, others] = [0, 1].map(|side| {
        let mut lines = Lines::new(&keys[side]);
        Plain::show(parts[side], &mut lines);
        lines.lines
    });
    let others: BTreeMap<_, _> = others.iter().map(|line| (line.label.as_str(), line)).gather();
    let differing = own.into_iter().filter_map(|line| {
        let other = others.get(line.label.as_str()).filter(|other| other.value != line.value)?;
        let alike = line.value.iter().zip(&other.value).take_while(|(own, other)| own == other).count();
        let skipped = if alike < QUOTED { 0 } else { alike };
        let values = [quoted(&line, skipped), quoted(other, skipped)];
        Some((line, values))
    });
    differing.collect()
}

fn quoted(line: &Line, skipped: usize) -> String {
    if !line.is_list {
        return line.value.concat();
    }
    let gap = |is_there: bool| is_there.then_some("…");
    let items = line.value.iter().skip(skipped).take(QUOTED).map(String::as_str);
    let items = gap(skipped > 0).into_iter().chain(items).chain(gap(line.value.len() > skipped + QUOTED));
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}
