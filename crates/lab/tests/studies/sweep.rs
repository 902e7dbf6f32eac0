//! A sweep against a plain loop over its battles.

use fracas_content::{Loader, load_toml};
use fracas_core::{Battle, Content, Outcome};
use fracas_lab::{Effort, Job, Lab, LabError, Played, Runner, Share, Stop, Sweep, SweepResult, Threads};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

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

fn lab(battles: u64) -> Lab {
    Lab::new().effort(Effort::Battles(battles))
}

fn sweep(content: &Content, mut lab: Lab) -> SweepResult {
    Sweep::new(content).run(&mut lab).unwrap()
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
        let result = sweep(&content, lab(3000).seed(seed).threads(threads));
        assert_eq!((result.summary.battles, result.summary.seed), (3000, seed));
        assert_eq!(result.summary.checksum, xxhash_rust::xxh3::xxh3_64(&checksums));
        content.teams().for_each(|team| assert_share(result.wins(team), Outcome::Win(team)));
        assert_share(result.draws(), Outcome::Draw);
        assert_share(result.timeouts(), Outcome::Timeout);
        assert_share(result.ongoing(), Outcome::Ongoing);
        assert!(result.draws().count() > 0 && result.timeouts().count() > 0 && !result.summary.foregone);
        assert_eq!(result.ticks(), battles.iter().map(|battle| u128::from(battle.tick().0)).sum());
        assert_eq!(result.unit_ticks(), battles.iter().map(|battle| u128::from(battle.unit_ticks())).sum());

        let found = result.lengths();
        assert_eq!([found.shortest(), found.median(), found.longest()], [lengths[0], lengths[1499], lengths[2999]]);
        assert_eq!(found.mean().value, lengths.iter().sum::<u64>() as f64 / 3000.0);
        assert_eq!((result.shortest_seed(), result.longest_seed()), (lasting(lengths[0]), lasting(lengths[2999])));
        assert_eq!(result.upset_seed(), with(Outcome::Win(content.team("red").unwrap())).next());
    }
}

#[test]
fn the_first_seed_is_that_of_the_content_unless_one_is_given() {
    let content = duel(&["rules.seed=77"]);
    assert_eq!(sweep(&content, lab(9)), sweep(&content, lab(9).seed(77)));
}

#[test]
fn progress_rises_to_the_number_of_battles() {
    let (sender, reports) = mpsc::channel();
    sweep(&duel(&[]), lab(500).threads(3).on_progress(move |done, all| sender.send((done, all)).unwrap()));
    let reports: Vec<_> = reports.iter().collect();
    assert!(reports.len() > 1 && reports.is_sorted_by(|a, b| a < b));
    assert_eq!(reports.last(), Some(&(500, 500)));
}

#[test]
fn a_panic_in_one_thread_stops_them_all() {
    let lab = lab(u64::MAX).threads(3).on_progress(|done, _| assert!(done < 50));
    assert!(panic::catch_unwind(AssertUnwindSafe(|| sweep(&duel(&[]), lab))).is_err());
}

#[test]
fn there_are_never_more_threads_than_battles_or_than_the_limit() {
    let threads = |battles, threads| Threads::new(threads).count_for(battles);
    assert_eq!([threads(3, 7), threads(0, 7), threads(u64::MAX, usize::MAX)], [3, 1, Threads::MAX]);
}

#[test]
fn a_stopped_sweep_is_the_sweep_of_the_battles_that_it_has() {
    let (content, stop) = (duel(&[]), Stop::new());
    let endless = lab(u64::MAX).threads(3).stop_on(&stop);
    let mut stopped =
        sweep(&content, endless.on_progress(move |done, _| (done > 200).then(|| stop.request()).map_or((), drop)));
    assert!(std::mem::take(&mut stopped.summary.interrupted));
    assert_eq!(stopped, sweep(&content, lab(stopped.summary.battles)));
}

