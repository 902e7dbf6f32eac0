//! Warnings of abilities, effects and triggers that load and then do nothing, each beside a neighbour that is sound.

use crate::verdict::*;
use fracas_content::Loader;
use std::path::Path;

/// The text starts in line 1, and gives its keys to `units.u`, which fights a wall.
#[track_caller]
fn warns(text: &str, patterns: &[&str]) {
    let battle = "units.u.attack_damage = 5\nunits.u.move_speed = 1\nunits.wall = {}\n\
                  teams.a.units = [{ unit = 'u', name = 'u', at = [4, 4] }]\n\
                  teams.b.units = [{ unit = 'wall', at = [9, 9] }]";
    assert_match(&loaded(&format!("{text}\n{battle}")).warnings(), patterns);
}

/// The ability is in line 1, and the rest starts in line 2.
fn ability(keys: &str, rest: &str) -> String {
    let cooldown = if keys.contains("cooldown") { "" } else { ", cooldown = 0" };
    format!("abilities.zap = {{ {keys}{cooldown} }}\n{rest}\nunits.u.abilities = ['zap']")
}

fn action(action: &str, rest: &str) -> String {
    ability(&format!("do = [{action}]"), rest)
}

fn trigger(on: &str, actions: &str) -> String {
    format!("units.u.triggers = [{{ on = '{on}', do = [\n{actions}] }}]\ncounters.rage = {{}}\neffects.mark = {{}}")
}

const HURT: &str = "do = [{ damage = 1 }]";

#[test]
fn a_zone_or_a_channel_that_ends_before_its_period() {
    let zone = |keys: &str| action(&format!("{{ zone = {{ radius = 1, {keys} }}, {HURT} }}"), "");
    warns(&zone("duration = 0.5"), &["1:59 this zone never runs* | its period is 1 by default*"]);
    warns(&zone("duration = 2, period = '61 ticks'"), &["*this zone never runs*shorten period"]);
    for keys in ["duration = 1", "duration = 0.99", "duration = 0.5, period = 0.5", "period = 9", "duration = 'time'"] {
        warns(&zone(keys), &[]);
    }
    let channel = |period: u32| ability(&format!("channel = {{ duration = 1, period = {period} }}, {HURT}"), "");
    warns(&channel(2), &["1:42 this channel never runs*"]);
    warns(&channel(1), &[]);
}

#[test]
fn an_effect_that_ends_before_its_period() {
    let burn = |keys: &str| format!("effects.burn = {{ period = 1, each_period = [{{ damage = 1 }}], {keys} }}");
    let (apply, short, never) = ("{ apply = 'burn' }", burn("duration = 0.5"), "each_period never runs*");
    warns(&action(apply, &short), &[&format!("2:73 {never}")]);
    warns(&action("{ apply = 'burn', duration = 0.5 }", &burn("duration = 3")), &[&format!("1:54 {never}")]);
    warns(&action(apply, &burn("duration = 1")), &[]);
    warns(&action(apply, &burn("duration = 0.5, stacking = 'extend'")), &[]);
    warns(&action("{ apply = 'burn' }, { apply = 'burn', duration = 3 }", &short), &[]);
    warns(&action(&format!("{{ zone = {{ radius = 1, period = 0.25 }}, do = [{apply}] }}"), &short), &[]);
    warns(&format!("{short}\nunits.u.aura = {{ effect = 'burn', to = {{ within = 3 }} }}"), &[]);
}

#[test]
fn a_period_a_do_or_a_limit_that_leaves_nothing_to_run() {
    warns(&action("{ apply = { period = 1 } }", ""), &["1:46 this period does nothing*"]);
    warns(&action("{ apply = { period = 1, each_period = [{ damage = 1 }] } }", ""), &[]);

    warns(&action("", ""), &["1:24 this do is empty*"]);
    warns(&action("{ zone = { radius = 1 }, do = [] }", ""), &["*this do is empty*"]);
    warns(&trigger("hit", ""), &["1:40 this do is empty*"]);
    warns(&action("", &trigger("cast", "{ damage = 1 }")), &[]);
    warns("units.u.effects = [{ triggers = [{ on = 'damaged', spends = true, do = [] }] }]", &[]);

    let limited = |limit: u32| format!("units.u.triggers = [{{ on = 'hit', limit = {limit}, {HURT} }}]");
    warns(&limited(0), &["1:43 this trigger never runs: its limit is 0*"]);
    warns(&limited(1), &[]);
}

