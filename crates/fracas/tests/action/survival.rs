//! A whole game: a hero, a ring of bats each second, gems and levels.

use crate::game::*;

/// Four bats enter at 0, 1, … 9 seconds and come for the hero, whose nova kills those within 3.
fn survival(nova: u32) -> Battle {
    battle(&format!(
        r#"counters.gems = {{}}
        talents.might.modifiers.outgoing_damage.add = 0.5
        talents.vigor.modifiers.max_health.add = 10
        abilities.nova = {{ auto = true, cooldown = 0.2, target = {{ within = 3 }}, do = [{{ damage = {nova} }}] }}
        abilities.level = {{ auto = true, cost.gems = 10, target = 'self', do = [{{ offer = ['might', 'vigor'], count = 2 }}] }}
        units.hero = {{ abilities = ['level', 'nova'], tags = ['hero'] }}
        units.bat = {{ max_health = 10, move_speed = 6, attack_damage = 20, triggers = [{{ on = 'death', do = [{{ summon = 'gem' }}] }}] }}
        teams.heroes.units = [{{ unit = 'hero', name = 'hero', at = [16, 16], player = 0, stand_in = true }}]
        teams.heroes.win_if = 'time >= 12'
        teams.night.waves = [{{ time = 0, every = 1, times = 10, units = [{{ unit = 'bat', count = 4, at = {{ around = {{ side = 'enemy' }}, radius = 6 }} }}] }},
                             {{ time = 60, units = [{{ unit = 'bat', at = 'edge' }}] }}]
        [units.gem]
        minor = true
        collides = false
        move_speed = 9
        movement = {{ follow = {{ side = 'enemy' }}, keep = [0, 0] }}
        triggers = [{{ on = 'touch', if = "has_tag(target, 'hero')", limit = 1, do = [{{ add.gems = 1 }}, {{ remove = true, to = 'self' }}] }}]"#
    ))
}

#[test]
fn a_stand_in_wins_it_on_every_seed_with_a_level_for_ten_gems() {
    for seed in 0..5 {
        let end = survival(10).reseeded(seed).played(400);
        let hero = end.the("hero");
        assert_eq!(
            (end.winner_name(), end.tick(), hero.kills(), hero.talents().count()),
            (Some("heroes"), Tick(360), 40, 4)
        );
    }
}

#[test]
fn a_weak_hero_loses_it() {
    let end = survival(0).played(400);
    assert_eq!((end.winner_name(), end.the("hero").kills()), (Some("night"), 0));
}

#[test]
fn a_player_wins_it_in_as_many_ticks_fought_however_long_it_thinks() {
    let mut battle = survival(10).holding(0, Input::new());
    for _ in 0..4 {
        assert_eq!(battle.run(), Outcome::Ongoing);
        let tick = battle.tick().0 + 7;
        battle = battle.with(tick, Command::choose(ONE, "vigor")).played(9);
    }
    battle.run();
    assert_eq!(
        (battle.winner_name(), battle.ticks_fought(), battle.stat("hero", "max_health")),
        (Some("heroes"), 360, 140.0)
    );
}

#[test]
fn a_restart_leaves_nothing_of_the_last_game() {
    let mut used = survival(10).holding(0, stick(1, 0)).with(5, Command::hold("hero"));
    used.run();
    used.restart(3);
    assert_eq!(used.watch(200, Battle::checksum), survival(10).reseeded(3).watch(200, Battle::checksum));
}
