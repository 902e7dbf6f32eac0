//! `run --save`, going on from a save, `diff` of two, and `verify`. Each command is a process of its own.

use crate::desk::{Answer, DRILL, Desk};
use fracas::{Amount, Arguments, Battle, Call, CombatContext, CustomAction, Loader, MemoryKey, Registry};
use std::fs;

const PAUSE: &str = "[[commands]]\ntick = 9\ndo = 'pause'\n[[commands]]\ntick = 39\ndo = 'resume'\n";

#[track_caller]
fn last_line(answer: Answer) -> String {
    answer.exits(0).out.lines().last().unwrap().into()
}

/// With `a.save` of the drill after 100 ticks.
fn desk_with_save() -> Desk {
    let desk = Desk::with_drill("");
    desk.fracas("run drill.toml --ticks 100 --save a.save").exits(0);
    desk
}

/// As a game writes it: without its content.
fn bare_save(seed: u64) -> Vec<u8> {
    let mut battle = Battle::new(&fracas::load_toml(DRILL).unwrap(), seed);
    battle.run_for(100);
    battle.snapshot().to_bytes()
}

#[test]
fn a_battle_that_is_handed_from_process_to_process_ends_as_one_played_straight() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
    for name in ["skirmish.toml", "ambush.toml"] {
        let desk = Desk::new();
        let run = |rest: &[&str]| -> Answer {
            let mut command = desk.command(crate::desk::BINARY);
            command.args(["run", &format!("{examples}/{name}"), "--seed", "5"]).args(rest).output().unwrap().into()
        };
        run(&["--ticks", "0", "--save", "a.save"]).exits(0);
        for ticks in [1, 70, 129] {
            desk.fracas(&format!("run a.save --ticks {ticks} --save a.save")).exits(0);
        }
        assert_eq!(last_line(desk.fracas("run a.save --ticks 300")), last_line(run(&["--ticks", "500"])));
        assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_save_needs_neither_its_files_nor_its_overrides() {
    let desk = Desk::with_drill("").with("main.toml", "include = ['drill.toml']");
    desk.fracas("run main.toml --set units.fighter.attack_damage=25 --ticks 40 --save a.save").exits(0);
    fs::remove_file(desk.path("drill.toml")).unwrap();
    // Four hits, the last in tick 90.
    assert_eq!(desk.fracas("run a.save --json").json()["ticks"], 91);
}

#[test]
fn a_games_save_goes_on_with_its_file_and_with_no_other() {
    let desk = Desk::with_drill("# A comment.").with("game.save", bare_save(0));
    let straight = last_line(desk.fracas("run drill.toml"));
    assert_eq!(last_line(desk.fracas("run drill.toml --resume game.save")), straight);
    desk.fracas("run game.save").remarks("--resume").refuses("cannot load game.save: it carries no content");
    desk.fracas("run drill.toml --resume game.save --set units.dummy.armor=1").refuses("saved with other content");
    desk.fracas("run drill.toml --resume drill.toml").refuses("cannot load drill.toml: this is not a saved battle");
    desk.fracas("run drill.toml --resume none.save").refuses("cannot load none.save: there is no such file");
    desk.fracas("run drill.toml --resume game.save --seed 1").refuses("cannot be used with");
    desk.fracas("run game.save --seed 1").refuses("it takes no --seed, --set or --resume");
}

#[test]
fn a_spoilt_save_says_how() {
    let desk = desk_with_save();
    let bytes = fs::read(desk.path("a.save")).unwrap();
    let changed = |at: usize, byte: u8| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    let desk = desk.with("cut", &bytes[..bytes.len() - 1]).with("later", changed(8, 3)).with("bent", changed(50, 0xFF));
    desk.fracas("run cut").refuses("cannot load cut: the saved battle is cut short");
    desk.fracas("run later").refuses("is of format version 3, and this release reads up to 1");
    desk.fracas("verify bent").refuses("cannot load bent: the saved battle is damaged");
}

#[test]
fn a_save_of_another_rules_revision_goes_on_with_a_warning() {
    let mut bytes = bare_save(0);
    bytes.truncate(bytes.len() - 8);
    bytes[12] = 200;
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    let answer = Desk::with_drill("").with("old.save", bytes).fracas("run drill.toml --resume old.save");
    answer.exits(0).remarks("old.save was saved under rules revision 200").prints("Victory for red");
}

#[test]
fn saving_replaces_nothing_but_a_save() {
    let desk = desk_with_save();
    desk.fracas("run drill.toml --save drill.toml").refuses("cannot save to drill.toml: it exists, and is not a saved");
    desk.fracas("run drill.toml --save nowhere/a.save").refuses("its folder does not exist");
    desk.fracas("run drill.toml --save .").refuses("it exists, and is not a saved battle");
    desk.fracas("run drill.toml --save both --record both").refuses("cannot save to both");
    assert_eq!(fs::read_to_string(desk.path("drill.toml")).unwrap(), DRILL);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_save() {
    let desk = desk_with_save();
    let before = fs::read(desk.path("a.save")).unwrap();
    desk.shell("trap '' XFSZ; ulimit -f 0; fracas run a.save --save a.save").refuses("cannot save to a.save");
    assert_eq!(fs::read(desk.path("a.save")).unwrap(), before);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn the_battle_is_saved_at_its_tick_although_the_reader_has_left() {
    let desk = Desk::with_drill("");
    let slow = "--set 'units.fighter={ attack_damage = 0.001, attack_interval = \"1 tick\" }'";
    desk.shell(&format!("fracas run drill.toml {slow} --log --ticks 5000 --save a.save | true")).exits(0);
    assert_eq!(desk.fracas("run a.save --ticks 0 --json").json()["ticks"], 5000);
}

#[test]
fn times_after_a_save_leave_out_the_pauses_before_it() {
    let desk = Desk::with_drill(PAUSE);
    desk.fracas("run drill.toml --ticks 100 --save a.save").exits(0);
    let straight = desk.fracas("run drill.toml").prints("9.03 s  a");
    assert_eq!(desk.fracas("run a.save --save over.save"), straight);
    assert!(!desk.fracas("run over.save").exits(0).out.contains(" s  a"));
}

#[test]
fn a_recording_can_start_from_a_save() {
    let desk = desk_with_save();
    let recorded = last_line(desk.fracas("run a.save --record rest.replay"));
    assert_eq!(last_line(desk.fracas("replay rest.replay")), recorded);
}

#[test]
fn diff_names_the_content_and_then_the_fields() {
    let desk = desk_with_save();
    desk.fracas("run drill.toml --ticks 100 --save b.save --set units.fighter.attack_damage=12").exits(0);
    let told = desk.fracas("diff a.save b.save").exits(1).out;
    // Four hits each.
    assert!(told.starts_with("the content differs\ntick 100, unit 0 (b): health 60 against 52\n"), "{told}");
    assert_eq!(desk.fracas("diff a.save a.save").exits(0).out, "the same state, at tick 100\n");
    desk.fracas("diff a.save drill.toml").refuses("cannot load drill.toml: this is not a saved battle");
}

#[test]
fn diff_takes_the_content_of_a_games_saves() {
    let desk = Desk::with_drill("").with("a", bare_save(1)).with("b", bare_save(2));
    desk.fracas("diff a b").remarks("--with FILE").refuses("it carries no content");
    assert!(desk.fracas("diff a b --with drill.toml").exits(1).out.starts_with("tick 100: seed 0x1 against 0x2\n"));
}

#[test]
fn verify_ends_in_the_line_of_run() {
    let desk = Desk::with_drill(PAUSE);
    let verified = desk.fracas("verify drill.toml --seed 3").prints("Verified 301 ticks");
    assert_eq!(last_line(verified), last_line(desk.fracas("run drill.toml --seed 3")));
    desk.fracas("run drill.toml --ticks 20 --save a.save").exits(0);
    desk.fracas("verify a.save --ticks 30").exits(0).prints("Verified 30 ticks").prints("tick=0..50 ");
    desk.fracas("verify drill.toml --set commands.1.do=pause").exits(0).remarks("paused for good");
}

#[test]
fn a_file_of_another_kind_is_called_by_its_name() {
    let desk = Desk::with_drill("");
    desk.fracas("run drill.toml --ticks 5 --save a.save --record a.replay").exits(0);
    for command in ["check a.save", "sweep a.save", "view a.save --no-open", "replay a.replay --with a.save"] {
        desk.fracas(command).exits(2).remarks("a.save is a saved battle, not a battle file");
    }
    desk.fracas("diff a.replay a.save").refuses("a.replay is a replay, which is compared only with another replay");
}

#[test]
fn units_of_two_kinds_with_one_id_differ_in_that_alone() {
    let desk = Desk::new().with(
        "a.toml",
        "units = { mite = {}, hulk.max_health = 260 }\nteams.a.units = [{ unit = 'mite', at = [4, 4] }]",
    );
    desk.fracas("run a.toml --ticks 1 --save a.save").exits(0);
    desk.fracas("run a.toml --ticks 1 --save b.save --set teams.a.units.0.unit=hulk").exits(0);
    let told = desk.fracas("diff a.save b.save").exits(1).out;
    assert_eq!(told, "the content differs\ntick 1, unit 0 (mite): kind mite against hulk\n");
}

#[test]
fn saves_of_a_game_with_code_of_its_own_are_compared_but_not_played() {
    struct Count(Amount);

    impl CustomAction for Count {
        fn run(&self, context: &mut dyn CombatContext, call: &Call) {
            context.remember(Some(call.own), MemoryKey::new("count"), self.0);
        }
    }

    let text = "abilities.count = { target = 'self', do = [{ custom = 'count', args.by = 'self.health / 2' }] }
        units.monk = { abilities = ['count'], move_speed = 0 }
        teams = { red.units = [{ unit = 'monk', at = [4, 4] }], blue.units = [{ unit = 'monk', at = [28, 4] }] }";
    let saves = [30, 31].map(|count| {
        let load = move |arguments: &Arguments<'_>| arguments.parameter("by").map(|_| Count(count.into()));
        let file = Loader::new().registry(Registry::new().action("count", load)).load_toml(text).unwrap();
        let mut battle = Battle::new(file.content(), 1);
        battle.run_for(10);
        battle.snapshot().to_bytes_with(&file.to_bundle())
    });
    let desk = Desk::new().with("game.toml", text).with("a.save", &saves[0]).with("b.save", &saves[1]);
    for with in ["", "--with game.toml"] {
        desk.fracas(&format!("diff a.save b.save {with}")).exits(1).prints("30").prints("31");
    }
    desk.fracas("run a.save").refuses("no custom action is registered");
}
