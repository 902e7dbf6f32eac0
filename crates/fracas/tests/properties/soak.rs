//! The invariants again, arranged for a million battles: each file is loaded once, and a failure stops nothing.

use crate::determinism::check_code_paths;
use crate::invariants::{check_values, check_walking};
use crate::obstacles::{self, check_walls};
use crate::powers::check_health;
use crate::{cases, generate, goes_on, with_powers};
use fracas::{Battle, Content};
use std::panic::{AssertUnwindSafe, catch_unwind};

type Check = fn(&Content, u64);

/// A file is played with more seeds until they have had about so many unit-ticks and events. Without that bound, the
/// few largest would take nearly all of the time.
const WORK_OF_A_FILE: u64 = 30_000;
const MOST_SEEDS: u64 = 40;

/// Of five cases two are plain, two have powers, and one has obstacles.
fn kind_of(case: u64) -> (fn(u64) -> String, &'static [Check]) {
    match case % 5 {
        0 | 1 => (generate::battle, &[check_values, check_walking]),
        2 | 3 => (with_powers, &[check_health]),
        _ => (obstacles::battle, &[check_walls]),
    }
}

/// Gives the number of battles. The first is also played on every code path.
fn check_file(content: &Content, case: u64, checks: &[Check]) -> u64 {
    check_code_paths(content, case);
    let mut battle = Battle::new(content, case);
    while goes_on(&battle) {
        battle.step();
    }
    let battles = (WORK_OF_A_FILE / (1 + battle.unit_ticks() + battle.event_count())).clamp(1, MOST_SEEDS);
    for seed in (0..battles).map(|index| case + (index << 32)) {
        checks.iter().for_each(|check| check(content, seed));
    }
    battles
}

#[test]
#[ignore = "it takes minutes; docs/architecture.md says how to run it"]
fn many_battles_keep_every_invariant() {
    let (mut files, mut battles, mut failed) = (0, 0, Vec::new());
    for case in cases(10_000) {
        let (write, checks) = kind_of(case);
        let holds = catch_unwind(AssertUnwindSafe(|| match fracas::load_toml(&write(case)) {
            Ok(content) => (files, battles) = (files + 1, battles + check_file(&content, case, checks)),
            Err(error) => assert!(error.to_string().contains("not fit"), "{error}"),
        }));
        if holds.is_err() {
            eprintln!("FRACAS_FIRST_CASE={case} fails:\n{}", write(case));
            failed.push(case);
        }
    }
    println!("{battles} battles of {files} files keep them");
    assert!(files > 0 && failed.is_empty(), "these cases fail: {failed:?}");
}
