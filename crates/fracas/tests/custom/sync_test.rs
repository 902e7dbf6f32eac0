//! The sync test catches code that keeps state outside the battle.

use crate::scene::*;
use fracas::{Outcome, Trial};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// The spell is first cast in tick 12.
fn with_late_spell(code: impl Code<()>) -> Battle {
    battle(register(code).0, &["abilities.spell.first_cooldown='12 ticks'"])
}

#[test]
fn an_action_that_counts_its_runs_by_itself_is_caught_at_its_first() {
    static RUNS: AtomicI32 = AtomicI32::new(0);
    let mut battle = with_late_spell(|context, _, ids| {
        context.deal_damage(TROLL, (RUNS.fetch_add(1, Relaxed) + 1).into(), ids.physical);
    });
    let desync = battle.verify(100).unwrap_err();
    // The first run is the battle's, the second is rolled back, and the third is compared.
    assert_eq!(desync.to_string(), "tick 13, unit 1 (troll): health 99 against 97 when rolled back");
    assert_eq!((desync.trial(), desync.tick(), battle.tick()), (Trial::Rollback, Tick(13), Tick(13)));
}

#[test]
fn the_same_count_in_the_battles_memory_passes() {
    let mut battle = with_late_spell(|context, _, ids| {
        let runs = context.recall(None, NOTE) + amount(1);
        context.remember(None, NOTE, runs);
        context.deal_damage(TROLL, runs, ids.physical);
    });
    assert_eq!(battle.verify(100), Ok(Outcome::Ongoing));
    assert_eq!((battle.tick(), the(&battle, TROLL).health()), (Tick(100), amount(99)));
}

#[test]
fn each_trial_is_compared() {
    static LEFT: AtomicI32 = AtomicI32::new(0);
    // The battle runs it once, each rollback twice, and the bytes once.
    for (odd_run, trial) in [(3, Trial::Rollback), (5, Trial::PlainRollback), (6, Trial::Bytes)] {
        LEFT.store(odd_run, Relaxed);
        let mut battle = with_late_spell(|context, _, ids| {
            context.set_counter(TROLL, ids.rage, amount(if LEFT.fetch_sub(1, Relaxed) == 1 { 9 } else { 5 }));
        });
        let desync = battle.verify(100).unwrap_err();
        assert_eq!(desync.trial(), trial);
        assert_eq!(desync.differences()[0].to_string(), "tick 13, unit 1 (troll): counter, rage 5 against 9");
    }
}

#[test]
fn hidden_state_that_only_changes_events_is_caught_too() {
    static RUNS: AtomicI32 = AtomicI32::new(0);
    let mut battle = with_late_spell(|context, _, ids| {
        context.set_counter(TROLL, ids.rage, (RUNS.fetch_add(1, Relaxed) + 3).into());
        context.set_counter(TROLL, ids.rage, amount(0));
    });
    assert_eq!(battle.verify(100).unwrap_err().differences()[0].field(), "event 1");
}
