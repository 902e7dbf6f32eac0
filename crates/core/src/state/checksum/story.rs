//! The records of waves, objectives, inputs and offers.

use super::Record;
use super::powers::{gear_hash, in_order};
use crate::content::Catalog;
use crate::input::Input;
use crate::state::{Badge, Choice, Story, TeamProgress, WaveProgress};

#[inline(never)]
pub(super) fn story_digest(Story { teams, waves, inputs, offers }: &Story, badges: &[Badge], catalog: &Catalog) -> u64 {
    let teams = in_order(teams, |record, &TeamProgress { entered, cleared_at, has_lost }| {
        record.field(1, entered).field(2, cleared_at.map_or(0, |time| time + 1)).field(3, has_lost);
    });
    let waves = in_order(waves, |record, &WaveProgress { entered, began_at, is_over }| {
        record.field(1, entered).field(2, began_at).field(3, is_over);
    });
    let inputs = in_order(inputs, |record, &(player, Input { stick, is_digital, aim, attacks, cast, sequence })| {
        record
            .field(1, player.0)
            .field(2, stick[0])
            .field(3, stick[1])
            .field(4, is_digital)
            .field(5, aim[0])
            .field(6, aim[1]);
        record.field(7, attacks).field(8, cast.map_or(0, |ability| catalog.book[ability].name.hash)).field(9, sequence);
    });
    let offers = in_order(offers, |record, &Choice { unit, gear, max_copies, is_first }| {
        record
            .field(1, badges[unit.index()].id.0)
            .field(2, gear_hash(Some(gear), &catalog.book))
            .field(3, is_first)
            .field(4, max_copies);
    });
    Record::new().field(1, teams).field(2, waves).field(3, inputs).field(4, offers).digest_unless_empty()
}
