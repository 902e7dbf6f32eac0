//! How a unit is built: items, talents, passives and traits.

use crate::stage::*;

const GEAR: &str =
    "items.belt = { modifiers = { max_health.add = 50, max_mana.add = 20 }, effects = ['ward'], abilities = ['zap'] }
    talents.tough = { modifiers.max_health.percent = 100, triggers = [{ on = 'spawn', do = [{ signal = 'spawn' }] }] }
    effects.ward = { modifiers.max_shield.add = 'self.max_health / 10', on_apply = [{ signal = 'ward' }] }
    effects.brief = { duration = 0.1, period = 0.1, modifiers.armor.add = 1, each_period = [{ signal = 'brief' }] }
    effects.banner.modifiers.max_health.add = 10
    effects.guild.modifiers.start_mana.add = 5
    abilities.zap = { first_cooldown = 0.2, cooldown = 9, do = [{ signal = 'zap' }] }
    traits.guild.tiers = [{ count = 1, effects = ['guild'] }]
    units.hero = { traits = ['guild'], start_mana = 10 }
    units.founder.traits = ['guild']
    teams.left.effects = ['banner']
    teams.right.units = [{ unit = 'dummy', at = [30, 30] }]
";

#[test]
fn placed_spawned_and_summoned_units_are_built_alike() {
    let gear = "items = ['belt'], talents = ['tough'], effects = ['brief']";
    let founder = "teams.left.units = [{ unit = 'founder', at = [2, 2] }";
    let placed = battle(&format!("{GEAR}{founder}, {{ unit = 'hero', at = [9, 9], {gear} }}]"));
    let command =
        format!("commands = [{{ tick = 4, do = 'spawn', team = 'left', unit = 'hero', at = [9, 9], {gear} }}]");
    let spawned = battle(&format!("{GEAR}{founder}]\n{command}")).after(5);
    let mut queued = battle(&format!("{GEAR}{founder}]"));
    let hero = Placement::new("hero", Point::new(9, 9)).item("belt").talent("tough").effect("brief");
    queued.queue(Tick(4), Command::spawn("left", hero));
    let call = on("spawn", &format!("do = [{{ summon = 'hero', {gear} }}]"));
    let summoned = battle(&format!("{GEAR}{founder}]\nunits.founder.{call}")).after(1);
    for mut battle in [placed, spawned, queued.after(5), summoned] {
        let start = battle.tick().0;
        let first = battle.clone().after(1);
        let hero = first.units().find(|unit| unit.kind_name() == "hero").unwrap();
        assert_eq!(
            [hero.health(), hero.shield(), hero.mana(), hero.stat("armor").unwrap()].map(number),
            [320.0, 32.0, 15.0, 1.0]
        );
        assert_eq!((Vec::from_iter(hero.items()), Vec::from_iter(hero.talents())), (vec!["belt"], vec!["tough"]));
        assert!(hero.effects().all(|effect| effect.source == hero.id()));
        let story =
            Vec::from_iter(battle.heard(20).iter().map(|signal| format!("{}@{}", signal.name, signal.tick - start)));
        assert_eq!(story, ["ward@0", "spawn@0", "brief@3", "zap@6"]);
    }
}

#[test]
fn a_second_copy_of_an_item_counts_in_full() {
    let rest = format!(
        "effects.e.modifiers.resistance.add = 3\nitems.ring = {{ modifiers.armor.multiply = 2, effects = ['e'], {} }}",
        on("spawn", &format!("limit = 1, {PING}"))
    );
    let mut battle = duel_with("armor = 1, items = ['ring', 'ring']", "", &rest);
    assert_eq!((battle.pings(1).len(), battle.stat("a", "armor"), battle.stat("a", "resistance")), (2, 4.0, 6.0));
    let rest = spell("{ signal = 'x' }") + "items.wand.abilities = ['spell']";
    assert_eq!(duel_with("items = ['wand', 'wand']", "", &rest).pings(9), [0, 1]);
}

#[test]
fn abilities_are_tried_as_the_units_then_its_items_then_its_talents() {
    let rest = "abilities = { own.do = [{ heal = 1 }], worn.do = [{ heal = 1 }], learnt.do = [{ heal = 1 }], \
        more.do = [{ heal = 1 }] }
        items.i.abilities = ['worn']\ntalents.t.abilities = ['learnt']\nunits.base.abilities = ['own']";
    let battle =
        duel_with("extends = 'base', talents = ['t'], items = ['i'], abilities = ['...', 'more']", "", rest).after(1);
    assert_eq!(Vec::from_iter(battle.the("a").abilities().map(|known| known.name)), ["own", "more", "worn", "learnt"]);
}

#[test]
fn a_list_replaces_the_inherited_one_and_a_placements_adds_to_its_kinds() {
    let battle = battle(
        "items = { x = {}, y = {}, z = {} }
         units.base.items = ['x']
         units.heir = { extends = 'base', items = ['y'] }
         teams.left.units = [{ unit = 'heir', name = 'a', at = [2, 2], items = ['z'] }]",
    );
    assert_eq!(Vec::from_iter(battle.after(1).the("a").items()), ["y", "z"]);
}

