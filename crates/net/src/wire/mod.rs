//! The bytes between a client and the authority. Every reader takes any bytes.

pub(crate) mod datagram;
pub(crate) mod entry;
pub(crate) mod from_client;
pub(crate) mod from_server;
pub(crate) mod glimpse;
pub(crate) mod stream;

use fracas_core::Player;
use fracas_core::wire::{Malformed, put_unsigned, take_array, take_unsigned};

/// At the highest tick rate this is 145 years. Below it, sums of ticks do not overflow, and floats hold them exactly.
pub(crate) const LAST_TICK: u64 = 1 << 40;

pub(crate) fn take_tick(bytes: &mut &[u8]) -> Result<u64, Malformed> {
    Some(take_unsigned(bytes)?).filter(|&tick| tick <= LAST_TICK).ok_or(Malformed::RANGE)
}

/// A place in a stream.
fn take_offset(bytes: &mut &[u8]) -> Result<u64, Malformed> {
    Some(take_unsigned(bytes)?).filter(|&offset| offset <= u64::MAX >> 8).ok_or(Malformed::RANGE)
}

fn take_word(bytes: &mut &[u8]) -> Result<u64, Malformed> {
    take_array(bytes).map(u64::from_le_bytes)
}

fn put_player(bytes: &mut Vec<u8>, player: Option<Player>) {
    put_unsigned(bytes, player.map_or(0, |player| u32::from(player.0) + 1));
}

fn take_player(bytes: &mut &[u8]) -> Result<Option<Player>, Malformed> {
    let number = take_unsigned::<u32>(bytes)?.checked_sub(1);
    number.map(|number| number.try_into().map(Player).map_err(|_| Malformed::RANGE)).transpose()
}

/// What has been read must be the whole message.
fn whole<T>(message: T, rest: &[u8]) -> Result<T, Malformed> {
    rest.is_empty().then_some(message).ok_or(Malformed("there are bytes after its end"))
}
