//! Control time counts the ticks that were really felt.

use fracas_core::{Battle, UnitId};
use fracas_lab::Breakdown;
use std::ops::ControlFlow;

/// `a` (id 0) and `b` (id 1) each cast their list once, in tick 0, at the victim (id 2). Gives the ticks of control that
/// each inflicted and that the victim suffered, in 100 ticks.
fn control([of_a, of_b]: [&str; 2], rest: &str) -> [u64; 3] {
    let content = fracas_content::load_toml(&format!(
        r#"
        abilities.a = {{ cooldown = 100, do = [{of_a}] }}
        abilities.b = {{ cooldown = 100, do = [{of_b}] }}
        effects.stun = {{ duration = 1, control = ["stun"], per_source = true }}
        effects.root = {{ duration = 2, control = ["root", "silence"] }}
        effects.taunt = {{ duration = 2, control = ["taunt"] }}
        effects.held = {{ control = ["root"] }}
        effects.field = {{ duration = 1, aura = {{ effect = "held", to = {{ side = "enemy", pick = "nearest" }} }} }}
        effects.safe = {{ duration = 1, control = ["invulnerable"] }}
        units = {{ a = {{ abilities = ["a"] }}, b = {{ abilities = ["b"] }}, dummy = {{}} }}
        teams.blue.units = [{{ unit = "a", at = [2, 2] }}, {{ unit = "b", at = [4, 2] }}]
        teams.red.units = [{{ unit = "dummy", at = [3, 5] }}, {{ unit = "dummy", at = [30, 30] }}]
        {rest}"#
    ))
    .unwrap();
    let (mut battle, mut breakdown) = (Battle::new(&content, 0), Breakdown::new(&content));
    battle.run_watching(100, |battle| {
        breakdown.note(battle);
        ControlFlow::Continue(())
    });
    let inflicted = |id| breakdown.work_of(UnitId(id)).map(|(_, work)| work.control_ticks).sum();
    [inflicted(0), inflicted(1), breakdown.controlled_ticks(UnitId(2))]
}

const STUN: &str = "{ apply = 'stun' }";
const NOTHING: &str = "{ signal = 'nothing' }";

#[test]
fn overlaps_count_once_for_a_source_and_once_for_the_victim() {
    assert_eq!(control(["{ apply = 'stun' }, { apply = 'root' }", NOTHING], ""), [60, 0, 60]);
    assert_eq!(control([STUN, "{ apply = 'stun', delay = 0.5 }"], ""), [30, 30, 45]);
}

#[test]
fn a_dispel_cuts_short_the_copy_that_it_ends() {
    let newest_dispelled = "{ apply = 'stun', delay = '5 ticks' }, { dispel = 'stun', count = 1, delay = '12 ticks' }";
    assert_eq!(control([STUN, newest_dispelled], ""), [30, 7, 30]);
    assert_eq!(control(["{ apply = 'stun' }, { dispel = 'stun' }", NOTHING], ""), [0, 0, 0]);
}

#[test]
fn death_cuts_it_short() {
    assert_eq!(control([STUN, "{ kill = true, delay = '10 ticks' }"], ""), [10, 0, 10]);
}

#[test]
fn a_taunt_ends_with_its_source() {
    assert_eq!(
        control(["{ apply = 'taunt' }, { kill = true, to = 'self', delay = '10 ticks' }", NOTHING], ""),
        [10, 0, 10]
    );
}

#[test]
fn an_aura_counts_while_it_holds() {
    assert_eq!(control(["{ apply = 'field', to = 'self' }", NOTHING], ""), [30, 0, 30]);
}

#[test]
fn a_pause_a_boon_and_control_of_oneself_do_not_count() {
    let pause = "commands = [{ tick = 5, do = 'pause' }, { tick = 25, do = 'resume' }]";
    assert_eq!(control([STUN, NOTHING], pause), [30, 0, 30]);
    assert_eq!(control(["{ apply = 'safe' }", "{ apply = 'stun', to = 'self' }"], ""), [0, 0, 0]);
}
