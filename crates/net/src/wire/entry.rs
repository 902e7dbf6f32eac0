//! The records of the two streams: a client's intents, and the authority's ticks.

use super::datagram::flag;
use super::take_tick;
use fracas_core::transit::{Axes, Carried};
use fracas_core::wire::{Malformed, put_list, put_signed, put_unsigned};
use fracas_core::wire::{take_array, take_byte, take_signed, take_unsigned};
use fracas_core::{Battle, Command, CommandCodec, Content, Input, Issuer, Player};
use std::num::NonZeroU32;

const COMMAND: u8 = 0;
/// The rest of its byte is the flags below, and the lowest three bits of the player.
const INPUT: u8 = 0x80;
const KEYS: u8 = 0x40;
const STICK: u8 = 0x20;
const ATTACKS: u8 = 0x10;
const MORE: u8 = 0x08;
/// In the byte that `MORE` announces.
const AIM: u8 = 1;
const CAST: u8 = 2;
const LATE: u8 = 4;
const HIGH_PLAYER: u8 = 8;

/// The authority's own commands go first in a tick, and then each player's.
pub(crate) fn issuer_of(player: Option<Player>) -> Issuer {
    Issuer(player.map_or(0, |player| u32::from(player.0) + 1))
}

/// One thing that is done in a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// `meant` is the tick that its player gave it for, and its sequence number.
    Input {
        player: Player,
        input: Input,
        meant: u64,
    },
    Command(Issuer, Command),
}

impl Entry {
    pub(crate) fn command(&self) -> (Issuer, Command) {
        match *self {
            Self::Input { player, input, meant } => {
                (issuer_of(Some(player)), Command::input(player, input.sequence(meant as u32)))
            }
            Self::Command(issuer, ref command) => (issuer, command.clone()),
        }
    }
}

/// Plays a tick with these entries. Every peer's battle is stepped here.
pub(crate) fn play(battle: &mut Battle, entries: &[Entry]) {
    for (issuer, command) in entries.iter().map(Entry::command) {
        battle.queue_from(issuer, battle.tick(), command);
    }
    battle.step();
}

/// Whether a tick's record has a check.
pub(crate) fn is_checked(tick: u64, every: NonZeroU32) -> bool {
    (tick + 1).is_multiple_of(every.get().into())
}

/// What the authority did in one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub(crate) entries: Vec<Entry>,
    /// The lowest bits of the checksum after it.
    pub(crate) check: Option<u16>,
}

/// Writes or reads one stream. A stick and an aim are kept as their change from the player's last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Codec {
    last: Vec<Axes>,
    /// Of the last intent.
    tick: u64,
}

impl Codec {
    /// For a reader who starts in the middle.
    pub(crate) fn put_state(&self, bytes: &mut Vec<u8>) {
        put_list(bytes, &self.last, |bytes, axes| {
            axes.stick.iter().chain(&axes.aim).for_each(|&part| put_signed(bytes, part));
            bytes.push(axes.is_digital.into());
        });
    }

    pub(crate) fn take_state(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let last = (0..take_unsigned::<u16>(bytes)?).map(|_| {
            let [stick, aim] = [take_changed(bytes, [0; 2])?, take_changed(bytes, [0; 2])?];
            Ok(Axes { stick, aim, is_digital: take_byte(bytes)? != 0 })
        });
        Ok(Self { last: last.collect::<Result<_, _>>()?, tick: 0 })
    }

    /// A client's intents come in the order of their ticks.
    pub(crate) fn put_intent(&mut self, bytes: &mut Vec<u8>, tick: u64, entry: &Entry, content: &Content) {
        put_unsigned(bytes, tick - std::mem::replace(&mut self.tick, tick));
        self.put(bytes, tick, entry, content);
    }

    pub(crate) fn read_intent(&mut self, mut bytes: &[u8], content: &Content) -> Result<(u64, Entry), Malformed> {
        self.tick = self.tick.saturating_add(take_tick(&mut bytes)?);
        let entry = self.take(&mut bytes, self.tick, content)?;
        super::whole((self.tick, entry), bytes)
    }

    pub(crate) fn put_record(&mut self, bytes: &mut Vec<u8>, tick: u64, record: &Record, content: &Content) {
        bytes.extend(record.check.into_iter().flat_map(u16::to_le_bytes));
        record.entries.iter().for_each(|entry| self.put(bytes, tick, entry, content));
    }

