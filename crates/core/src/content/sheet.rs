//! Stat sheets. Units of one kind with the same stats share one, which keeps units small and snapshots cheap.

use super::{Catalog, Layer, Stat, limits};
use crate::ids::DamageTypeId;
use crate::number::{Amount, Length, Rate};
use alloc::vec::Vec;
use core::ops::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SheetId(pub(crate) u32);

/// What the phases need of a unit's kind and stats, in the forms in which they need it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet {
    pub(crate) kind: u32,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) layer: Layer,
    pub(crate) keeps_target: bool,
    pub(crate) is_minor: bool,
    pub(crate) regenerates: bool,
    pub(crate) is_mana_locked: bool,
    /// Whether it is one unit's alone, and changes with its modifiers.
    is_own: bool,
    pub(crate) radius: i32,
    pub(crate) range: i32,
    pub(crate) pace: Rate,
    pub(crate) shot_pace: Rate,
    pub(crate) hits: u32,
    pub(crate) windup_ticks: u32,
    pub(crate) shield_delay_ticks: u32,
    /// The start of its row as the phases go by it, which also saves a hit several look-ups.
    built_in: [Amount; Stat::ALL.len()],
}

impl Sheet {
    fn new(catalog: &Catalog, kind: u32, values: &[Amount], is_mana_locked: bool) -> Self {
        let (mut built_in, definition) = (*Stats::of(values).0, &catalog.kinds[kind as usize]);
        let shortest =
            (built_in[Stat::AttackSpeed as usize].millionths() as u64).div_ceil(limits::REPEATS_PER_TICK as u64);
        let interval = &mut built_in[Stat::AttackInterval as usize];
        *interval = Amount::from_millionths(shortest.max(1) as i64).max(*interval);
        if is_mana_locked {
            [Stat::ManaRegen, Stat::ManaPerAttack].into_iter().for_each(|stat| built_in[stat as usize] = Amount::ZERO);
        }
        let (stats, radius) = (Stats(&built_in), catalog.radius_in(values));
        let regeneration = [Stat::HealthRegen, Stat::ShieldRegen, Stat::ManaRegen];
        Self {
            built_in,
            kind,
            damage_type: definition.damage_type,
            // A point has no body to meet another with.
            layer: if radius == 0 { Layer::Ghost } else { definition.layer },
            keeps_target: definition.keeps_target,
            is_minor: definition.is_minor,
            regenerates: regeneration.iter().any(|&stat| stats[stat] > Amount::ZERO),
            is_mana_locked,
            is_own: false,
            radius,
            range: Length::nearest_to(stats[Stat::AttackRange]).ten_thousandths(),
            pace: Rate::of_speed(stats[Stat::MoveSpeed], catalog.tick_rate),
            shot_pace: Rate::of_speed(stats[Stat::ProjectileSpeed], catalog.tick_rate),
            hits: stats[Stat::AttackHits].as_count().min(limits::ATTACK_HITS as u32),
            windup_ticks: stats[Stat::AttackWindup].whole_ticks(),
            shield_delay_ticks: stats[Stat::ShieldRegenDelay].whole_ticks(),
        }
    }

    #[inline(always)]
    pub(crate) fn stats(&self) -> Stats<'_> {
        Stats(&self.built_in)
    }
}

/// One sheet's built-in stats. Times are in ticks.
#[derive(Clone, Copy)]
pub(crate) struct Stats<'a>(&'a [Amount; Stat::ALL.len()]);

impl<'a> Stats<'a> {
    #[inline(always)]
    fn of(values: &'a [Amount]) -> Self {
        Self(values.first_chunk().expect("a row starts with the built-in stats"))
    }
}

impl Index<Stat> for Stats<'_> {
    type Output = Amount;
    #[inline(always)]
    fn index(&self, stat: Stat) -> &Amount {
        &self.0[stat as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheets {
    sheets: Vec<Sheet>,
    /// A row of `width` values for each sheet.
    values: Vec<Amount>,
    width: usize,
}

impl Sheets {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        Self { width: catalog.stats.entries.len(), ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn values(&self, id: SheetId) -> &[Amount] {
        &self.values[id.0 as usize * self.width..][..self.width]
    }

    #[inline(always)]
    pub(crate) fn stats(&self, id: SheetId) -> Stats<'_> {
        self[id].stats()
    }

    pub(crate) fn add(&mut self, catalog: &Catalog, kind: u32, values: &[Amount]) -> SheetId {
        self.values.extend_from_slice(values);
        self.sheets.push(Sheet::new(catalog, kind, values, false));
        SheetId(self.sheets.len() as u32 - 1)
    }

    /// Gives a unit's sheet new values. One that others may share is left alone, and a new one is given.
    pub(crate) fn rewrite(
        &mut self,
        catalog: &Catalog,
        id: SheetId,
        values: &[Amount],
        is_mana_locked: bool,
    ) -> SheetId {
        let sheet = Sheet { is_own: true, ..Sheet::new(catalog, self[id].kind, values, is_mana_locked) };
        if self[id].is_own {
            self.sheets[id.0 as usize] = sheet;
            self.values[id.0 as usize * self.width..][..self.width].copy_from_slice(values);
            return id;
        }
        self.values.extend_from_slice(values);
        self.sheets.push(sheet);
        SheetId(self.sheets.len() as u32 - 1)
    }

    /// Shares one of the latest sheets if it can. Looking no further keeps a spawn cheap.
    pub(crate) fn find_or_add(&mut self, catalog: &Catalog, kind: u32, values: &[Amount]) -> SheetId {
        let mut latest = (0..self.sheets.len() as u32).rev().take(64).map(SheetId);
        let found = latest.find(|&id| self[id].kind == kind && !self[id].is_own && self.values(id) == values);
        found.unwrap_or_else(|| self.add(catalog, kind, values))
    }

    /// A copy with only the sheets that `users` name, which are renumbered to match it.
    pub(crate) fn subset<'a>(&self, users: impl Iterator<Item = &'a mut SheetId>) -> Self {
        let mut subset = Self { width: self.width, ..Self::default() };
        let mut new_ids = alloc::vec![None; self.sheets.len()];
        for id in users {
            *id = *new_ids[id.0 as usize].get_or_insert_with(|| {
                subset.values.extend_from_slice(self.values(*id));
                subset.sheets.push(self[*id]);
                SheetId(subset.sheets.len() as u32 - 1)
            });
        }
        subset
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.sheets.clone_from(&other.sheets);
        self.values.clone_from(&other.values);
        self.width = other.width;
    }
}

impl Index<SheetId> for Sheets {
    type Output = Sheet;
    #[inline(always)]
    fn index(&self, id: SheetId) -> &Sheet {
        &self.sheets[id.0 as usize]
    }
}
