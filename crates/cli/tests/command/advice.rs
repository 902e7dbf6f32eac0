//! What the command tells a newcomer who has not asked.

use crate::desk::{Answer, BINARY, Desk};

#[test]
fn a_wrong_word_gets_the_right_one() {
    let desk = Desk::with_drill("");
    desk.fracas("play drill.toml").refuses("the command is 'run'");
    desk.fracas("drill.toml").refuses("as in: fracas run drill.toml");
    desk.fracas("serve drill.toml --port 4747").refuses("the flag is '--listen IP:PORT'");
    desk.fracas("tune drill.toml").refuses("for example: fracas tune battle.toml --vary ");
    desk.fracas("join drill.toml fracas1-x").refuses("the code comes first");
    desk.fracas("run drill.toml --sed 1").refuses("--seed");
    assert!(!desk.fracas("run drill.toml --zzz").exits(2).err.contains("-- --zzz"));
}

#[test]
fn a_count_may_be_written_as_it_is_printed() {
    let desk = Desk::with_drill("");
    assert_eq!(desk.fracas("run drill.toml --json --seed 1,000").json()["seed"], "0x3E8");
    desk.fracas("run drill.toml --ticks 1,5").refuses("write a whole number");
}

#[test]
fn line_ups_in_one_corner_point_to_match_and_a_fight_of_three_does_not() {
    let team = |name, x| {
        format!("teams.{name}.units = [{{ unit = 'imp', at = [{x}, 4] }}, {{ unit = 'imp', at = [{}, 9] }}]\n", x + 4)
    };
    let file = |xs: [u8; 3]| format!("units.imp = {{}}\n{}{}{}", team("a", xs[0]), team("b", xs[1]), team("c", xs[2]));
    let desk = Desk::new().with("league.toml", file([2, 3, 4])).with("melee.toml", file([2, 12, 22]));
    let points = |flags: &str| desk.fracas(&format!("run {flags} --ticks 1")).exits(0).err.contains("--match A B");
    assert_eq!(["league.toml", "league.toml --match a b", "melee.toml"].map(points), [true, false, false]);
    let league = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rockpool/league.toml");
    Answer::from(desk.command(BINARY).args(["run", league, "--ticks", "1"]).output().unwrap()).remarks("--match A B");
}

#[test]
fn those_who_never_check_hear_of_a_warning() {
    let desk = Desk::with_drill("");
    for verb in ["run", "sweep --battles 1", "view --no-open"] {
        let answer = desk.fracas(&format!("{verb} drill.toml --set units.dummy.incoming_damage=0")).exits(0);
        answer.remarks("can never hurt anyone").remarks("see 1 more warning with: fracas check drill.toml --set ");
    }
}

#[test]
fn a_player_without_input_is_pointed_to_the_stand_in() {
    let desk = Desk::with_drill("");
    let run = "run drill.toml --set teams.red.units.0.player=0 --set units.dummy.attack_damage=5";
    desk.fracas(run).exits(0).remarks("player 0 gave no input").remarks("stand_in = true");
    desk.fracas(&format!("{run} --ticks 5")).exits(0).remarks("player 0 gave no input");
    let thorny = "--set teams.red.units.0.stats.thorns=1 --set units.dummy.attack_range=30";
    desk.fracas(&format!("{run} {thorny}")).exits(0).remarks("player 0 gave no input");
    for command in ["do='input',player=0,attack=true", "do='order',id=1,hold=true"] {
        let answer = desk.fracas(&format!("{run} --set commands=[{{tick=0,{command}}}]")).exits(0);
        assert!(!answer.err.contains("no input"), "{}", answer.err);
    }
    assert_eq!(desk.fracas(&format!("{run} --set teams.red.units.0.stand_in=true")).exits(0).err, "");
}

#[cfg(unix)]
#[test]
fn a_shell_completes_commands_and_flags() {
    let complete = |words: &str| {
        let call = "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _fracas fracas \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"";
        let script =
            format!("eval \"$(fracas completions bash)\"; COMP_WORDS=({words}); {call}; echo \"${{COMPREPLY[@]}}\"");
        Desk::new().shell(&script).exits(0).out
    };
    assert_eq!(["fracas sw", "fracas sweep --prec"].map(complete), ["sweep\n", "--precision\n"]);
}
