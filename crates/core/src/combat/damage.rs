//! One hit, from its raw amount to health.

use super::{Combat, LastBlow, Reaction};
use crate::book::Deed;
use crate::content::{Mitigation, Stat};
use crate::define::{Control, TriggerKind};
use crate::event::{Cause, EventKind, HitSteps};
use crate::formula::{Number, through_armor};
use crate::ids::DamageTypeId;
use crate::number::{Amount, Calculator};
use crate::powers::{Chain, EventTags, Frame, Happening, Marks};
use crate::state::{Records, Slot};

/// What is behind a hit or a healing, for observers and for triggers.
#[derive(Clone, Copy)]
pub(crate) struct Provenance {
    pub(crate) cause: Cause,
    pub(crate) tags: EventTags,
    pub(crate) chain: Chain,
}

impl Provenance {
    #[inline(always)]
    pub(crate) fn of(cause: Cause, marks: Marks) -> Self {
        Self { cause, tags: marks.into(), chain: Chain::default() }
    }

    #[inline(always)]
    pub(crate) fn of_deed(deed: &Deed, frame: &Frame) -> Self {
        Self { cause: deed.cause, tags: deed.tags.into(), chain: frame.chain }
    }
}

/// One hit, past dodge and the roll for a crit.
#[derive(Clone, Copy)]
pub(crate) struct Damage {
    pub(crate) source: Slot,
    pub(crate) target: Slot,
    pub(crate) amount: Amount,
    /// The multiplier, if it is critical.
    pub(crate) crit: Option<Amount>,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) from: Provenance,
}

impl Damage {
    #[inline(always)]
    fn event(&self, amount: Amount, raw: Amount) -> Happening {
        Happening { amount, raw, tags: EventTags { damage_type: Some(self.damage_type), ..self.from.tags } }
    }
}