    pub(crate) fn read_record(
        &mut self,
        mut bytes: &[u8],
        (tick, is_checked): (u64, bool),
        content: &Content,
        record: &mut Record,
    ) -> Result<(), Malformed> {
        record.check = is_checked.then(|| take_array(&mut bytes).map(u16::from_le_bytes)).transpose()?;
        record.entries.clear();
        while !bytes.is_empty() {
            record.entries.push(self.take(&mut bytes, tick, content)?);
        }
        Ok(())
    }

    fn last_of(&mut self, player: Player) -> &mut Axes {
        let index = usize::from(player.0);
        self.last.resize(self.last.len().max(index + 1), Axes::default());
        &mut self.last[index]
    }

    fn put(&mut self, bytes: &mut Vec<u8>, tick: u64, entry: &Entry, content: &Content) {
        match entry {
            Entry::Input { player, input, meant } => self.put_input(bytes, *player, input, tick - meant),
            Entry::Command(issuer, command) => {
                bytes.push(COMMAND);
                issuer.put(bytes);
                CommandCodec::new().write(command, content, bytes);
            }
        }
    }

    fn put_input(&mut self, bytes: &mut Vec<u8>, player: Player, input: &Input, lateness: u64) {
        let axes = Axes::of(input);
        let last = std::mem::replace(self.last_of(player), axes);
        let has_turned = (axes.stick, axes.is_digital) != (last.stick, last.is_digital);
        let more = flag(AIM, axes.aim != last.aim)
            | flag(CAST, input.ability().is_some())
            | flag(LATE, lateness > 0)
            | flag(HIGH_PLAYER, player.0 > 7);
        let way = flag(if axes.is_digital || axes.stick == [0; 2] { KEYS } else { STICK }, has_turned);
        bytes.push(INPUT | way | flag(ATTACKS, input.is_attacking()) | flag(MORE, more != 0) | player.0 & 7);
        bytes.extend((more != 0).then_some(more));
        bytes.extend((more & HIGH_PLAYER != 0).then_some(player.0));
        let [x, y] = axes.stick;
        bytes.extend((way == KEYS).then(|| flag(1, y > 0) | flag(2, y < 0) | flag(4, x < 0) | flag(8, x > 0)));
        for (has_changed, new, old) in [(way == STICK, axes.stick, last.stick), (more & AIM != 0, axes.aim, last.aim)] {
            (0..2).filter(|_| has_changed).for_each(|axis| put_signed(bytes, new[axis] - old[axis]));
        }
        input.ability().into_iter().for_each(|ability| ability.put(bytes));
        if lateness > 0 {
            put_unsigned(bytes, lateness);
        }
    }

    fn take(&mut self, bytes: &mut &[u8], tick: u64, content: &Content) -> Result<Entry, Malformed> {
        let flags = match take_byte(bytes)? {
            COMMAND => return Ok(Entry::Command(Carried::take(bytes, content)?, CommandCodec::new().read(bytes)?)),
            flags @ INPUT.. => flags,
            _ => return Err(Malformed("an entry is of an unknown kind")),
        };
        let more = if flags & MORE != 0 { take_byte(bytes)? } else { 0 };
        let player = Player(if more & HIGH_PLAYER != 0 { take_byte(bytes)? } else { flags & 7 });
        let axes = self.last_of(player);
        if flags & KEYS != 0 {
            let keys = take_byte(bytes)?;
            let held = Input::new().directions(keys & 1 != 0, keys & 2 != 0, keys & 4 != 0, keys & 8 != 0);
            *axes = Axes { aim: axes.aim, ..Axes::of(&held) };
        } else if flags & STICK != 0 {
            (axes.stick, axes.is_digital) = (take_changed(bytes, axes.stick)?, false);
        }
        if more & AIM != 0 {
            axes.aim = take_changed(bytes, axes.aim)?;
        }
        let cast = (more & CAST != 0).then(|| Carried::take(bytes, content)).transpose()?;
        let lateness = if more & LATE != 0 { take_unsigned(bytes)? } else { 0 };
        let input = axes.input()?.attack(flags & ATTACKS != 0).cast(cast);
        Ok(Entry::Input { player, input, meant: tick.checked_sub(lateness).ok_or(Malformed::RANGE)? })
    }
}

fn take_changed(bytes: &mut &[u8], [x, y]: [i16; 2]) -> Result<[i16; 2], Malformed> {
    let mut changed = |part: i16| part.checked_add(take_signed(bytes)?).ok_or(Malformed::RANGE);
    Ok([changed(x)?, changed(y)?])
}
