//! Reading a battle: how it stands, what to draw, and one unit's details.

use super::FracasBattle;
use crate::bits;
use crate::content::FracasContent;
use crate::convert::{self, signed, unit_id, unsigned};
use crate::errors::Reported;
use crate::event::FracasEvent;
use crate::records::{FracasMarkers, FracasUnits};
use fracas_embed::{Battle, EVENTS_NEW, Marker, State};
use godot::prelude::*;

#[godot_api(secondary)]
impl FracasBattle {
    /// What it is played on.
    #[func]
    fn get_content(&self) -> Option<Gd<FracasContent>> {
        self.stage.content().or_null()
    }

    /// The ticks played, which is also the tick that is played next.
    #[func]
    fn get_tick(&self) -> i64 {
        self.read(|state| state.tick.cast_signed())
    }

    /// The ticks that no rollback can change.
    #[func]
    fn get_confirmed_tick(&self) -> i64 {
        self.read(|state| state.confirmed_tick.cast_signed())
    }

    /// Where a replay ends; otherwise 0.
    #[func]
    fn get_last_tick(&self) -> i64 {
        self.read(|state| state.last_tick.cast_signed())
    }

    /// Battle time in seconds.
    #[func]
    fn get_time(&self) -> f64 {
        self.read(|state| state.time)
    }

    /// From 0 at the previous tick to 1 at the last. Positions are already mixed by it.
    #[func]
    fn get_alpha(&self) -> f32 {
        self.read(|state| state.alpha)
    }

    /// One of the `OUTCOME_` constants.
    #[func]
    fn get_outcome(&self) -> i64 {
        self.read(|state| state.outcome as i64)
    }

    /// The name of the team that has won, or empty.
    #[func]
    fn get_winner(&self) -> GString {
        self.stage.slot.with(|running| Ok(running.winner())).or_empty()
    }

    /// Whether the next tick is frozen, by a pause or because an offer waits.
    #[func]
    fn is_paused(&self) -> bool {
        self.read(|state| state.is_paused != 0)
    }

    /// Where its ticks come from, as one of the `LINK_` constants.
    #[func]
    fn get_link(&self) -> i64 {
        self.read(|state| state.link as i64)
    }

    /// Its seat in a match, or -1.
    #[func]
    fn get_player(&self) -> i64 {
        self.stage.with(|battle| Ok(signed(battle.state().player))).or_else_give(-1)
    }

    /// The 64 bits of the seed, so it may be negative. `Fracas.to_hex` makes text of it.
    #[func]
    fn get_seed(&self) -> i64 {
        self.read(|state| state.seed.cast_signed())
    }

    /// 64 bits that stand for the whole state, so it may be negative.
    #[func]
    fn get_checksum(&self) -> i64 {
        self.stage.with(|battle| battle.checksum()).or_empty().cast_signed()
    }

    /// The checksum as the `fracas` command prints it.
    #[func]
    fn get_checksum_hex(&self) -> GString {
        self.stage.with(|battle| battle.checksum()).map(bits::to_text).or_empty()
    }

    /// The living units, for drawing.
    #[func]
    fn get_units(&self) -> Option<Gd<FracasUnits>> {
        self.stage.with(|battle| Ok(FracasUnits::of(battle))).or_null()
    }

    /// The projectiles in flight.
    #[func]
    fn get_projectiles(&self) -> Option<Gd<FracasMarkers>> {
        self.markers(|battle, markers| battle.projectiles(|marker| markers.push(marker)))
    }

    /// The zones on the ground.
    #[func]
    fn get_zones(&self) -> Option<Gd<FracasMarkers>> {
        self.markers(|battle, markers| battle.zones(|marker| markers.push(marker)))
    }

    /// The last frame's events, as `event_happened` gives them.
    #[func]
    fn get_events(&self) -> Array<Gd<FracasEvent>> {
        self.stage.event_objects(EVENTS_NEW).or_empty()
    }

    /// The id of the unit with this name, living or dead; or -1 if none has entered.
    #[func]
    fn find_unit(&self, name: String) -> i64 {
        self.stage.with(|battle| battle.find_unit(&name)).or_empty().map_or(-1, signed)
    }

    /// All about a unit, living or dead, as of the last tick.
    #[func]
    fn describe_unit(&self, unit: i64) -> VarDictionary {
        self.stage.with(|battle| Ok(convert::dictionary(&battle.describe_unit(unit_id(unit)?)?))).or_empty()
    }

    /// A unit's stat, built in or declared.
    #[func]
    fn get_stat(&self, unit: i64, stat: String) -> f64 {
        self.stage.with(|battle| battle.stat(unit_id(unit)?, &stat)).or_empty()
    }

    /// A unit's counter.
    #[func]
    fn get_counter(&self, unit: i64, counter: String) -> f64 {
        self.stage.with(|battle| battle.counter(unit_id(unit)?, &counter)).or_empty()
    }

    /// The stacks or copies of an effect on a unit.
    #[func]
    fn get_stacks(&self, unit: i64, effect: String) -> i64 {
        self.stage.with(|battle| battle.stacks(unit_id(unit)?, &effect)).or_empty().into()
    }

    /// The casts of a unit's ability that are ready.
    #[func]
    fn get_charges(&self, unit: i64, ability: String) -> i64 {
        self.stage.with(|battle| battle.ability(unit_id(unit)?, &ability)).or_empty().0.into()
    }

    /// The seconds until a unit's ability has its next charge.
    #[func]
    fn get_cooldown_left(&self, unit: i64, ability: String) -> f64 {
        self.stage.with(|battle| battle.ability(unit_id(unit)?, &ability)).or_empty().1
    }

    /// The items or talents among which a player must choose: by default the own seat in a match, and otherwise 0.
    #[func]
    fn get_offer(&self, #[opt(default = -1)] player: i64) -> PackedStringArray {
        let player = || if player == -1 { Ok(fracas_embed::NONE) } else { unsigned(player, "a player") };
        self.stage.with(|battle| Ok(convert::names(&battle.offer(player()?)?))).or_empty()
    }
}

impl FracasBattle {
    fn read<T: Default>(&self, field: fn(State) -> T) -> T {
        self.stage.with(|battle| Ok(field(battle.state()))).or_empty()
    }

    fn markers(&self, gather: fn(&mut Battle, &mut Vec<Marker>)) -> Option<Gd<FracasMarkers>> {
        let mut markers = Vec::new();
        let gathered = self.stage.with(|battle| {
            gather(battle, &mut markers);
            FracasMarkers::of(&markers, battle)
        });
        gathered.or_null()
    }
}