impl Combat<'_> {
    /// Damage that is no attack. Gives the shield and health that it removed.
    #[inline(never)]
    pub(crate) fn deal_damage(&mut self, damage: Damage) -> Amount {
        self.hurt::<true>(damage, false)
    }

    /// The dead take no damage; those at 0 health still do. Without `FULL`, it leaves out all that only powers and
    /// explanations need. `is_answered` asks for lifesteal and thorns.
    #[inline(always)]
    pub(super) fn hurt<const FULL: bool>(&mut self, damage: Damage, is_answered: bool) -> Amount {
        let Damage { source, target, damage_type, from: Provenance { cause, chain, .. }, .. } = damage;
        if !self.is_alive(target) {
            return Amount::ZERO;
        }
        let (has_powers, mut calculator) = (FULL && self.state.has_powers, Calculator::default());
        let mut steps = self.work_out_hit::<FULL>(&damage, &mut calculator);
        let first_reaction = self.work.reactions.len();
        if has_powers && !self.powers(target).shields.is_empty() {
            steps.by_temporary_shields = self.wear_shields(&damage, steps.after_taking);
        }

        let (source_id, target_id) = (self.id(source), self.id(target));
        let credited = if has_powers { self.owner(source) } else { source };
        let Records { bodies, vitals, sheets, .. } = &mut self.state.units.records;
        let (victim, left) = (&mut vitals[target.index()], steps.after_taking.less(steps.by_temporary_shields));
        steps.by_own_shield = left.min(victim.shield);
        steps.by_health = left.less(steps.by_own_shield).min(victim.health);
        let absorbed = steps.by_temporary_shields + steps.by_own_shield;
        let removed = absorbed + steps.by_health;
        if removed > Amount::ZERO {
            let sheet = &sheets[bodies.badges[target.index()].sheet];
            victim.shield = victim.shield.less(steps.by_own_shield);
            victim.health = victim.health.less(steps.by_health);
            victim.taken = calculator.add(victim.taken, removed);
            victim.shield_returns_at = self.state.progress.time + sheet.shield_delay_ticks;
            self.work.needs_regeneration |= sheet.regenerates;
            if victim.health == Amount::ZERO && steps.by_health > Amount::ZERO {
                victim.killer = Some(source_id);
                if has_powers {
                    let event = damage.event(removed, steps.after_dealing);
                    self.work.last_blows.push(LastBlow { victim: target, killer: Some(source), event, chain });
                } else {
                    self.work.dying.push(target);
                    vitals[source.index()].count_kill();
                }
            }
            let dealer = &mut vitals[credited.index()];
            dealer.dealt = calculator.add(dealer.dealt, removed);
        }
        if FULL && self.outbox.is_explaining {
            self.outbox.explain(HitSteps { health_left: self.vitals(target).health, ..steps });
        }
        self.outbox.emit(|| EventKind::Hit {
            source: source_id,
            target: target_id,
            amount: removed,
            absorbed,
            damage_type,
            cause,
            is_critical: damage.crit.is_some(),
        });
        self.report(calculator);

        let broken_shields = self.work.reactions.len() - first_reaction;
        if is_answered && removed > Amount::ZERO {
            self.work.reactions.push(Reaction::Hit { attacker: source, victim: target, removed, chain });
        }
        if has_powers {
            self.notify_of_hit(&damage, damage.event(removed, steps.after_dealing));
            // The shields broke first, but are answered last.
            self.work.reactions[first_reaction..].rotate_left(broken_shields);
            if steps.by_own_shield > Amount::ZERO && self.vitals(target).shield == Amount::ZERO {
                let event = Happening::of(steps.by_own_shield, EventTags::default());
                self.notify(TriggerKind::ShieldBroken, target, source, event, chain);
            }
        }
        removed
    }

    /// The steps up to the shields.
    #[inline(always)]
    pub(crate) fn work_out_hit<const FULL: bool>(&mut self, damage: &Damage, calculator: &mut Calculator) -> HitSteps {
        let Damage { source, target, amount: base, from: Provenance { chain, .. }, .. } = *damage;
        let (outgoing_damage, incoming_damage) =
            (self.stat(source, Stat::OutgoingDamage), self.stat(target, Stat::IncomingDamage));
        let is_invulnerable = FULL && self.records().controls(target).has(Control::Invulnerable);

        if FULL && damage.from.tags.marks.has(Marks::EXACT) {
            return HitSteps::exact(base.max(Amount::ZERO), is_invulnerable);
        }

        let after_crit = damage.crit.map_or(base, |multiplier| calculator.multiply(base, multiplier));
        let after_outgoing = calculator.multiply(after_crit, outgoing_damage);
        let mut after_dealing = after_outgoing;
        if FULL && after_outgoing > Amount::ZERO {
            let event = damage.event(after_outgoing, after_outgoing);
            after_dealing = self.adjust(TriggerKind::Dealing, source, target, event, chain);
        }
        // A type such as `max(1, amount - target.armor)` must not bring a cancelled hit back.
        let is_cancelled = after_dealing == Amount::ZERO && after_outgoing != Amount::ZERO;
        let (after_type, defence) =
            if is_cancelled { (Amount::ZERO, None) } else { self.mitigate(after_dealing, damage, calculator) };
        let after_incoming = calculator.multiply(after_type, incoming_damage).max(Amount::ZERO);
        let mut after_taking = if is_invulnerable { Amount::ZERO } else { after_incoming };
        if FULL && after_taking > Amount::ZERO {
            after_taking =
                self.adjust(TriggerKind::Taking, target, source, damage.event(after_taking, after_dealing), chain);
        }
        HitSteps {
            base,
            crit_multiplier: damage.crit,
            after_crit,
            outgoing_damage,
            after_outgoing,
            after_dealing,
            defence,
            after_type,
            incoming_damage,
            after_incoming,
            is_invulnerable,
            after_taking,
            ..HitSteps::default()
        }
    }

    /// What the damage type makes of an amount, and the armor or resistance that a built-in type went by.
    #[inline(always)]
    fn mitigate(&mut self, amount: Amount, damage: &Damage, calculator: &mut Calculator) -> (Amount, Option<Amount>) {
        let defence = match &self.catalog.damage_types[damage.damage_type.index()].mitigation {
            Mitigation::None => return (amount, None),
            Mitigation::Formula(formula) => {
                return (self.mitigate_by(formula, amount, damage.source, damage.target), None);
            }
            Mitigation::Armor => self.stat(damage.target, Stat::Armor),
            Mitigation::Resistance => self.stat(damage.target, Stat::Resistance),
        };
        (through_armor(amount, defence, self.catalog.armor_k, calculator), Some(defence))
    }

    #[inline(never)]
    fn mitigate_by(&mut self, formula: &Number, amount: Amount, source: Slot, target: Slot) -> Amount {
        let event = Happening::of(amount, EventTags::default());
        self.value(formula, &Frame { event, ..self.frame(source, target) })
    }

    /// Gives what the temporary shields took.
    fn wear_shields(&mut self, damage: &Damage, amount: Amount) -> Amount {
        let (mut left, mut broken) = (amount, 0);
        while let Some(shield) = self.powers_mut(damage.target).shields.get_mut(broken) {
            let taken = left.min(shield.amount);
            (shield.amount, left) = (shield.amount.less(taken), left.less(taken));
            if shield.amount > Amount::ZERO {
                break;
            }
            let event = Happening::of(taken, shield.tags);
            self.notify(TriggerKind::ShieldBroken, damage.target, damage.source, event, damage.from.chain);
            broken += 1;
        }
        self.powers_mut(damage.target).shields.drain(..broken);
        amount.less(left)
    }

    fn notify_of_hit(&mut self, &Damage { source, target, from, crit, .. }: &Damage, event: Happening) {
        if from.tags.marks.has(Marks::ATTACK) {
            self.notify(TriggerKind::Hit, source, target, event, from.chain);
            if crit.is_some() {
                self.notify(TriggerKind::Crit, source, target, event, from.chain);
            }
            self.notify(TriggerKind::Attacked, target, source, event, from.chain);
        }
        if event.amount > Amount::ZERO {
            self.notify(TriggerKind::Damage, source, target, event, from.chain);
            self.notify(TriggerKind::Damaged, target, source, event, from.chain);
        }
    }
}
