//! A sweep against a plain loop over its battles.

use fracas_content::{Loader, load_toml};
use fracas_core::{Battle, Content, FaultKind, Outcome};
use fracas_lab::{Share, Sweep};
use std::panic::{self, AssertUnwindSafe};

/// Either side may win, both may fall, and time may run out.
const DUEL: &str = r#"
    rules.time_limit = 6
    units.fencer = { attack_damage = 30, dodge_chance = 0.4 }
    teams.blue.units = [{ unit = "fencer", at = [10, 16], stats = { armor = 25 } }]
    teams.red.units = [{ unit = "fencer", at = [11, 16] }]
    teams.absent = {}
"#;

fn duel(assignments: &[&str]) -> Content {
    assignments.iter().copied().fold(Loader::new(), Loader::set).load_toml(DUEL).unwrap().content().clone()
}

fn plain_loop(content: &Content, seed: u64, battles: u64) -> Vec<Battle> {
    let mut battles: Vec<_> = (0..battles).map(|index| Battle::new(content, seed.wrapping_add(index))).collect();
    for battle in &mut battles {
        battle.run();
    }
    battles
}

#[test]
fn any_number_of_threads_gives_what_a_plain_loop_gives() {
    // The seeds wrap halfway.
    let (content, seed) = (duel(&[]), u64::MAX - 1500);
    let battles = plain_loop(&content, seed, 3000);
    let with = |outcome| battles.iter().filter(move |battle| battle.outcome() == outcome).map(Battle::seed);
    let lasting = |ticks| battles.iter().find(|battle| battle.ticks_fought() == ticks).map(Battle::seed);
    let assert_share = |share: Share, outcome| {
        assert_eq!((share.count(), share.first_seed()), (with(outcome).count() as u64, with(outcome).next()));
        assert_eq!(share.rate(), share.count() as f64 / 3000.0);
    };
    let checksums: Vec<_> = battles.iter().flat_map(|battle| battle.checksum().to_le_bytes()).collect();
    let mut lengths: Vec<_> = battles.iter().map(Battle::ticks_fought).collect();
    lengths.sort_unstable();

    for threads in [1, 2, 7] {
        let result = Sweep::new(&content, 3000).seed(seed).threads(threads).run();
        assert_eq!((result.battles(), result.seed()), (3000, seed));
        assert_eq!(result.checksum(), xxhash_rust::xxh3::xxh3_64(&checksums));
        content.teams().for_each(|team| assert_share(result.wins(team), Outcome::Win(team)));
        assert_share(result.draws(), Outcome::Draw);
        assert_share(result.timeouts(), Outcome::Timeout);
        assert_share(result.ongoing(), Outcome::Ongoing);
        assert!(result.draws().count() > 0 && result.timeouts().count() > 0 && !result.is_foregone());
        assert_eq!(result.ticks(), battles.iter().map(|battle| u128::from(battle.tick().0)).sum());
        assert_eq!(result.unit_ticks(), battles.iter().map(|battle| u128::from(battle.unit_ticks())).sum());

        let found = result.lengths();
        assert_eq!([found.shortest(), found.median(), found.longest()], [lengths[0], lengths[1499], lengths[2999]]);
        assert_eq!(found.mean(), lengths.iter().sum::<u64>() as f64 / 3000.0);
        assert_eq!((result.shortest_seed(), result.longest_seed()), (lasting(lengths[0]), lasting(lengths[2999])));
        assert_eq!(result.upset_seed(), with(Outcome::Win(content.team("red").unwrap())).next());
    }
}

#[test]
fn the_first_seed_is_that_of_the_content_unless_one_is_given() {
    let content = duel(&["rules.seed=77"]);
    assert_eq!(Sweep::new(&content, 9).run(), Sweep::new(&content, 9).seed(77).run());
}

#[test]
fn progress_rises_to_the_number_of_battles() {
    let mut reports = Vec::new();
    Sweep::new(&duel(&[]), 500).threads(3).run_with_progress(|done| reports.push(done));
    assert!(reports.len() > 1 && reports.is_sorted_by(|a, b| a < b));
    assert_eq!(reports.last(), Some(&500));
}

#[test]
fn a_panic_in_one_thread_stops_them_all() {
    let sweep = Sweep::new(&duel(&[]), u64::MAX).threads(3);
    assert!(panic::catch_unwind(AssertUnwindSafe(|| sweep.run_with_progress(|done| assert!(done < 50)))).is_err());
}

#[test]
fn there_are_never_more_threads_than_battles_or_than_the_limit() {
    let threads = |battles, threads| Sweep::new(&duel(&[]), battles).threads(threads).thread_count();
    assert_eq!([threads(3, 7), threads(0, 7), threads(u64::MAX, usize::MAX)], [3, 1, Sweep::MAX_THREADS]);
}

#[test]
fn no_battles_give_an_empty_result() {
    let result = Sweep::new(&duel(&[]), 0).run();
    assert_eq!((result.battles(), result.draws().rate(), result.lengths().mean()), (0, 0.0, 0.0));
    assert_eq!((result.longest_seed(), result.upset_seed(), result.is_foregone()), (None, None, false));
}

#[test]
fn a_battle_without_chance_is_foregone_with_either_generator() {
    for generator in ["rules.rng=xorshift128", "rules.rng=xorshift32"] {
        let result = Sweep::new(&duel(&["units.fencer.dodge_chance=0", generator]), 20).run();
        assert!(result.is_foregone());
        assert_eq!(result.upset_seed(), None);
    }
}

#[test]
fn chance_that_changes_nothing_is_not_foregone() {
    let content = duel(&["units.fencer.attack_damage=1"]);
    let result = Sweep::new(&content, 20).run();
    assert_eq!((result.timeouts().count(), result.is_foregone()), (20, false));
}

#[test]
fn a_pause_for_good_is_counted_and_is_no_battle_time() {
    let commands = "commands=[{ tick = 1, do = 'pause' }, { tick = 11, do = 'resume' }, { tick = 14, do = 'pause' }]";
    let result = Sweep::new(&duel(&[commands]), 4).run();
    assert_eq!((result.ongoing().count(), result.ticks(), result.lengths().longest()), (4, 4 * 15, 5));
}

#[test]
fn a_fault_comes_with_its_count_and_its_first_seed() {
    let formula = "damage_types.physical.formula = 'amount / (random(0, 1) > 0.02)'";
    let content = load_toml(&format!("{DUEL}{formula}")).unwrap();
    let battles = plain_loop(&content, 5, 300);
    let faulty: Vec<_> = battles.iter().filter(|battle| battle.faults().count() > 0).map(Battle::seed).collect();
    let faults: Vec<_> = Sweep::new(&content, 300).seed(5).threads(7).run().faults().collect();
    let [seen] = &faults[..] else { panic!("not one fault: {faults:?}") };
    assert_eq!(seen.fault.kind(), FaultKind::DivisionByZero);
    assert_eq!((seen.battles, seen.seed), (faulty.len() as u64, faulty[0]));
}
