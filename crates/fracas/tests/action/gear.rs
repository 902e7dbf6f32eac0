//! `give`, `take`, `offer` and `choose`.

use crate::game::*;

const GEAR: &str = "items.mail.modifiers.armor.add = 10
    items.heart.modifiers.max_health.add = 50
    talents.haste.modifiers.move_speed.add = 3
    items.bell.triggers = [{ on = 'attacked', do = [{ signal = 'bell' }] }]
    items.drum.effects = [{ period = 0.1, each_period = [{ signal = 'drum' }] }]
    items.wand.abilities = ['zap']
    abilities.zap = { auto = true, cooldown = 1, do = [{ signal = 'zap' }] }\n";

fn hero(keys: &str) -> Battle {
    game(keys, &[("foe", "11, 16", DRUMMER)], GEAR)
}

fn give(gear: &str) -> Command {
    Command::give("hero", gear)
}

fn take(gear: &str) -> Command {
    Command::take("hero", gear)
}

fn armor(battle: Battle, ticks: u64) -> Vec<f64> {
    battle.watch(ticks, |battle| battle.stat("hero", "armor"))
}

/// The hero runs these actions on itself in tick 0, and is hit in each tick that is fought.
fn growing(placement: &str, actions: &str) -> Battle {
    let spell = format!("abilities.spell = {{ auto = true, cooldown = 999, target = 'self', do = [{actions}] }}");
    // With no command to come, the twin that runs would stop at an offer while the others step on.
    placed(placement, CASTER, &[("foe", "11, 16", DRUMMER)], &format!("{GEAR}{spell}"))
        .with(999, Command::release("foe"))
}

fn choices(battle: &Battle) -> Vec<String> {
    let mut names = Vec::from_iter(battle.offer(ONE).into_iter().flat_map(|offer| offer.names()).map(Into::into));
    names.sort();
    names
}

#[test]
fn a_copy_changes_hands_at_the_start_of_the_next_tick() {
    let mail = "name = 'hero', item = 'mail'";
    let rest = script(&[(1, "give", mail), (2, "give", "id = 0, item = 'mail'"), (3, "take", mail), (4, "take", mail)]);
    assert_eq!(armor(game("", &[FAR], &format!("{GEAR}{rest}")), 6), [0.0, 0.0, 10.0, 20.0, 10.0, 0.0]);
}

#[test]
fn the_verbs_do_the_same() {
    let actions = "{ give = 'mail', repeat = 2 }, { take = 'mail', delay = '2 ticks' }";
    assert_eq!(armor(growing("", actions), 4), [0.0, 20.0, 20.0, 10.0]);
}

#[test]
fn a_talent_is_given_and_listed() {
    let rest = format!("{GEAR}{}", script(&[(4, "give", "name = 'hero', talent = 'haste'")]));
    let battle = game("", &[FAR], &rest).holding(0, stick(0, 1)).played(15);
    let hero = battle.the("hero");
    assert_eq!((battle.place("hero"), hero.talents().count(), hero.items().count()), ([10.0, 17.0], 1, 0));
}

#[test]
fn what_it_was_built_with_can_be_taken_one_copy_at_a_time() {
    let battle = hero("items = ['mail', 'mail']").with(0, take("mail")).with(1, take("mail"));
    assert_eq!(armor(battle.clone(), 3), [20.0, 10.0, 0.0]);
    assert_eq!(battle.watch(3, |battle| battle.the("hero").items().count()), [2, 1, 0]);
}

#[test]
fn gear_changes_one_unit_and_not_its_kind() {
    let twin = Command::spawn("left", Placement::new("hero", Point::new(3, 3)).name("twin"));
    let battle = hero("items = ['mail']").with(0, take("mail")).with(0, give("heart")).with(2, twin).played(5);
    assert_eq!((battle.stat("twin", "armor"), battle.health("twin")), (10.0, 100.0));
}

#[test]
fn health_rises_with_its_maximum_and_is_only_capped() {
    let battle = hero("").with(0, give("heart")).with(2, take("heart"));
    assert_eq!(battle.watch(4, |battle| battle.health("hero")), [99.0, 148.0, 147.0, 99.0]);
}

#[test]
fn triggers_come_and_go_and_a_second_copy_counts_in_full() {
    let mut battle = hero("").with(1, give("bell")).with(2, give("bell")).with(3, take("bell")).with(4, take("bell"));
    assert_eq!(battle.pings(9), [2, 3, 3, 4]);
}

