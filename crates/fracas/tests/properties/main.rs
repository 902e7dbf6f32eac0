//! Properties that hold for every battle, checked on generated ones.
//!
//! `FRACAS_CASES=10000` checks more than the usual number, from `FRACAS_FIRST_CASE` on. A failure prints the battle's
//! file.

mod corpus;
mod determinism;
mod generate;
mod grammar;
mod invariants;
mod obstacles;
mod powers;
mod replays;
mod saves;
mod soak;
mod tamper;
mod tree;

use fracas::{Battle, Content, Outcome};

/// Prints the file if a check panics.
struct Evidence(String);

impl Drop for Evidence {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0);
        }
    }
}

/// False also where an offer waits that no command answers: no generated battle is frozen for so long otherwise.
fn goes_on(battle: &Battle) -> bool {
    battle.outcome() == Outcome::Ongoing && battle.tick().0 - battle.ticks_fought() < 220
}

fn with_powers(case: u64) -> String {
    grammar::battle(case).to_toml()
}

/// Checks generated battles with and without powers, each with its number, which serves as its seed.
fn for_generated_battles(usual_count: u64, check: impl Fn(&Content, u64)) {
    for_plain_battles(usual_count, &check);
    for_battles_with_powers(usual_count, &check);
    for_battles_among_obstacles(usual_count.div_ceil(4), &check);
}

fn for_battles_among_obstacles(usual_count: u64, check: impl Fn(&Content, u64)) {
    for_files(obstacles::battle, usual_count, check);
}

fn for_plain_battles(usual_count: u64, check: impl Fn(&Content, u64)) {
    for_files(generate::battle, usual_count, check);
}

fn for_battles_with_powers(usual_count: u64, check: impl Fn(&Content, u64)) {
    for_files(with_powers, usual_count, check);
}

fn cases(usual_count: u64) -> std::ops::Range<u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = number("FRACAS_FIRST_CASE").unwrap_or(0);
    first..first + number("FRACAS_CASES").unwrap_or(usual_count)
}

fn for_files(write: fn(u64) -> String, usual_count: u64, check: impl Fn(&Content, u64)) {
    let (count, mut loaded) = (cases(usual_count).count(), 0);
    for case in cases(usual_count) {
        let evidence = Evidence(write(case));
        match fracas::load_toml(&evidence.0) {
            Ok(content) => {
                check(&content, case);
                loaded += 1;
            }
            Err(error) => assert!(error.to_string().contains("not fit"), "{error}"),
        }
    }
    assert!(loaded * 10 >= count * 8, "only {loaded} of {count} generated battles load");
}
