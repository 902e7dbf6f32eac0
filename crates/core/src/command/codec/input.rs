//! A player's input, as its change from the last.

use super::INPUT;
use crate::command::Pressed;
use crate::content::Content;
use crate::ids::AbilityId;
use crate::input::{FULL, Input, Player};
use crate::wire::{Malformed, put_signed, put_text, take_byte, take_signed, take_text};
use alloc::vec::Vec;

const ATTACKS: u8 = 1;
const KEYS: u8 = 2;
const STICK: u8 = 4;
const AIM: u8 = 8;
const SEQUENCE: u8 = 16;
const CAST: u8 = 32;
/// A cast by the id of an ability that the content lacks. The battle rejects it, and must do so again.
const STRAY_CAST: u8 = 64;

/// The last input of each player, by its number.
#[derive(Clone, Debug, Default)]
pub(super) struct Inputs(Vec<Input>);

impl Inputs {
    fn last_of(&mut self, player: Player) -> &mut Input {
        let index = usize::from(player.0);
        self.0.resize(self.0.len().max(index + 1), Input::new());
        &mut self.0[index]
    }

    pub(super) fn write(&mut self, pressed: &Pressed, content: &Content, bytes: &mut Vec<u8>) {
        let last = core::mem::replace(self.last_of(pressed.player), pressed.input);
        let Input { stick, is_digital, aim, attacks, cast, sequence } = pressed.input;
        let known = cast.filter(|ability| ability.index() < content.0.catalog.book.abilities.len());
        let name = pressed.cast.as_deref().or_else(|| known.map(|ability| content.ability_name(ability)));
        let has_turned = (stick, is_digital) != (last.stick, last.is_digital);
        let is_keys = is_digital || stick == [0; 2];
        let flag = |flag, is_set| if is_set { flag } else { 0 };
        let flags = flag(ATTACKS, attacks)
            | flag(if is_keys { KEYS } else { STICK }, has_turned)
            | flag(AIM, aim != last.aim)
            | flag(SEQUENCE, sequence != last.sequence)
            | flag(CAST, name.is_some())
            | flag(STRAY_CAST, name.is_none() && cast.is_some());

        bytes.extend([INPUT | flags, pressed.player.0]);
        if flags & KEYS != 0 {
            let [x, y] = stick;
            bytes.push(flag(1, y > 0) | flag(2, y < 0) | flag(4, x < 0) | flag(8, x > 0));
        }
        for (flag, new, old) in [(STICK, stick, last.stick), (AIM, aim, last.aim)] {
            if flags & flag != 0 {
                (0..2).for_each(|axis| put_signed(bytes, new[axis] - old[axis]));
            }
        }
        if flags & SEQUENCE != 0 {
            put_signed(bytes, sequence.wrapping_sub(last.sequence) as i32);
        }
        name.into_iter().for_each(|name| put_text(bytes, name));
    }

    pub(super) fn read(&mut self, flags: u8, bytes: &mut &[u8]) -> Result<Pressed, Malformed> {
        let (player, has) = (Player(take_byte(bytes)?), |flag| flags & flag != 0);
        let last = self.last_of(player);
        let mut input = last.attack(has(ATTACKS)).cast(has(STRAY_CAST).then_some(AbilityId(u32::MAX)));
        if has(KEYS) {
            let keys = take_byte(bytes)?;
            input = input.directions(keys & 1 != 0, keys & 2 != 0, keys & 4 != 0, keys & 8 != 0);
        }
        if has(STICK) {
            (input.stick, input.is_digital) = (take_changed(bytes, input.stick)?, false);
        }
        if has(AIM) {
            input.aim = take_changed(bytes, input.aim)?;
        }
        if has(SEQUENCE) {
            input.sequence = input.sequence.wrapping_add_signed(take_signed(bytes)?);
        }
        if !input.is_well_formed() {
            return Err(Malformed("an input's stick or aim has the wrong length"));
        }
        *last = input;
        Ok(Pressed { player, input, cast: has(CAST).then(|| take_text(bytes)).transpose()?.map(Into::into) })
    }
}

fn take_changed(bytes: &mut &[u8], [x, y]: [i16; 2]) -> Result<[i16; 2], Malformed> {
    let mut changed = |part: i16| {
        let part = i32::from(part) + i32::from(take_signed::<i16>(bytes)?);
        if part.abs() <= FULL { Ok(part as i16) } else { Err(Malformed::RANGE) }
    };
    Ok([changed(x)?, changed(y)?])
}