#[test]
fn passives_come_and_go() {
    assert_eq!(hero("").with(1, give("drum")).with(9, take("drum")).pings(20), [5, 8]);
    assert_eq!(hero("items = ['drum', 'drum']").with(4, take("drum")).pings(10), [3, 3, 6, 9]);
}

#[test]
fn abilities_come_and_go_and_others_keep_their_cooldowns() {
    assert_eq!(hero("").with(1, give("wand")).with(40, take("wand")).pings(70), [2, 32]);
    assert_eq!(hero("items = ['wand']").with(5, give("mail")).with(9, take("mail")).pings(40), [0, 30]);
    assert_eq!(hero("items = ['wand']").with(5, give("wand")).pings(40), [0, 6, 30, 36]);
}

#[test]
fn taking_an_ability_in_the_middle_of_its_cast_frees_the_unit() {
    let rest = "abilities.slow = { auto = true, cast_time = 0.2, do = [{ signal = 'slow' }] }
                abilities.other = { do = [{ signal = 'other' }] }
                items.staff.abilities = ['slow']
                items.rod.abilities = ['other']";
    let battle = game("move_speed = 3, items = ['staff', 'rod']", &[FAR], rest);
    let mut battle = battle.with(2, take("staff")).holding(10, stick(0, 1));
    assert!(!battle.told(20, "name").contains("other"));
    assert_eq!(battle.place("hero"), [10.0, 17.0]);
}

#[test]
fn the_tiers_of_traits_stay() {
    let rest = "items.badge.traits = ['guard']
                traits.guard.tiers = [{ count = 1, effects = [{ modifiers.armor.add = 7 }] }]";
    assert_eq!(armor(game("", &[FAR], rest).with(0, give("badge")), 3), [0.0; 3]);
    assert_eq!(armor(game("items = ['badge']", &[FAR], rest).with(0, take("badge")), 3), [7.0; 3]);
}

#[test]
fn gear_given_in_a_pause_arrives_after_it() {
    let mut battle = hero("").pausing(1, 6).with(3, give("mail"));
    assert_eq!(battle.when(9, |event| matches!(event, EventKind::Given { .. })), [7]);
}

#[test]
fn a_unit_that_dies_meanwhile_gets_nothing() {
    let mut battle = game("attack_damage = 100", &[("near", "11, 16", ""), FAR], GEAR);
    battle = battle.holding(0, Input::new().attack(true)).with(0, Command::give("near", "heart"));
    assert_eq!(battle.when(5, |event| matches!(event, EventKind::Given { .. })), NEVER);
    assert_eq!(battle.health("near"), 0.0);
    assert_rejected(&battle.reseeded(0).holding(0, Input::new().attack(true)), 2, Command::give("near", "heart"));
}

#[test]
fn unknown_gear_or_units_and_a_choice_without_an_offer_are_rejected() {
    for command in [give("nothing"), take("nothing"), Command::give("nobody", "mail"), Command::choose(ONE, "mail")] {
        assert_rejected(&hero(""), 2, command);
    }
}

#[test]
fn taking_what_it_lacks_changes_nothing() {
    assert_eq!(hero("").with(1, take("mail")).played(5).checksum(), hero("").played(5).checksum());
    assert_eq!(armor(growing("items = ['mail']", "{ take = 'mail', repeat = 3 }"), 3), [10.0, 0.0, 0.0]);
}

#[test]
fn an_offer_freezes_the_battle_until_the_choice() {
    let battle = growing("player = 0", "{ offer = ['mail', 'haste'], count = 2 }");
    assert_eq!(choices(&battle.clone().played(3)), ["haste", "mail"]);
    let battle = battle.with(4, Command::choose(ONE, "mail"));
    assert_eq!(battle.clone().when(7, is_hit), [0, 5, 6]);
    assert_eq!(armor(battle, 6), [0.0, 0.0, 0.0, 0.0, 0.0, 10.0]);
}

#[test]
fn a_file_can_choose() {
    let rest = script(&[(9, "choose", "player = 0, talent = 'haste'")]);
    let battle = game(&on("spawn", "do = [{ offer = ['haste'], count = 1 }]"), &[FAR], &format!("{GEAR}{rest}"));
    assert_eq!(battle.holding(3, stick(0, 1)).played(20).place("hero"), [10.0, 17.0]);
}

