//! All that a thin client is shown of a battle at one tick.

mod table;

pub(crate) use table::Table;

use crate::wire::take_tick;
use fracas_core::transit::Numbered;
use fracas_core::wire::{Malformed, put_unsigned};
use fracas_core::{Amount, Battle, Content, KindId, Length, Outcome, Player, TeamId, Unit};
use table::{WIDEST, pair};

/// A picture is sent as its difference from one of so many before it. A client keeps a few more.
pub(crate) const BASELINES: usize = 32;

/// The columns of a unit. Those that change most come first, as a mask of seven takes one byte.
pub(crate) mod unit {
    pub(crate) const HEALTH: usize = 2;
    pub(crate) const SHIELD: usize = 3;
    pub(crate) const MANA: usize = 4;
    pub(crate) const TARGET: usize = 5;
    pub(crate) const CASTING: usize = 6;
    pub(crate) const MAX_HEALTH: usize = 7;
    pub(crate) const MAX_MANA: usize = 8;
    pub(crate) const RADIUS: usize = 9;
    pub(crate) const KIND: usize = 10;
    pub(crate) const TEAM: usize = 11;
    pub(crate) const PLAYER: usize = 12;
}

/// The columns of a projectile or a zone.
pub(crate) mod thing {
    pub(crate) const RADIUS: usize = 2;
    pub(crate) const SOURCE: usize = 3;
    pub(crate) const CAUSE: usize = 4;
}

/// Lengths and amounts are in hundredths, and whatever has a place begins with its x and y.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// The ticks played.
    pub(crate) tick: u64,
    pub(crate) units: Table,
    pub(crate) projectiles: Table,
    pub(crate) zones: Table,
    /// By unit and effect: stacks.
    pub(crate) effects: Table,
    /// By a player's unit and its place among them: the ability, its charges and its cooldown.
    pub(crate) abilities: Table,
    /// By a player's unit and counter: the value.
    pub(crate) counters: Table,
    /// By player and place: the item or talent.
    pub(crate) offers: Table,
    /// By team: its wave.
    pub(crate) waves: Table,
    /// One row: whether it is frozen, and the outcome.
    pub(crate) progress: Table,
}

fn length(length: Length) -> i64 {
    (i64::from(length.ten_thousandths()) + 50).div_euclid(100)
}

/// Rounded up, so that whoever lives has some health.
fn amount(amount: Amount) -> i64 {
    -(-amount.millionths()).div_euclid(10_000)
}

fn number(value: impl Numbered) -> i64 {
    value.number() as i64
}

fn optional(value: Option<impl Numbered>) -> i64 {
    value.map_or(0, |value| number(value) + 1)
}

fn unit_row(unit: Unit<'_>) -> (u64, [i64; WIDEST]) {
    let mut row = [0; WIDEST];
    row[..2].copy_from_slice(&[unit.position().x, unit.position().y].map(length));
    for (column, value) in [
        (unit::HEALTH, amount(unit.health())),
        (unit::SHIELD, amount(unit.shield())),
        (unit::MANA, amount(unit.mana())),
        (unit::TARGET, optional(unit.target())),
        (unit::CASTING, optional(unit.casting())),
        (unit::MAX_HEALTH, unit.stat("max_health").map_or(0, amount)),
        (unit::MAX_MANA, unit.stat("max_mana").map_or(0, amount)),
        (unit::RADIUS, length(unit.radius())),
        (unit::KIND, number(unit.kind())),
        (unit::TEAM, number(unit.team())),
        (unit::PLAYER, optional(unit.player())),
    ] {
        row[column] = value;
    }
    (unit.id().number(), row)
}

fn effect_rows(unit: Unit<'_>) -> impl Iterator<Item = (u64, [i64; 1])> {
    let key = move |effect| pair(unit.id().0, Numbered::number(effect));
    unit.effects().map(move |effect| (key(effect.id), [unit.stacks(effect.name).into()]))
}

impl Picture {
    pub(crate) fn blank() -> Self {
        let [units, projectiles, zones, effects, abilities, counters, offers, waves, progress] =
            [WIDEST, 5, 5, 1, 3, 1, 1, 1, 2].map(Table::empty);
        Self { tick: 0, units, projectiles, zones, effects, abilities, counters, offers, waves, progress }
    }