#[test]
fn a_gift_to_the_dead() {
    for on in ["kill", "ally_death", "enemy_death"] {
        for verb in ["heal = 5", "shield = 5", "mana = 5", "add = { rage = 1 }", "apply = 'mark'", "damage = 5"] {
            warns(&trigger(on, &format!("{{ {verb} }}")), &["2:1 *the unit that has died | add to = \"self\"*"]);
            warns(&trigger(on, &format!("{{ {verb}, to = 'self' }}")), &[]);
        }
    }
    warns(&trigger("kill", "{ to = { around = 'target', within = 2 }, do = [{ damage = 5 }] }"), &[]);
}

#[test]
fn healing_in_place_of_reviving() {
    let heal = "{ heal = 5, to = 'self' }";
    warns(&trigger("lethal", heal), &["2:1 nothing heals a unit at 0 health | *revive*"]);
    warns(&trigger("death", heal), &["2:1 nothing heals a unit that has died | *revive*"]);
    warns(&trigger("lethal", &format!("{{ revive = 1 }}, {heal}")), &[]);
    warns(&trigger("death", "{ heal = 5, to = { side = 'ally' } }"), &[]);
}

#[test]
fn an_ability_behind_one_that_is_always_ready() {
    let both = |keys: &str, order: &str| {
        format!(
            "abilities.zap = {{ {HURT}, {keys} }}\nabilities.nova = {{ {HURT}, cooldown = 5 }}\n\
             units.u.abilities = [{order}]\nunits.u.max_mana = 5\nunits.u.mana_regen = 1"
        )
    };
    let starved = r#"1:17 "u" never starts "nova": "zap" comes before it*list it last"#;
    warns(&both("cast_time = 1", "'zap', 'nova'"), &[starved]);
    warns(&both("cast_time = 1", "'nova', 'zap'"), &[]);
    for keys in ["cooldown = 1", "first_cooldown = 1", "cost = 1", "if = 'time > 1'"] {
        warns(&both(keys, "'zap', 'nova'"), &[]);
    }
    for keys in ["range = 3", "target.within = 3"] {
        warns(&both(&format!("cooldown = 0, {keys}"), "'zap', 'nova'"), &[]);
    }
}

#[test]
fn mana_that_never_comes() {
    let costing = |cost: &str, rest: &str| ability(&format!("cost = {cost}, {HURT}"), rest);
    warns(&costing("'all'", ""), &["1:26 \"u\" can never pay for this ability | *give it max_mana"]);
    for cost in ["'all'", "10"] {
        let with = |source: &str| costing(cost, &format!("units.u.max_mana = 10\n{source}"));
        warns(&with(""), &["1:26 \"u\" can never pay* | it costs 10 mana, and nothing adds to the 0 *"]);
        warns(&with("units.u.start_mana = 9"), &["*nothing adds to the 9 *"]);
        for source in ["start_mana = 10", "mana_regen = 1", "mana_per_attack = 1", "modifiers.mana_regen.add = 1"] {
            warns(&with(&format!("units.u.{source}")), &[]);
        }
        warns(&with(&trigger("damaged", "{ mana = 1, to = 'self' }")), &[]);
    }
}

#[test]
fn a_summon_must_pay_too() {
    let imp = format!("units.imp.abilities = ['bolt']\nabilities.bolt = {{ cost = 5, {HURT} }}");
    warns(&action("{ summon = 'imp' }", &imp), &["3:27 \"imp\" can never pay* | it costs 5 mana, and max_mana is 0"]);
    warns(&action("{ summon = 'imp', stats = { max_mana = 'self.armor', start_mana = 5 } }", &imp), &[]);
    warns(&action("{ cast = 'bolt' }", &imp), &[]);
}

#[test]
fn a_counter_that_never_suffices() {
    let costing = |counter: &str, rest: &str| {
        ability(&format!("cost = {{ fury = 10 }}, {HURT}"), &format!("counters.fury = {{ {counter} }}\n{rest}"))
    };
    let filled = trigger("hit", "{ add = { fury = 1 }, to = 'self' }");
    warns(&costing("max = 9", &filled), &["1:35 nobody can ever pay for this ability | *max is 9"]);
    warns(&costing("start = 9", ""), &["1:35 nobody can ever pay* | *starts at 9*"]);
    warns(&costing("max = 10", &filled), &[]);
    warns(&costing("start = 10", ""), &[]);
    warns(&costing("min = -10", ""), &[]);
}