#[test]
fn run_stops_at_an_offer() {
    let mut battle = growing("player = 0", "{ offer = ['mail'], count = 1 }");
    battle.clear_queue();
    assert_eq!((battle.run(), battle.ticks_fought()), (Outcome::Ongoing, 1));
}

#[test]
fn a_choice_that_was_not_offered_or_not_to_that_player_is_rejected() {
    let battle = growing("player = 0", "{ offer = ['mail', 'haste'], count = 2 }");
    assert_rejected(&battle, 2, Command::choose(ONE, "heart"));
    assert_rejected(&battle, 2, Command::choose(Player(1), "mail"));
}

#[test]
fn an_offer_and_a_pause_do_not_end_each_other() {
    let battle = growing("player = 0", "{ offer = ['mail'], count = 1 }");
    assert_eq!(battle.clone().pausing(1, 3).with(6, Command::choose(ONE, "mail")).when(8, is_hit), [0, 7]);
    assert_eq!(battle.pausing(1, 6).with(3, Command::choose(ONE, "mail")).when(8, is_hit), [0, 7]);
}

#[test]
fn two_offers_are_answered_oldest_first() {
    let battle = growing("player = 0", "{ offer = ['mail'], count = 1 }, { offer = ['haste'], count = 1 }");
    assert_rejected(&battle, 1, Command::choose(ONE, "haste"));
    let mut battle = battle.with(2, Command::choose(ONE, "mail")).with(4, Command::choose(ONE, "haste"));
    assert_eq!(battle.when(6, is_hit), [0, 5]);
    assert_eq!((battle.stat("hero", "armor"), battle.stat("hero", "move_speed")), (10.0, 3.0));
}

#[test]
fn an_offer_is_of_different_things_and_leaves_out_what_is_at_max_copies() {
    let offer = "{ offer = ['mail', 'heart', 'heart', 'haste'], count = 9, max_copies = 2 }";
    assert_eq!(choices(&growing("player = 0, items = ['mail', 'mail', 'heart']", offer).played(1)), ["haste", "heart"]);
}

#[test]
fn an_offer_of_nothing_does_not_freeze() {
    let mut battle = growing("player = 0, items = ['mail']", "{ offer = ['mail'], count = 1, max_copies = 1 }");
    assert_eq!(battle.when(3, is_hit), [0, 1, 2]);
}

#[test]
fn two_offers_in_a_tick_do_not_pass_max_copies() {
    let offers = "{ offer = ['mail'], count = 1, max_copies = 1, repeat = 2 }";
    assert_eq!(armor(growing("", offers), 3), [0.0, 10.0, 10.0]);
}

#[test]
fn two_choices_in_a_row_do_not_pass_max_copies() {
    let battle = growing("player = 0", "{ offer = ['mail', 'haste'], count = 2, max_copies = 1, repeat = 2 }");
    let battle = [(2, "mail"), (3, "mail"), (4, "haste")]
        .into_iter()
        .fold(battle, |battle, (tick, gear)| battle.with(tick, Command::choose(ONE, gear)));
    assert_eq!(battle.played(9).stat("hero", "armor"), 10.0);
}

#[test]
fn what_is_listed_twice_is_twice_as_likely() {
    let battle = growing("player = 0", "{ offer = ['mail', 'haste', 'mail'], count = 1 }");
    let mails = (0..900).filter(|&seed| choices(&battle.reseeded(seed).after(1)) == ["mail"]).count();
    assert!(is_likely(mails, 900, 2.0 / 3.0), "{mails}");
}

#[test]
fn without_a_player_or_with_a_stand_in_it_gets_one_at_random_and_nothing_freezes() {
    for placement in ["", "player = 0, stand_in = true"] {
        let battle = growing(placement, "{ offer = ['mail', 'heart'], count = 2 }");
        assert_eq!(battle.clone().when(3, is_hit), [0, 1, 2]);
        assert_eq!(battle.clone().played(2).the("hero").items().count(), 1);
        let mails = (0..400).filter(|&seed| battle.reseeded(seed).after(2).stat("hero", "armor") == 10.0).count();
        assert!(is_likely(mails, 400, 0.5), "{mails}");
    }
}

