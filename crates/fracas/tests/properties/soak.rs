//! The invariants again, arranged for a million battles: each file is loaded once, and a failure stops nothing.

use crate::determinism::check_code_paths;
use crate::invariants::{check_values, check_walking};
use crate::obstacles::{self, check_walls};
use crate::powers::check_health;
use crate::{cases, generate, with_powers};
use fracas::Content;
use std::panic::{AssertUnwindSafe, catch_unwind};

type Check = fn(&Content, u64);

/// Of five cases two are plain, two have powers, and one has obstacles.
fn kind_of(case: u64) -> (fn(u64) -> String, &'static [Check]) {
    match case % 5 {
        0 | 1 => (generate::battle, &[check_values, check_walking, check_code_paths]),
        2 | 3 => (with_powers, &[check_health, check_code_paths]),
        _ => (obstacles::battle, &[check_walls, check_code_paths]),
    }
}

#[test]
#[ignore = "for long runs: cargo test --profile soak --test properties soak -- --ignored --nocapture"]
fn many_battles_keep_every_invariant_on_every_code_path() {
    let (mut played, mut failed) = (0, Vec::new());
    for case in cases(10_000) {
        let (write, checks) = kind_of(case);
        let holds = catch_unwind(AssertUnwindSafe(|| match fracas::load_toml(&write(case)) {
            Ok(content) => {
                played += 1;
                checks.iter().for_each(|check| check(&content, case));
            }
            Err(error) => assert!(error.to_string().contains("not fit"), "{error}"),
        }));
        if holds.is_err() {
            eprintln!("FRACAS_FIRST_CASE={case} fails:\n{}", write(case));
            failed.push(case);
        }
    }
    println!("{played} battles were played");
    assert!(played > 0 && failed.is_empty(), "these cases fail: {failed:?}");
}