#[test]
fn the_order_of_passives_does_not_change_what_their_formulas_see() {
    let rest = "effects = { x.modifiers.resistance.add = 'self.armor', y.modifiers.armor.add = 5, \
        z.modifiers.armor.add = 'self.x' }";
    for effects in ["'x', 'y', 'z'", "'z', 'y', 'x'"] {
        let battle = duel_with(&format!("effects = [{effects}]"), "", rest).after(3);
        assert_eq!((battle.stat("a", "resistance"), battle.stat("a", "armor")), (5.0, 15.0));
    }
}

#[test]
fn a_unit_starts_at_the_full_health_that_live_modifiers_and_auras_give() {
    let rest = "effects.e.modifiers.max_health.add = 50";
    let a = "armor = 7, modifiers.max_health = { add = 'self.armor', live = true }, \
        aura = { effect = 'e', to.side = 'ally' }";
    assert_eq!(duel_with(a, "", rest).after(1).health("a"), 157.0);
}

fn guild(line_up: &[&str], to: &str) -> Battle {
    let units = String::from_iter((2..).zip(line_up).map(|(x, keys)| format!("{{ at = [{x}, 2], {keys} }},")));
    battle(&format!(
        "effects = {{ low.modifiers.armor.add = 1, high.modifiers.armor.add = 10 }}
         traits.guild.tiers = [{{ count = 3, effects = ['high'], to = '{to}' }}, \
             {{ count = 2, effects = ['low'], to = '{to}' }}]
         units.p.traits = ['guild']
         units.q.traits = ['guild']
         units.star = {{ extends = 'p', counts_as = 'p' }}
         items.badge.traits = ['guild']
         teams.left.units = [{units}]
         teams.right.units = [{{ unit = 'q', at = [30, 30] }}]"
    ))
}

fn armors(battle: Battle) -> Vec<f64> {
    battle.after(3).units().map(|unit| number(unit.stat("armor").unwrap())).collect()
}

#[test]
fn the_highest_tier_that_different_kinds_reach_applies_to_members_or_to_the_team() {
    let [p, q, star, dummy] = ["unit = 'p'", "unit = 'q'", "unit = 'star'", "unit = 'dummy'"];
    assert_eq!(armors(guild(&[p, p, star], "members")), [0.0; 4]);
    assert_eq!(armors(guild(&[star, q, dummy], "members")), [1.0, 1.0, 0.0, 0.0]);
    assert_eq!(armors(guild(&[p, q, dummy], "team")), [1.0, 1.0, 1.0, 0.0]);
    assert_eq!(
        armors(guild(&[p, q, "unit = 'dummy', items = ['badge']", dummy], "members")),
        [10.0, 10.0, 10.0, 0.0, 0.0]
    );
    assert_eq!(armors(guild(&["unit = 'p', items = ['badge']", q], "members")), [1.0, 1.0, 0.0]);
}

#[test]
fn later_arrivals_get_a_tier_but_reach_none() {
    for (line_up, found) in
        [(["unit = 'p'", "unit = 'p'"], [0.0; 4]), (["unit = 'p'", "unit = 'q'"], [1.0, 1.0, 0.0, 1.0])]
    {
        let mut battle = guild(&line_up, "members");
        battle.queue(Tick(0), Command::spawn("left", Placement::new("q", Point::new(9, 9))));
        assert_eq!(armors(battle), found);
    }
}

#[test]
fn a_definition_that_nothing_uses_changes_no_checksum() {
    let unused = "effects.aaa = { tags = ['aa'], on_apply = [{ signal = 'aa' }] }\nabilities.aaa.do = [{ heal = 1 }]
        counters.aaa = {}\nitems.aaa.modifiers.armor.add = 1\nselectors.aaa = {}\nunits.aaa.abilities = ['aaa']";
    let [plain, padded] = ["", unused].map(|more| {
        let rest = format!("effects.e = {{ tags = ['t'], modifiers.armor.add = 1 }}\ncounters.rage = {{}}\n{more}");
        let actions = format!(
            "{{ apply = 'e' }}, {{ add.rage = 1 }}, {{ summon = 'dummy' }}, {{ zone.radius = 2, {PING} }},
            {{ projectile.speed = 1, {PING} }}, {{ shield = 1, tags = ['t'] }}, {{ damage = 1, delay = 0.2 }}"
        );
        cast_with(&actions, "", "", &rest).watch(9, Battle::checksum)
    });
    assert_eq!(plain, padded);
}

#[test]
fn three_dots_stand_for_the_list_of_an_included_file() {
    let base = "items = { x = {}, y = {} }
        units.a.items = ['x']
        teams.left.units = [{ unit = 'a', name = 'a', at = [2, 2] }]";
    let file = fracas::Loader::new()
        .file("base.toml", base)
        .load_toml("include = ['base.toml']\nunits.a.items = ['y', '...']");
    assert_eq!(Vec::from_iter(Battle::new(file.unwrap().content(), 0).after(1).the("a").items()), ["y", "x"]);
}

#[test]
fn an_items_or_a_talents_aura_works_as_an_effects() {
    for sort in ["items", "talents"] {
        let rest = format!("effects.e.modifiers.armor.add = 5\n{sort}.flag.aura = {{ effect = 'e', to = {{}} }}");
        assert_eq!(duel_with(&format!("{sort} = ['flag']"), "", &rest).after(1).stat("b", "armor"), 5.0);
    }
}