#[test]
fn billions_of_idle_ticks_are_passed_over() {
    let commands = "commands=[{ tick = 1, do = 'pause' }, { tick = 4000000001, do = 'resume' }]";
    assert!(sweep(&duel(&[commands]), lab(3)).ticks() > 12_000_000_000);
}

/// Plays each job in parts of seven, which pass through bytes, and leaves out the part that starts at `lost`.
struct Courier {
    lost: Option<u64>,
}

impl Runner for Courier {
    fn play(
        &mut self,
        jobs: &[Job],
        stop: &Stop,
        take: &mut (dyn FnMut(usize, Played) + Send),
    ) -> Result<(), LabError> {
        for (index, job) in jobs.iter().enumerate() {
            let file = Loader::new().load_bundle(&job.file().unwrap().to_bundle())?;
            for start in (0..job.battles()).step_by(7).filter(|start| Some(*start) != self.lost) {
                let played =
                    Job::from_bytes(&file, &job.part(start..start + 7).to_bytes())?.play(Threads::new(2), stop)?;
                take(index, Played::from_bytes(&played.to_bytes())?);
            }
        }
        Ok(())
    }
}

#[test]
fn another_runner_gives_the_same_result_or_an_error() {
    let file =
        Loader::new().set("damage_types.physical.formula='amount / (random(0, 1) > 0.02)'").load_toml(DUEL).unwrap();
    let run = |mut lab| Sweep::new(&file).run(&mut lab);
    assert_eq!(run(lab(100).runner(Courier { lost: None })).unwrap(), run(lab(100)).unwrap());
    assert!(run(lab(100).runner(Courier { lost: Some(14) })).unwrap_err().to_string().contains("left out battles"));
    assert!(Played::from_bytes(b"0.0.0/0;").unwrap_err().to_string().contains("another release"));
}

#[test]
fn no_battles_give_an_empty_result() {
    let result = sweep(&duel(&[]), lab(0));
    assert_eq!((result.summary.battles, result.draws().rate(), result.lengths().mean().value), (0, 0.0, 0.0));
    assert_eq!((result.longest_seed(), result.upset_seed(), result.summary.foregone), (None, None, false));
}

#[test]
fn a_battle_without_chance_is_foregone_with_either_generator() {
    for generator in ["rules.rng=xorshift128", "rules.rng=xorshift32"] {
        let result = sweep(&duel(&["units.fencer.dodge_chance=0", generator]), lab(20));
        assert!(result.summary.foregone);
        assert_eq!(result.upset_seed(), None);
    }
}

#[test]
fn chance_that_changes_nothing_is_not_foregone() {
    let content = duel(&["units.fencer.attack_damage=1"]);
    let result = sweep(&content, lab(20));
    assert_eq!((result.timeouts().count(), result.summary.foregone), (20, false));
}

#[test]
fn a_pause_for_good_is_counted_and_is_no_battle_time() {
    let commands = "commands=[{ tick = 1, do = 'pause' }, { tick = 11, do = 'resume' }, { tick = 14, do = 'pause' }]";
    let result = sweep(&duel(&[commands]), lab(4));
    assert_eq!((result.ongoing().count(), result.ticks(), result.lengths().longest()), (4, 4 * 15, 5));
}

#[test]
fn a_fault_comes_with_its_count_and_its_first_seed() {
    let formula = "damage_types.physical.formula = 'amount / (random(0, 1) > 0.02)'";
    let content = load_toml(&format!("{DUEL}{formula}")).unwrap();
    let battles = plain_loop(&content, 5, 300);
    let faulty: Vec<_> = battles.iter().filter(|battle| battle.faults().count() > 0).map(Battle::seed).collect();
    let faults: Vec<_> = sweep(&content, lab(300).seed(5).threads(7)).summary.faults;
    let [seen] = &faults[..] else { panic!("not one fault: {faults:?}") };
    assert!(seen.message.contains("by zero"), "{}", seen.message);
    assert_eq!((seen.battles, seen.watch.seed), (faulty.len() as u64, faulty[0]));
}
