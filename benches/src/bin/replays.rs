//! Measures the size of replays, the cost of recording them, and the time of a seek.

#[path = "../timing.rs"]
#[expect(dead_code, reason = "its clock counts the time of other processes too")]
mod timing;

use cpu_time::ThreadTime;
use fracas::replay::{RecordError, Recorder, Recording, Replay};
use fracas::{Amount, Battle, BattleFile, Command, Generator, Input, Loader, Player, Tick};
use std::error::Error;
use std::hint::black_box;
use std::io::Write;
use timing::{median, side_by_side};

const RATE: u64 = 30;
const MINUTE: u64 = 60 * RATE;

/// Two players and 18 creatures of Rockpool, who take too little damage to die.
const GAME: &str = r#"
include = ["match.toml"]
rules = { tick_rate = 30, time_limit = 3600 }
effects.sturdy.modifiers = { incoming_damage = { multiply = 0.002 } }
effects.wave.max_stacks = 1
abilities.bolt = { cooldown = 1, range = 30, do = [{ damage = 30 }] }
units.hero = { max_health = 900, attack_damage = 30, attack_range = 4, move_speed = 4, abilities = ["bolt"] }
teams.claws.effects = ["sturdy"]
teams.lanterns.effects = ["sturdy"]
commands = [
  { tick = 0, do = "spawn", team = "claws", unit = "hero", at = [4, 4], player = 0 },
  { tick = 0, do = "spawn", team = "claws", unit = "hero", at = [6, 4], player = 1 },
  { tick = 0, do = "spawn", team = "lanterns", unit = "hero", at = [26, 26], count = 2 },
]
"#;

/// The least that two players can play: each tick is so cheap that a write to the file shows.
const DUEL: &str = r#"
abilities.bolt = { cooldown = 1, range = 30, do = [{ damage = 30 }] }
units.hero = { max_health = 1000000, attack_damage = 30, attack_range = 4, move_speed = 4, abilities = ["bolt"] }
teams.red.units = [{ unit = "hero", at = [4, 4], player = 0 }]
teams.blue.units = [{ unit = "hero", at = [6, 4], player = 1 }]
"#;

/// On the processor, the kernel's part included.
fn seconds(job: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    job();
    start.elapsed().as_secs_f64()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    /// Five changes a second, of the direction or the attack.
    Keys,
    /// It turns by up to 17° in every tick.
    Stick,
}

/// What two players do, by tick. Each also casts with a new aim every two seconds.
fn inputs(device: Device, ticks: u64) -> Vec<(Tick, Command)> {
    let (mut dice, mut commands) = (Generator::xorshift32(1), Vec::new());
    let mut below = |count: u32| dice.next_u32() % count;
    let way = |angle: f64| [angle.cos(), angle.sin()].map(|part| Amount::from_millionths((part * 1e6) as i64));
    let mut players = [(Input::new(), 0.0); 2];
    for tick in 1..ticks {
        for (player, (held, angle)) in (0..).map(Player).zip(&mut players) {
            let before = *held;
            if device == Device::Stick {
                *angle += (f64::from(below(600)) - 300.0) / 1_000.0;
                *held = held.stick(way(*angle)[0], way(*angle)[1]);
            }
            let is_changing = below(6) == 0;
            while is_changing && *held == before {
                let keys = held.directions(below(2) == 0, below(2) == 0, below(2) == 0, below(2) == 0);
                *held = if below(4) == 0 { held.attack(!held.is_attacking()) } else { keys };
            }
            if below(60) == 0 {
                let [x, y] = way(f64::from(below(6_283)) / 1_000.0);
                *held = held.aim(x, y);
                commands.push((Tick(tick), Command::input_casting(player, *held, "bolt")));
            } else if *held != before {
                commands.push((Tick(tick), Command::input(player, *held)));
            }
        }
    }
    commands
}