#[test]
fn an_ability_that_helps_the_enemy() {
    for verb in ["heal = 5", "shield = 5"] {
        warns(&action(&format!("{{ {verb} }}"), ""), &["1:25 this helps the enemy*"]);
        warns(&action(&format!("{{ {verb}, to = 'target' }}"), ""), &[]);
        warns(&action(&format!("{{ to = 'self', do = [{{ {verb} }}] }}"), ""), &[]);
        warns(&ability(&format!("target = 'self', do = [{{ {verb} }}]"), ""), &[]);
        warns(&action(&format!("{{ {verb} }}"), "units.u.targeting = { side = 'ally', except = 'self' }"), &[]);
    }
}

#[test]
fn a_trigger_that_helps_the_other_unit() {
    for on in ["hit", "crit", "attack", "attacked", "dodge", "damage", "damaged", "dealing", "taking"] {
        for verb in ["heal = 5", "shield = 5", "mana = 5", "add = { rage = 1 }", "set = { rage = 0 }"] {
            warns(&trigger(on, &format!("{{ {verb} }}")), &["2:1 this goes to the other unit*"]);
            warns(&trigger(on, &format!("{{ {verb}, to = 'target' }}")), &[]);
        }
    }
    warns(&trigger("hit", "{ mana = -5 }, { apply = 'mark' }"), &[]);
    warns(&trigger("spawn", "{ shield = 5 }"), &[]);
}

#[test]
fn a_pick_that_ignores_its_candidates() {
    let picking = |formula: &str| format!("selectors.weak.pick.min = \"{formula}\"\nunits.u.targeting = 'weak'");
    warns(&picking("self.health"), &["1:16 this formula is the same for every candidate*"]);
    for formula in ["target.health", "-distance(self, target)", "random(0, 1)", "1 - has_control(target, 'stun')"] {
        warns(&picking(formula), &[]);
    }
}

#[test]
fn a_unit_that_targets_itself() {
    let targeting = |keys: &str| format!("units.u.targeting = {{ {keys} }}");
    warns(&targeting("side = 'any'"), &["1:21 this makes a unit attack itself* | add except = \"self\""]);
    warns(&action("{ apply = { targeting = { side = 'ally', pick = 'nearest' } } }", ""), &["*attack itself*"]);
    for keys in ["except = 'self'", "pick = 'farthest'", "where = 'target.id != self.id'"] {
        warns(&targeting(&format!("side = 'any', {keys}")), &[]);
    }
    warns(&action("{ summon = 'nurse' }", "units.nurse.targeting.side = 'ally'"), &[]);
}

#[test]
fn a_percentage_in_place_of_a_fraction() {
    for (stat, most) in [("crit_chance", "1"), ("dodge_chance", "1"), ("lifesteal", "4.9"), ("thorns", "4.9")] {
        warns(&format!("units.u.modifiers.{stat}.add = 25"), &["1:* | for 25%, write 0.25"]);
        warns(&format!("units.u.modifiers.{stat} = {{ add = {most}, percent = 25 }}"), &[]);
    }
    warns("units.u.lifesteal = 20", &["1:21 * | for 20%, write 0.2"]);
    warns("units.u.thorns = 2", &[]);
    warns("stats.thorns = 0\nunits.u.thorns = 20", &["*hides the built-in one*"]);
    warns(&trigger("critting", "{ adjust = 50 }"), &["2:12 a chance runs from 0 to 1*write 0.5"]);
    warns(&trigger("dodging", "{ adjust = 1 }"), &[]);
    warns(&trigger("taking", "{ adjust = 50 }"), &[]);
}

#[test]
fn what_is_inherited_is_warned_of_once_where_it_is_written() {
    let base = "units.base = { modifiers.thorns.add = 25, triggers = [{ on = 'kill', do = [{ heal = 1 }] }] }\n\
                units.u.extends = 'base'\nunits.cub = { extends = 'u', abilities = [] }";
    let text = format!("{base}\n{}", action("{ summon = 'cub' }", ""));
    warns(&text, &["1:39 this is a share*", "1:76 this does nothing*"]);
}

#[test]
fn only_what_the_battle_reaches_is_judged() {
    let spare = "effects.odd.period = 1\nitems.ring.effects = ['odd']\nunits.imp.items = ['ring']\n\
                 traits.old.tiers = [{ count = 1, effects = ['odd'] }]";
    warns(spare, &[]);
    for way in [
        "units.u.items = ['ring']",
        "units.u.traits = ['old']",
        "teams.a.effects = ['odd']",
        "commands = [{ tick = 1, do = 'apply', name = 'u', effect = 'odd' }]",
        "commands = [{ tick = 1, do = 'spawn', team = 'a', unit = 'imp', at = [2, 2] }]",
    ] {
        warns(&format!("{spare}\n{way}"), &["1:22 this period does nothing*"]);
    }
    warns("teams.a.effects = [{ period = 1 }]", &["1:31 this period does nothing*"]);
}