#[test]
fn a_stand_in_that_has_handed_over_is_asked() {
    let battle = growing("player = 0, stand_in = true", "{ offer = ['mail'], count = 1 }");
    assert_eq!(choices(&battle.holding(0, Input::new()).played(2)), ["mail"]);
}

#[test]
fn an_offer_to_a_hero_who_dies_in_that_tick_does_not_freeze_the_battle() {
    let battle = growing("player = 0", "{ offer = ['mail'], count = 1 }, { kill = true }");
    let battle = battle.with(0, Command::spawn("left", Placement::new("dummy", Point::new(3, 3))));
    assert_eq!(battle.played(5).ticks_fought(), 5);
}

#[test]
fn an_aura_and_a_state_come_and_go_with_their_item() {
    let rest = "items.flag.aura = { effect = { modifiers.armor.add = 5 }, to = { side = 'any' } }
                items.ward.effects = [{ control = ['invulnerable'] }]";
    let battle = game("", &[("foe", "11, 16", DRUMMER)], rest);
    let flag = battle.clone().with(0, give("flag")).with(2, take("flag"));
    assert_eq!(flag.watch(4, |battle| battle.stat("foe", "armor")), [0.0, 5.0, 5.0, 0.0]);
    let ward = battle.with(0, give("ward")).with(2, take("ward"));
    assert_eq!(ward.watch(4, |battle| battle.health("hero")), [99.0, 99.0, 99.0, 98.0]);
}

#[test]
fn taking_an_item_leaves_the_same_effect_from_elsewhere() {
    let rest = "effects.hard.modifiers.armor.add = 5\nitems.shell.effects = ['hard']";
    let battle = game("effects = ['hard']", &[FAR], rest).with(0, give("shell")).with(1, take("shell"));
    assert_eq!(armor(battle, 3), [5.0, 10.0, 5.0]);
}

#[test]
fn a_swap_in_one_tick_goes_in_its_order() {
    assert_eq!(armor(hero("").with(0, give("mail")).with(0, take("mail")), 2), [0.0, 0.0]);
    assert_eq!(armor(hero("items = ['mail']").with(0, take("mail")).with(0, give("mail")), 2), [10.0, 10.0]);
}

#[test]
fn an_item_can_use_itself_up() {
    let rest = "items.ankh.triggers = [{ on = 'lethal', do = [{ revive = 1 }, { take = 'ankh', to = 'self' }] }]";
    let battle = game("max_health = 1, items = ['ankh']", &[("foe", "11, 16", DRUMMER)], rest);
    assert_eq!(battle.ending(9), "right@2");
}

#[test]
fn a_given_ability_waits_for_its_first_cooldown() {
    let rest =
        format!("items.wand.abilities = ['spell']\nabilities.spell = {{ first_cooldown = 0.1, cooldown = 1, {PING} }}");
    assert_eq!(placed("", "", &[FAR], &rest).with(9, give("wand")).pings(20), [13]);
}

#[test]
fn an_item_that_gives_more_of_itself_is_cut_with_a_fault() {
    let rest = "items.seed.effects = [{ on_apply = [{ give = 'seed', repeat = 2 }] }]";
    let battle = game("", &[FAR], rest).with(0, give("seed")).after(16);
    assert!(battle.the("hero").items().count() <= 4096 && !battle.fault_kinds().is_empty());
}

#[test]
fn a_hero_who_dies_while_an_offer_waits_does_not_freeze_the_battle_for_ever() {
    let rest = format!("{GEAR}effects.doom.on_apply = [{{ kill = true }}]");
    let battle = game(&on("spawn", "do = [{ offer = ['mail'], count = 1 }]"), &[FAR], &rest);
    let mut battle = battle.with(2, Command::apply("hero", "doom")).with(4, Command::choose(ONE, "mail"));
    battle.run();
    assert_eq!(battle.winner_name(), Some("right"));
}

#[test]
fn two_players_must_both_choose() {
    let rest = format!("{GEAR}teams.third.units = [{{ unit = 'hero', name = 'rival', at = [3, 3], player = 1 }}]");
    let battle = game(&on("spawn", "do = [{ offer = ['mail'], count = 1 }]"), &[FAR], &rest);
    let battle = battle.with(2, Command::choose(Player(1), "mail")).with(5, Command::choose(ONE, "mail")).played(7);
    assert_eq!((battle.ticks_fought(), battle.stat("hero", "armor"), battle.stat("rival", "armor")), (2, 10.0, 10.0));
}
