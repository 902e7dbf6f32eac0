//! Plays what a file's `[[expect]]` blocks ask for, and compares.

mod found;

pub use found::Found;

use crate::{Effort, Lab, Sweep};
use fracas_content::{BattleFile, Check, Expectation};
use fracas_core::{Battle, Content};
use std::collections::BTreeSet;

/// How a file's `[[expect]]` blocks fared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult<'a> {
    /// How many checks the file has.
    pub checks: usize,
    /// The checks that did not hold, in the file's order.
    pub mismatches: Vec<Mismatch<'a>>,
    /// Each different fault that the battles raised, in words. A fault fails no check.
    pub faults: Vec<String>,
}

impl TestResult<'_> {
    /// Whether there are checks, and all of them hold.
    pub fn holds(&self) -> bool {
        self.checks > 0 && self.mismatches.is_empty()
    }
}

/// A check that did not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mismatch<'a> {
    /// The block that it is in.
    pub expectation: &'a Expectation,
    /// The field, and what was wanted.
    pub check: &'a Check,
    /// What was there instead.
    pub found: Found,
    /// The seed of the battle, or the first seed of the sweep.
    pub seed: u64,
}

/// Checks every `[[expect]]` block of a file.
///
/// ```
/// let file = fracas_content::Loader::new().load_toml(
///     "rules.time_limit = 2
///      teams.red = {}
///      expect = [{ ticks = 60 }, { outcome = 'win' }]",
/// )?;
/// let verdict = fracas_lab::test(&file);
/// assert_eq!((verdict.checks, verdict.holds()), (2, false));
/// # Ok::<(), fracas_content::LoadError>(())
/// ```
pub fn test(file: &BattleFile) -> TestResult<'_> {
    let content = file.content();
    let mut blocks: Vec<_> = file.expectations().iter().enumerate().collect();
    // Blocks that look at the same battles become neighbours, earliest look first, so those are played once.
    let subject = |block: &Expectation| (block.seed().unwrap_or(content.default_seed()), block.battles());
    blocks.sort_by_key(|(_, block)| (subject(block), block.after().unwrap_or(u64::MAX)));

    let mut examiner = Examiner { content, mismatches: Vec::new(), faults: BTreeSet::new() };
    for group in blocks.chunk_by(|(_, a), (_, b)| subject(a) == subject(b)) {
        match subject(group[0].1) {
            (seed, Some(battles)) => examiner.examine_sweep(seed, battles, group),
            (seed, None) => examiner.examine_battle(seed, group),
        }
    }
    examiner.mismatches.sort_by_key(|(order, _)| *order);
    TestResult {
        checks: blocks.iter().map(|(_, block)| block.checks().len()).sum(),
        mismatches: examiner.mismatches.into_iter().map(|(_, mismatch)| mismatch).collect(),
        faults: examiner.faults.into_iter().collect(),
    }
}

/// A block, with its place in the file's order.
type Block<'a> = (usize, &'a Expectation);

struct Examiner<'a> {
    content: &'a Content,
    mismatches: Vec<(usize, Mismatch<'a>)>,
    faults: BTreeSet<String>,
}

impl<'a> Examiner<'a> {
    fn examine_sweep(&mut self, seed: u64, battles: u64, blocks: &[Block<'a>]) {
        let content = self.content;
        let result = Sweep::new(content).run(&mut Lab::new().seed(seed).effort(Effort::Battles(battles)));
        let result = result.expect("nothing is loaded, and the threads are our own");
        for &block in blocks {
            self.compare(block, seed, |check| Found::in_sweep(&result, content, check.field()));
        }
        self.faults.extend(result.summary.faults.into_iter().map(|seen| seen.message));
    }

    fn examine_battle(&mut self, seed: u64, blocks: &[Block<'a>]) {
        let mut battle = Battle::new(self.content, seed);
        for &block @ (_, expectation) in blocks {
            battle.run_for(expectation.after().unwrap_or(u64::MAX) - battle.tick().0);
            let named = expectation.name().map(|name| battle.unit_named(name));
            match named.or_else(|| expectation.id().map(|id| battle.unit(id))) {
                None => self.compare(block, seed, |check| Found::in_battle(&battle, check.field())),
                Some(Some(unit)) => self.compare(block, seed, |check| Found::in_unit(&unit, check.field())),
                Some(None) => self.compare(block, seed, |_| Found::NoUnit),
            }
        }
        self.faults.extend(battle.faults().map(|(_, fault)| fault.to_string()));
    }

    fn compare(&mut self, (order, expectation): Block<'a>, seed: u64, read: impl Fn(&Check) -> Found) {
        for check in expectation.checks() {
            let found = read(check);
            if !found.satisfies(check.wanted(), expectation.tolerance()) {
                self.mismatches.push((order, Mismatch { expectation, check, found, seed }));
            }
        }
    }
}