#[test]
fn waves_are_judged_like_placements() {
    let wave = |stats: &str| {
        format!(
            "abilities.bolt = {{ cost = 5, {HURT} }}\nunits.imp = {{ abilities = ['bolt'], mana_regen = 1 }}\n\
             teams.c.waves = [{{ time = 1, units = [{{ unit = 'imp', at = 'edge', stats = {{ {stats} }} }}] }}]"
        )
    };
    warns(&wave("max_mana = 4"), &["1:27 \"imp\" can never pay*max_mana is 4"]);
    warns(&wave("max_mana = 5"), &[]);
    warns(&wave("max_mana = 'wave'"), &[]);
}

#[test]
fn a_player_chooses_among_abilities_that_are_always_ready() {
    let text = format!(
        "abilities = {{ zap = {{ {HURT} }}, jab = {{ {HURT} }} }}\nunits.hero.abilities = ['zap', 'jab']\n\
         teams.c.units = [{{ unit = 'hero', at = [20, 20], player = 0 }}]"
    );
    warns(&text, &[]);
    warns(&text.replace(", player = 0", ""), &["1:21 *never starts*", "1:54 *in every tick*"]);
}

#[test]
fn players_objectives_waves_and_pickups_need_no_fight() {
    let quiet = |text: &str| assert_match(&loaded(text).warnings(), &[]);
    let walker = "units.u.move_speed = 1\nteams.a.units = [{ unit = 'u', at = [4, 4] }]";
    assert_match(&loaded(walker).warnings(), &["*no attack_damage*", "*is the only team*"]);
    quiet(&walker.replace("at =", "player = 0, at ="));
    quiet(&format!("{walker}\nteams.a.win_if = 'time > 9'"));
    quiet(&format!("{walker}\nteams.a.win_if = 'time > 9'\nteams.b.units = [{{ unit = 'u', at = [9, 9] }}]"));

    let pests = "units.rat.move_speed = 1\nunits.tower.attack_damage = 5\n\
                 teams.a.units = [{ unit = 'tower', at = [4, 4] }]\n\
                 teams.b.waves = [{ time = 1, units = [{ unit = 'rat', at = 'edge', stats.attack_damage = 'wave' }] }]";
    quiet(pests);
    quiet(&pests.replace("rat.move_speed = 1", "rat = {}").replace("'wave'", "1"));

    let coin = "units.coin = { minor = true, move_speed = 1 }\nteams.c.units = [{ unit = 'coin', at = [20, 20] }]";
    warns(coin, &[]);
    warns(&coin.replace("true", "false"), &["*no attack_damage*"]);
}

#[test]
fn gear_that_changes_hands_is_reckoned_with() {
    let page = "units.page.move_speed = 1\nteams.c.units = [{ unit = 'page', name = 'page', at = [20, 20] }]";
    let wand = format!("abilities.zap = {{ {HURT} }}\nitems.wand.abilities = ['zap']\n{page}");
    warns(&format!("{wand}\ncommands = [{{ tick = 1, do = 'give', name = 'page', item = 'wand' }}]"), &[]);
    warns(&format!("{wand}\n{}", trigger("spawn", "{ give = 'wand', to = { side = 'any' } }")), &[]);
    let gift = format!("items.ring.modifiers.thorns.add = 25\n{}", trigger("spawn", "{ offer = ['ring'] }"));
    warns(&gift, &["1:35 this is a share*"]);
}

#[test]
fn the_docs_and_rockpool_have_no_warnings() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut warnings = Vec::new();
    for page in ["abilities", "actions", "battle", "commands", "cookbook", "players", "waves"] {
        let text = std::fs::read_to_string(root.join(format!("docs/{page}.md"))).unwrap();
        for block in text.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()) {
            warnings.extend(loaded(block).warnings().iter().map(|warning| format!("{page}: {warning}")));
        }
    }
    for battle in ["match", "ambush", "brawl", "practice", "league", "cup"] {
        let file = Loader::new().load_file(root.join(format!("examples/rockpool/{battle}.toml"))).unwrap();
        warnings.extend(file.warnings().iter().map(ToString::to_string));
    }
    assert!(warnings.is_empty(), "{}", warnings.join("\n"));
}

