//! Stat sheets. Units of one kind with the same stats share one, which keeps units small and snapshots cheap.

use super::{Catalog, Layer, Stat};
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
    pub(crate) regenerates: bool,
    pub(crate) radius: i32,
    pub(crate) range: i32,
    pub(crate) pace: Rate,
    pub(crate) shot_pace: Rate,
    pub(crate) hits: u32,
    pub(crate) windup_ticks: u32,
    pub(crate) shield_delay_ticks: u32,
    /// A copy of the start of its row, to save a hit several look-ups.
    built_in: [Amount; Stat::ALL.len()],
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
        Stats(&self[id].built_in)
    }

    pub(crate) fn add(&mut self, catalog: &Catalog, kind: u32, values: &[Amount]) -> SheetId {
        let (stats, definition) = (Stats::of(values), &catalog.kinds[kind as usize]);
        let length = |stat| Length::nearest_to(stats[stat]).ten_thousandths();
        let regeneration = [Stat::HealthRegen, Stat::ShieldRegen, Stat::ManaRegen];
        self.values.extend_from_slice(values);
        self.sheets.push(Sheet {
            built_in: *stats.0,
            kind,
            damage_type: definition.damage_type,
            // A point has no body to meet another with.
            layer: if length(Stat::Radius) == 0 { Layer::Ghost } else { definition.layer },
            keeps_target: definition.keeps_target,
            regenerates: regeneration.iter().any(|&stat| stats[stat] > Amount::ZERO),
            radius: length(Stat::Radius),
            range: length(Stat::AttackRange),
            pace: Rate::of_speed(stats[Stat::MoveSpeed], catalog.tick_rate),
            shot_pace: Rate::of_speed(stats[Stat::ProjectileSpeed], catalog.tick_rate),
            hits: (stats[Stat::AttackHits].millionths() / Amount::SCALE) as u32,
            windup_ticks: stats[Stat::AttackWindup].whole_ticks(),
            shield_delay_ticks: stats[Stat::ShieldRegenDelay].whole_ticks(),
        });
        SheetId(self.sheets.len() as u32 - 1)
    }

    /// Shares one of the latest sheets if it can. Looking no further keeps a spawn cheap.
    pub(crate) fn find_or_add(&mut self, catalog: &Catalog, kind: u32, values: &[Amount]) -> SheetId {
        let mut latest = (0..self.sheets.len() as u32).rev().take(64).map(SheetId);
        let found = latest.find(|&id| self[id].kind == kind && self.values(id) == values);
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
