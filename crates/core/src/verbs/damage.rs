//! `damage`.

use super::Compile;
use crate::book::{Compiler, Deed, Performer, Table};
use crate::combat::{self, Blow, Provenance};
use crate::content::Stat;
use crate::define::Value;
use crate::ids::DamageTypeId;
use crate::powers::Marks;
use alloc::{boxed::Box, string::String};

/// `damage`.
#[derive(Clone, Debug)]
pub struct Damage {
    /// Before any multiplier.
    pub amount: Value,
    /// `type`.
    pub damage_type: Option<String>,
    /// Whether it is a hit of an attack.
    pub as_attack: bool,
    /// `exact`: whether it goes straight to the shields. An attack never does.
    pub is_exact: bool,
}

impl Compile for Damage {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let amount = compiler.number("damage", &self.amount);
        let name = self.damage_type.as_deref().unwrap_or("physical");
        let damage_type = DamageTypeId::at(compiler.find(Table::DamageType, "type", name));
        if !self.as_attack {
            let marks = if self.is_exact { Marks::EXACT } else { Marks::default() };
            return Box::new(move |combat, frame, _| {
                let (source, target, mut from) = (frame.dealer, frame.target, Provenance::of_deed(&deed, frame));
                from.tags.marks = marks;
                let amount = combat.value(&amount, frame);
                combat.deal_damage(combat::Damage { source, target, amount, crit: None, damage_type, from });
            });
        }
        let damage_type = self.damage_type.is_some().then_some(damage_type);
        Box::new(move |combat, frame, _| {
            let blow = Blow {
                source: frame.dealer,
                target: frame.target,
                damage: combat.value(&amount, frame),
                damage_type: damage_type.unwrap_or(combat.sheet(frame.dealer).damage_type),
                hits: combat.is_alive(frame.target).into(),
                crit_chance: combat.stat(frame.dealer, Stat::CritChance),
                crit_multiplier: combat.stat(frame.dealer, Stat::CritMultiplier),
            };
            combat.strike_fully(&blow, Provenance::of_deed(&deed, frame));
        })
    }
}