#[test]
fn a_boon_that_lands_on_the_enemy() {
    let boon =
        |modifier: &str, to: &str| action(&format!("{{ apply = {{ duration = 3, modifiers.{modifier} }}{to} }}"), "");
    warns(&boon("attack_damage.percent = 50", ""), &["1:* this helps the enemy*"]);
    warns(&boon("attack_damage.percent = 50", ", to = 'self'"), &[]);
    for curse in ["attack_damage.percent = -50", "armor.multiply = 0.5", "incoming_damage.percent = 50"] {
        warns(&boon(curse, ""), &[]);
    }
}

#[test]
fn a_percent_that_is_written_as_a_fraction() {
    warns("units.u.modifiers.armor.percent = -0.5", &["1:* less than 1% | for -50%, write -50"]);
    warns("units.u.modifiers.armor.percent = 1", &[]);
}

#[test]
fn an_ability_that_nothing_has() {
    let smash = "abilities.smash.do = [{ damage = 1 }]";
    warns(smash, &["1:* nothing has or casts \"smash\"*"]);
    warns(&action("{ cast = 'smash' }", smash), &[]);
    warns(&format!("{smash}\nitems.club.abilities = ['smash']"), &[]);
    assert_match(
        &with_files(&[("book.toml", smash)]).load_toml(&format!("include = ['book.toml']\n{DUEL}")).unwrap().warnings(),
        &[],
    );
}

#[test]
fn an_objective_or_a_wave_that_never_comes() {
    let wave = |time: u32| format!("teams.b.waves = [{{ time = {time}, units = [{{ unit = 'wall', at = [2, 2] }}] }}]");
    warns("teams.a.win_if = 'wave >= 5'", &["1:* this team has no waves*"]);
    warns(&format!("teams.b.lose_if = 'wave >= 1'\n{}", wave(299)), &[]);
    warns(&wave(301), &["1:* this wave never enters*"]);
    warns("teams.a.win_if = 'time >= 600'", &["1:* the time limit comes first | raise rules.time_limit"]);
    warns("teams.a.win_if = 'time >= 300'", &[]);
}

#[test]
fn a_fighter_in_melee_whose_speed_was_forgotten() {
    let knight = |keys: &str, at: &str| {
        let team = format!("teams.c.units = [{{ unit = 'knight', at = [{at}] }}]\nunits.u.attack_range = 5");
        action("{ damage = 1 }", &format!("units.knight = {{ attack_damage = 9, {keys} }}\n{team}"))
    };
    warns(&knight("", "20, 20"), &["2:* \"knight\" fights in melee, but has no move_speed*"]);
    warns(&knight("move_speed = 0", "20, 20"), &[]);
    warns(&knight("attack_range = 4", "20, 20"), &[]);
    warns(&knight("", "10, 9"), &[]);
}

#[test]
fn an_ability_without_a_cooldown() {
    let zap = |keys: &str| format!("abilities.zap = {{ {HURT}, {keys} }}\nunits.u.abilities = ['zap']");
    warns(&zap("range = 3"), &["1:* this ability is cast in every tick* | *cooldown = 0 if that is meant"]);
    for keys in ["cooldown = 0", "cooldown = 1", "cast_time = 1", "if = 'time > 1'"] {
        warns(&zap(keys), &[]);
    }
}

#[test]
fn a_stun_without_a_duration() {
    let dazed = |keys: &str| format!("effects.dazed = {{ control = ['stun'], {keys} }}");
    warns(&action("{ apply = 'dazed' }", &dazed("")), &["1:* this stun never ends | *duration"]);
    warns(&action("{ apply = 'dazed' }", &dazed("duration = 1")), &[]);
    warns(&action("{ apply = 'dazed', duration = 1 }", &dazed("")), &[]);
    warns(&action("{ apply = 'dazed' }, { dispel = 'dazed', delay = 1 }", &dazed("")), &[]);
}

#[test]
fn a_range_that_is_a_subtraction() {
    warns(&action("{ damage = '10-20' }", ""), &["1:* this is a subtraction* | *random(10, 20)*"]);
    warns(&action("{ heal = '1 - 2.5', to = 'self' }", ""), &["1:* this is a subtraction* | *random(1, 2.5)*"]);
    warns(&action("{ damage = '20-10' }", ""), &[]);
}

#[test]
fn a_shot_that_nobody_aims() {
    let shot = |target: &str, to: &str| {
        ability(&format!("target = {target}, do = [{{ to = {to}, projectile.speed = 9, {HURT} }}]"), "")
    };
    warns(&shot("'self'", "'aim'"), &["1:* unless a player aims* | *otherwise*"]);
    warns(&shot("{ pick = 'nearest', otherwise = 'self' }", "'aim'"), &[]);
    warns(&shot("'self'", "{ at = 'aim', forward = 5 }"), &[]);
}
