//! `win_if` and `lose_if`.

use crate::game::*;

#[test]
fn they_are_asked_after_the_ticks_time_has_passed() {
    assert_eq!(game("", &[FAR], "teams.left.win_if = 'time >= 1'").ending(50), "left@30");
    assert_eq!(game("", &[FAR], "teams.left.lose_if = 'time > 1'").ending(50), "right@31");
}

#[test]
fn a_win_goes_before_the_timeout() {
    assert_eq!(game("", &[FAR], "rules.time_limit = 1\nteams.left.win_if = 'time >= 1'").ending(50), "left@30");
}

#[test]
fn a_pause_holds_them() {
    assert_eq!(game("", &[FAR], "teams.left.win_if = 'time >= 1'").pausing(5, 15).ending(50), "left@40");
}

#[test]
fn two_at_once_draw() {
    for key in ["win_if", "lose_if"] {
        let rest = format!("teams.left.{key} = 'time >= 1'\nteams.right.{key} = 'time >= 1'");
        assert_eq!(game("", &[FAR], &rest).ending(50), "Draw@30");
    }
}

#[test]
fn a_team_that_does_not_stand_cannot_win() {
    assert_eq!(
        game("", &[FAR], "teams.left.win_if = 'time > 0'\nteams.left.lose_if = 'time > 0'").ending(9),
        "right@1"
    );
    assert_eq!(
        game("", &[("foe", "11, 16", "attack_damage = 100")], "teams.left.win_if = 'time > 0'").ending(9),
        "right@1"
    );
}

#[test]
fn a_lone_team_can_win_by_its_objective() {
    let battle = battle("teams.left = { units = [{ unit = 'dummy', at = [4, 4] }], win_if = 'time >= 0.5' }");
    assert_eq!(battle.ending(30), "left@15");
}

#[test]
fn a_lone_team_that_loses_ends_the_battle() {
    let battle = battle("teams.left = { units = [{ unit = 'dummy', at = [4, 4] }], lose_if = 'time >= 0.5' }");
    assert_eq!(battle.ending(30), "Draw@15");
}

#[test]
fn the_kings_death_loses_in_that_tick() {
    let rest = r#"selectors.king = { side = 'ally', where = "has_tag(target, 'king')" }
                  teams.right.lose_if = "count('king') == 0""#;
    let battle = placed("", "attack_damage = 50, tags = ['king']", &[("king", "11, 16", "tags = ['king']"), FAR], rest);
    assert_eq!(battle.ending(50), "left@31");
}

#[test]
fn the_exit_is_reached_by_the_bodys_edge() {
    let rest = r#"selectors.at_exit = { side = 'ally', around = [14, 16], within = 1 }
                  teams.left.win_if = "count('at_exit') > 0""#;
    assert_eq!(game(WALKER, &[("foe", "14, 17.2", "")], rest).holding(0, stick(1, 0)).ending(50), "left@25");
}

#[test]
fn a_team_that_has_lost_never_stands_again_and_its_waves_stop() {
    let rest = "teams.third.waves = [{ time = 0, every = 0.1, units = [{ unit = 'dummy', at = 'edge' }] }]
                teams.third.lose_if = 'time == 0.2'
                teams.third.win_if = 'time > 0.5'
                teams.right.lose_if = 'time >= 1'";
    assert_eq!(game("", &[FAR], rest).when(50, is_wave), [0, 3]);
    assert_eq!(game("", &[FAR], rest).ending(50), "left@30");
}

#[test]
fn they_know_the_wave() {
    let rest = "teams.right.waves = [{ time = 0, every = 1, units = [{ unit = 'dummy', at = 'edge' }] }]
                teams.right.win_if = 'wave == 3'";
    assert_eq!(game("", &[], rest).ending(99), "right@61");
}

#[test]
fn an_idle_battle_is_not_run_past_them() {
    let mut battle = game("", &[FAR], "teams.left.win_if = 'time == 100'");
    battle.run();
    assert_eq!((battle.winner_name(), battle.tick()), (Some("left"), Tick(3000)));
}