fn game() -> Result<BattleFile, Box<dyn Error>> {
    let original = Loader::new().load_file(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/rockpool/match.toml"))?;
    // A bundle names the files from their folder, as the include does.
    let copy = Loader::new().load_bundle(&original.to_bundle())?;
    Ok(copy.sources().fold(Loader::new(), |loader, (name, text)| loader.file(name, text)).load_toml(GAME)?)
}

/// Steps as a game does, and shows `after_tick` each tick.
fn play(battle: &mut Battle, commands: &[(Tick, Command)], ticks: u64, mut after_tick: impl FnMut(&Battle)) {
    let mut commands = commands.iter().peekable();
    for _ in 0..ticks {
        while let Some((tick, command)) = commands.next_if(|(tick, _)| *tick == battle.tick()) {
            battle.queue(*tick, command.clone());
        }
        black_box(battle.step());
        after_tick(battle);
    }
}

fn record<W: Write>(
    mut battle: Battle,
    start: impl FnOnce(&Battle) -> Result<Recorder<W>, RecordError>,
    commands: &[(Tick, Command)],
    ticks: u64,
) -> W {
    let mut recorder = start(&battle).expect("it can be written");
    play(&mut battle, commands, ticks, |battle| recorder.note(battle).expect("it can be written"));
    assert_eq!(battle.tick().0, ticks, "the battle has ended early");
    recorder.finish(&battle).expect("it can be written")
}

fn in_memory(file: &BattleFile, recording: &Recording, commands: &[(Tick, Command)], ticks: u64) -> Vec<u8> {
    let mut battle = Battle::new(file.content(), 1);
    battle.explain_hits(true);
    record(battle, |battle| recording.start(Vec::new(), battle), commands, ticks)
}

fn report_sizes(file: &BattleFile) {
    let (full, ticks) = (Recording::of(file), 3 * MINUTE);
    let small = full.clone().inputs_only();
    let content = in_memory(file, &small, &[], 0).len();
    println!("the compressed content takes {content} bytes; beyond it, three minutes take:");
    for device in [Device::Keys, Device::Stick] {
        let commands = inputs(device, ticks);
        let [inputs_only, with_track] =
            [&small, &full].map(|kind| in_memory(file, kind, &commands, ticks).len() - content);
        println!(
            "  {device:?}, {} commands: {inputs_only} bytes of inputs only (target: at most 20,000)",
            commands.len()
        );
        println!("    {with_track} with the view track (target: at most 500,000)");
    }
}

fn report_cost(name: &str, file: &BattleFile) {
    let (ticks, path) = (3 * MINUTE, std::env::temp_dir().join(format!("fracas-bench-{}", std::process::id())));
    let (commands, new) = (inputs(Device::Keys, ticks), || Battle::new(file.content(), 1));
    let bare = || seconds(|| play(&mut new(), &commands, ticks, |_| {}));
    let to_file = |recording: &Recording| {
        let time = seconds(|| drop(record(new(), |battle| recording.create(&path, battle), &commands, ticks)));
        std::fs::remove_file(&path).expect("it has just been written");
        time
    };
    let report = |kind, rounds, recorded: &dyn Fn() -> f64| {
        let [_, base, ratio] = side_by_side(rounds, recorded, bare);
        let (share, each) = ((ratio - 1.0) * 100.0, (ratio - 1.0) * base * 1e6 / ticks as f64);
        println!("  {kind}: adds {share:.1}% to {:.1} ms, {each:.2} µs a tick", base * 1e3);
    };

    let full = Recording::of(file);
    let small = full.clone().inputs_only();
    println!("recording {name} (target: at most 10% for inputs only)");
    report("inputs only, to a file", 201, &|| to_file(&small));
    report("inputs only, to memory", 201, &|| {
        seconds(|| drop(record(new(), |battle| small.start(Vec::new(), battle), &commands, ticks)))
    });
    report("with the view track, to a file", 11, &|| to_file(&full));
    let packing = median((0..21).map(|_| seconds(|| drop(black_box(Recording::of(file))))).collect());
    println!("  compressing the content, once for all its battles, takes {:.2} ms", packing * 1e3);
}

fn report_seeks(file: &BattleFile) -> Result<(), Box<dyn Error>> {
    let ticks = 30 * MINUTE;
    let bytes = in_memory(file, &Recording::of(file).inputs_only(), &inputs(Device::Keys, ticks), ticks);
    let mut playback = Replay::from_bytes(&bytes)?.play(&Loader::new())?;
    let mut seek = |tick| seconds(|| playback.seek(Tick(tick)).expect("it is the same battle")) * 1e3;
    let (first_pass, mut dice) = (seek(ticks), Generator::xorshift32(2));
    let times: Vec<_> = (0..200).map(|_| seek(u64::from(dice.next_u32()) % ticks)).collect();
    let (longest, middle) = (times.iter().copied().fold(0.0, f64::max), median(times));
    playback.seek(Tick(ticks))?;
    let (ticks, units) = (playback.battle().tick(), playback.battle().living_units().count());
    println!("{ticks} ticks, with {units} units left: the first pass takes {first_pass:.0} ms");
    println!("  a seek then takes {middle:.1} ms, and the longest of 200 {longest:.1} ms (target: at most 50)");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = game()?;
    report_sizes(&file);
    report_cost("20 units", &file);
    report_cost("2 units", &Loader::new().load_toml(DUEL)?);
    report_seeks(&file)
}
