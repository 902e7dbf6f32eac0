//! Words and verbs that mean something only in some places.

use crate::verdict::*;

/// The action starts in column 1 of line 2.
fn in_a_trigger(on: &str, action: &str) -> String {
    format!("units.a.triggers = [{{ on = '{on}', do = [\n{action}\n] }}]")
}

#[test]
fn an_event_is_known_only_in_a_trigger() {
    action_is_refused("{ heal = '1 + event.amount' }", &["2:15 event is known only in a trigger"]);
    action_is_refused("{ heal = 'has_tag(event, \"x\")' }", &["2:19 event is known only in a trigger"]);
    loaded(&in_a_trigger("hit", "{ zone = { radius = 'event.raw' }, do = [{ do = [{ heal = 'event.amount' }] }] }"));
    refused(
        &in_a_trigger("hit", "{ apply = { duration = 'event.raw' } }"),
        &["2:25 event is known only in a trigger*"],
    );
    refused(&in_a_trigger("hit", "{ heal = 'amount' }"), &["2:11 amount is known only in *write event.amount"]);
    refused(&in_a_trigger("hit", "{ heal = 'event.amont' }"), &[r#"2:17 no value of an event *"amount"?"#]);
}

#[test]
fn stacks_are_known_only_in_an_effect() {
    action_is_refused("{ heal = 'stacks' }", &["2:11 stacks is known only in an effect | *stacks(target, 'NAME')"]);
    loaded(&in_a_trigger("hit", "{ heal = 'stacks' }"));
    loaded(&in_an_ability("{ apply = { on_end = [{ heal = 'stacks' }] } }"));
}

#[test]
fn jump_and_repeat_are_known_only_within_their_actions() {
    action_is_refused("{ chain = { jumps = 'jump' }, do = [] }", &["2:22 jump is known only in the do of a chain*"]);
    action_is_refused("{ heal = 'repeat' }", &["2:11 repeat is known only in an action with repeat"]);
    action_is_refused("{ heal = 1, repeat = 'repeat' }", &["2:23 repeat is known only*"]);
    loaded(&in_an_ability(
        "{ repeat = 2, chain = { jumps = 'repeat' }, do = [{ do = [{ heal = 'jump * repeat' }] }] }",
    ));
}

#[test]
fn a_named_formula_or_selector_is_checked_at_each_use() {
    let names = "\nformulas = { half = 'event.amount / 2', more = '1 + half' }\nselectors.hurt.where = 'more'";
    let origin = "which is known only in a trigger | it does so at <toml>:7:22";
    refused(&(in_an_ability("{ heal = '2 * more' }") + names), &[&format!("2:15 \"more\" uses event, {origin}")]);
    refused(&(in_an_ability("{ heal = 1, to = 'hurt' }") + names), &[&format!("2:18 \"hurt\" uses event, {origin}")]);
    refused(&(in_an_ability("{ heal = 'count(\"hurt\")' }") + names), &[&format!("2:17 * uses event, {origin}")]);
    loaded(&(in_a_trigger("hit", "{ heal = 'more', to = 'hurt' }") + names));
}

#[test]
fn adjust_stands_directly_in_a_trigger_that_runs_at_once() {
    for on in ["dealing", "taking", "receiving", "targeted"] {
        loaded(&in_a_trigger(on, "{ adjust = 0, if = 1, chance = 0.5 }"));
    }
    refused(&in_a_trigger("hit", "{ adjust = 0 }"), &["2:1 there is no event here for adjust to change*"]);
    refused(&in_a_trigger("taking", "{ do = [{ adjust = 0 }] }"), &["2:9 there is no event here*"]);
    refused(&in_a_trigger("taking", "{ adjust = 0, delay = 1 }"), &["2:15 * takes only if and chance"]);
    refused(&in_a_trigger("takng", "{ adjust = 0 }"), &[r#"1:28 no kind of trigger is called *"taking"?"#]);
}

#[test]
fn revive_runs_at_once_in_a_lethal_trigger() {
    loaded(&in_a_trigger("lethal", "{ if = 1, do = [{ revive = 1 }] }"));
    refused(&in_a_trigger("death", "{ revive = 1 }"), &["2:1 there is no death here for revive to prevent*"]);
    refused(&in_a_trigger("lethal", "{ delay = 1, do = [{ revive = 1 }] }"), &["2:20 there is no death here*"]);
    refused(&in_a_trigger("lethal", "{ apply = { on_end = [{ revive = 1 }] } }"), &["2:23 there is no death here*"]);
    for key in ["to = 'self'", "delay = 1", "repeat = 2"] {
        refused(&in_a_trigger("lethal", &format!("{{ revive = 1, {key} }}")), &["2:15 the verb revive has no key*"]);
    }
}
