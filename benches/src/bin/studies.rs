//! Measures what the studies cost beyond their battles, and how two cores serve them. Run it from the repository's root.

#[path = "../timing.rs"]
mod timing;

use fracas::lab::{Curve, Effort, Lab, LabError, Matrix, Sweep, Weights};
use fracas::{Battle, BattleFile, Content, Loader, match_assignment};
use std::hint::black_box;
use std::thread;
use timing::{seconds, side_by_side};

const ROUNDS: usize = 9;

/// Content, with the seeds that are played on it.
type Work = Vec<(Content, Vec<u64>)>;

fn main() -> Result<(), LabError> {
    let starter = Loader::new().load_toml(fracas::STARTER)?;
    let [game, cup] = ["match", "cup"].map(|name| Loader::new().load_file(format!("examples/rockpool/{name}.toml")));
    let (game, cup) = (game?, cup?);

    for (title, file, battles) in [("the first battle", &starter, 30_000), ("Rockpool", &game, 1_500)] {
        let sweep = |threads| drop(Sweep::new(file).run(&mut lab(battles, threads)));
        compare(&format!("sweep of {title}"), &vec![part(file, &[], 0..battles)?], sweep);
    }

    let matrix = |threads| Matrix::new(&cup).run(&mut lab(200, threads));
    let sides = matrix(0)?.matchups.into_iter().flat_map(|it| [0, 1].map(|side| (it.clone(), side)));
    let work = sides.map(|(it, side)| {
        part(&cup, &[match_assignment([&it.first, &it.second], None, side == 1)], (side..it.battles).step_by(2))
    });
    compare("matrix of six line-ups", &work.collect::<Result<_, _>>()?, |threads| drop(matrix(threads)));

    let curve = Curve::new(&starter, "units.pikeman.attack_damage=4..30".parse()?);
    let work = curve.run(&mut lab(2_000, 0))?.points.into_iter().map(|it| part(&starter, &it.watch.set, 0..it.battles));
    compare("curve of the first battle", &work.collect::<Result<_, _>>()?, |threads| {
        drop(curve.run(&mut lab(2_000, threads)))
    });

    // The battles that choose the steps count as overhead.
    let weights = Weights::new(&starter);
    let changed = weights.run(&mut lab(2_000, 0))?.weights.into_iter().map(|weight| weight.watch.set);
    let work = changed.chain([Vec::new()]).map(|set| part(&starter, &set, 0..2_000));
    compare("weights of the first battle", &work.collect::<Result<_, _>>()?, |threads| {
        drop(weights.run(&mut lab(2_000, threads)))
    });
    Ok(())
}

fn lab(battles: u64, threads: usize) -> Lab {
    Lab::new().effort(Effort::Battles(battles)).threads(threads)
}

fn part(file: &BattleFile, set: &[String], seeds: impl Iterator<Item = u64>) -> Result<(Content, Vec<u64>), LabError> {
    Ok((file.changed(set)?.content().clone(), seeds.collect()))
}

/// No loading, no checksum and no statistics.
fn play_bare(work: &Work) {
    for (content, seeds) in work {
        let mut battle = Battle::new(content, 0);
        for &seed in seeds {
            battle.restart(seed);
            black_box(battle.run());
        }
    }
}

fn compare(title: &str, work: &Work, study: impl Fn(usize)) {
    let bare = || seconds(|| play_bare(work));
    let [.., overhead] = side_by_side(ROUNDS, || seconds(|| study(1)), bare);
    let [.., gain] = side_by_side(ROUNDS, || seconds(|| study(1)), || seconds(|| study(2)));
    // What the machine gives two threads that share no work.
    let both = || thread::scope(|scope| (0..2).for_each(|_| drop(scope.spawn(|| play_bare(work)))));
    let [.., ceiling] = side_by_side(ROUNDS, bare, || seconds(both) / 2.0);
    println!("{title}: {overhead:.3} times its bare battles; two threads {gain:.2} times one (bare: {ceiling:.2})");
}