    pub(crate) fn of(battle: &Battle) -> Self {
        let heroes = || battle.living_units().filter(|unit| unit.player().is_some());
        let offered = (0..=u8::MAX).take_while(|_| battle.is_paused()).map(Player);
        let content = battle.content();
        Self {
            tick: battle.tick().0,
            units: Table::of(battle.living_units().map(unit_row)),
            projectiles: Table::of(battle.projectiles().map(|shot| {
                let [x, y, radius] = [shot.position().x, shot.position().y, shot.radius()].map(length);
                (shot.id().number(), [x, y, radius, number(shot.source()), number(shot.cause())])
            })),
            zones: Table::of((0..).zip(battle.zones()).map(|(index, zone)| {
                let [x, y, radius] = [zone.position.x, zone.position.y, zone.radius].map(length);
                (index, [x, y, radius, number(zone.source), number(zone.cause)])
            })),
            effects: Table::of(battle.living_units().flat_map(effect_rows)),
            abilities: Table::of(heroes().flat_map(|unit| {
                (0..).zip(unit.abilities()).map(move |(index, it)| {
                    (pair(unit.id().0, index), [number(it.id), it.charges.into(), amount(it.cooldown_left)])
                })
            })),
            counters: Table::of(heroes().flat_map(|unit| {
                (0..).zip(unit.counters()).map(move |(index, (_, value))| (pair(unit.id().0, index), [amount(value)]))
            })),
            offers: Table::of(offered.flat_map(|player| {
                let choices = (0..).zip(battle.offer(player).into_iter().flat_map(|offer| offer.choices()));
                choices.map(move |(index, gear)| (pair(player.0.into(), index), [number(gear)]))
            })),
            waves: Table::of(content.teams().map(|team| (team.number(), [battle.wave(team).into()]))),
            progress: Table::of([(0, [battle.is_paused().into(), number(battle.outcome())])].into_iter()),
        }
    }

    fn tables(&self) -> [&Table; 9] {
        let Self { tick: _, units, projectiles, zones, effects, abilities, counters, offers, waves, progress } = self;
        [units, projectiles, zones, effects, abilities, counters, offers, waves, progress]
    }

    pub(crate) fn is_frozen(&self) -> bool {
        self.progress.get(0).is_some_and(|row| row[0] != 0)
    }

    pub(crate) fn outcome(&self, content: &Content) -> Outcome {
        self.progress.get(0).and_then(|row| find(row[1], content)).unwrap_or(Outcome::Ongoing)
    }

    /// Its tick, how many ticks older its baseline is or else 0, and the changes of each table.
    pub(crate) fn put(&self, baseline: Option<&Self>, bytes: &mut Vec<u8>) {
        put_unsigned(bytes, self.tick);
        put_unsigned(bytes, baseline.map_or(0, |baseline| self.tick - baseline.tick));
        let blank = Self::blank();
        let before = baseline.unwrap_or(&blank).tables();
        self.tables().into_iter().zip(before).for_each(|(table, before)| table.put_changes(before, bytes));
    }

    /// `None` if its baseline is not at hand.
    pub(crate) fn read<'a>(
        mut bytes: &[u8],
        at_tick: impl FnOnce(u64) -> Option<&'a Self>,
        content: &Content,
    ) -> Result<Option<Self>, Malformed> {
        let (bytes, blank) = (&mut bytes, Self::blank());
        let (tick, age) = (take_tick(bytes)?, take_tick(bytes)?);
        let baseline = if age == 0 { Some(&blank) } else { at_tick(tick.checked_sub(age).ok_or(Malformed::RANGE)?) };
        let Some(baseline) = baseline else { return Ok(None) };
        let [units, projectiles, zones, effects, abilities, counters, offers, waves, progress] =
            baseline.tables().map(|table| table.take_changed(bytes));
        let (units, projectiles, zones, effects) = (units?, projectiles?, zones?, effects?);
        let (abilities, counters, offers, waves, progress) = (abilities?, counters?, offers?, waves?, progress?);
        let is_known = |(id, row): (u64, &[i64])| {
            u32::try_from(id).is_ok()
                && find::<KindId>(row[unit::KIND], content).is_some()
                && find::<TeamId>(row[unit::TEAM], content).is_some()
        };
        if !units.rows().all(is_known) {
            return Err(Malformed("a picture has a unit that the content lacks"));
        }
        Ok(Some(Self { tick, units, projectiles, zones, effects, abilities, counters, offers, waves, progress }))
    }
}

/// The id or the like that a column holds.
pub(crate) fn find<T: Numbered>(value: i64, content: &Content) -> Option<T> {
    T::numbered(value.try_into().ok()?, content)
}

/// Likewise, of a column in which 0 is none.
pub(crate) fn find_optional<T: Numbered>(value: i64, content: &Content) -> Option<T> {
    find(value.checked_sub(1)?, content)
}
