import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Battle, Content, init } from "../src/index.js";
import { DRILL, WALKERS, WASM, folderFor, fracas, refusal, unitOf } from "./desk.js";

await init(WASM);
const drill = Content.fromText(DRILL);
const walkers = Content.fromText(WALKERS);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-3, `${actual} is not ${expected}`);

function after(ticks, content = drill, options = {}) {
  const battle = new Battle(content, options);
  battle.run(ticks);
  return battle;
}

test("ten hits of 10 win the drill", () => {
  const battle = new Battle(drill, { seed: 2n ** 64n - 1n });
  battle.run();
  assert.deepEqual(battle.state(), {
    ...{ tick: 271, confirmed_tick: 271, last_tick: 0, seed: 2n ** 64n - 1n, time: 271 / 30, alpha: 1 },
    ...{ outcome: "win", winner: "amber", is_paused: false, link: "local", player: null },
    ...{ event_count: 0, notice_count: 0 },
  });
});

test("a step gives units, events and their details", () => {
  const battle = new Battle(drill);
  battle.step();
  assert.deepEqual(unitOf(battle, 1), {
    ...{ id: 1, kind: "dummy", team: "blue", player: null, target: 0, x: 11, y: 16, radius: 0.5 },
    ...{ is_minor: false, is_flying: false, is_casting: false },
    ...{ health: 90, max_health: 100, shield: 0, mana: 0, max_mana: 0 },
  });
  const index = battle.events().findIndex(({ kind }) => kind === "hit");
  assert.deepEqual(battle.events()[index], {
    ...{ tick: 0, id: 0, kind: "hit", unit: 0, other: 1, name: "physical", cause: "attack", amount: 10, x: 11, y: 16 },
    ...{ is_critical: false, is_predicted: false, is_replacement: false },
  });
  assert.equal(battle.describeEvent(index).event, "hit");
  assert.equal(battle.state().event_count, battle.events().length);
  assert.deepEqual([battle.describeUnit(0).damage_dealt, battle.findUnit("b"), battle.findUnit("c")], [10, 1, null]);
});

test("a frame plays the ticks that are due, and draws between the last two", () => {
  const battle = new Battle(walkers);
  battle.controls(0).stick(1, 0);
  battle.advance(2.5 / 30);
  assert.equal(battle.state().tick, 2);
  near(battle.state().alpha, 0.5);
  near(unitOf(battle, 0).x, 4 + 1.5 * 0.1);
});

test("speed, a held clock and the limits of a frame change how many ticks it plays", () => {
  const ticksOf = (options, prepare) => {
    const battle = new Battle(walkers, options);
    prepare?.(battle);
    battle.advance(1.01);
    return battle.state().tick;
  };
  const wide = { catch_up: 100, longest_frame: 2 };
  assert.deepEqual([ticksOf({}), ticksOf({ catch_up: 100 }), ticksOf(wide)], [5, 7, 30]);
  assert.deepEqual([ticksOf(wide, (it) => it.setSpeed(2)), ticksOf(wide, (it) => it.setHeld(true))], [60, 0]);
});

test("each key walks its player's unit its own way", () => {
  const ends = { forward: [4, 29], backward: [4, 27], left: [3, 28], right: [5, 28] };
  for (const [key, end] of Object.entries(ends)) {
    const battle = new Battle(walkers);
    battle.controls(1).directions({ [key]: true });
    for (let tick = 0; tick < 10; tick++) battle.step();
    assert.deepEqual([battle.describeUnit(0).position, battle.describeUnit(1).position], [[4, 4], end]);
  }
});

test("an aimed cast sends a projectile, places a zone and starts its cooldown; an attack waits for its key", () => {
  const battle = new Battle(
    Content.fromText(`
    counters.casts = {}
    effects.proud.duration = 9
    units = { hero = { attack_damage = 10, abilities = ["bolt"] }, bat.flying = true, coin.minor = true }
    teams.amber.units = [{ unit = "hero", at = [10, 10], player = 0 }, { unit = "coin", at = [1, 1] }]
    teams.blue.units = [{ unit = "bat", at = [11, 10] }]
    [abilities.bolt]
    cooldown = 2
    range = 6
    target = "self"
    do = [
      { to = "aim", projectile = { speed = 3, radius = 0.25 }, do = [{ damage = 1 }] },
      { to = "aim", zone = { radius = 2, duration = 5, period = 1 }, do = [{ damage = 1 }] },
      { add.casts = 3 }, { apply = "proud" },
    ]`),
  );
  const controls = battle.controls();
  controls.aim(0, 5);
  controls.cast("bolt");
  for (let tick = 0; tick < 16; tick++) battle.step();
  const [{ x, y, radius, cause, source }] = battle.projectiles();
  assert.deepEqual([x, y > 11 && y < 12.2, radius, cause, source], [10, true, 0.25, "bolt", 0]);
  assert.deepEqual(battle.zones(), [{ id: 0, source: 0, cause: "bolt", x: 10, y: 16, radius: 2 }]);
  assert.equal(battle.ability(0, "bolt").charges, 0);
  assert.ok(Math.abs(battle.ability(0, "bolt").cooldown_left - 1.5) < 0.04);
  assert.deepEqual([battle.counter(0, "casts"), battle.stacks(0, "proud")], [3, 1]);
  assert.deepEqual(
    [0, 1, 2].map((id) => unitOf(battle, id)).map((it) => [it.is_minor, it.is_flying]),
    [
      [false, false],
      [true, false],
      [false, true],
    ],
  );

  assert.equal(unitOf(battle, 2).health, 100);
  controls.attack(true);
  battle.step();
  assert.equal(unitOf(battle, 2).health, 90);
});

test("an offer freezes the battle until it is answered", () => {
  const battle = after(
    3,
    Content.fromText(`
    talents = { might.modifiers.attack_damage.add = 5, haste.modifiers.move_speed.add = 1 }
    abilities.grow = { auto = true, cooldown = 99, target = "self", do = [{ offer = ["might", "haste"], count = 2 }] }
    units.hero.abilities = ["grow"]
    ${WALKERS.replace(", player = 1", ", player = 1, stand_in = true")}`),
  );
  assert.deepEqual([battle.offer(0).sort(), battle.state().is_paused], [["haste", "might"], true]);
  battle.command({ do: "choose", player: 0, talent: "might" });
  battle.run(3);
  assert.deepEqual([battle.offer(0), battle.stat(0, "attack_damage")], [[], 5]);
});

test("a frame can be read into the objects of the last, however many units come and go", () => {
  const battle = after(1);
  const units = battle.units();
  const [first] = units;
  battle.command({ do: "spawn", team: "blue", unit: "dummy", at: [20, 16], count: 500, scatter: 10, tick: 1n });
  battle.run(2);
  assert.equal(battle.units(units), units);
  assert.deepEqual([units.length, units[0] === first, new Set(units.map(({ id }) => id)).size], [502, true, 502]);
  assert.equal(after(1).units(units).length, 2);
});

test("a snapshot and a save go on as the battle did", () => {
  const battle = after(40);
  const [snapshot, save, bare] = [battle.snapshot(), battle.save(), battle.save({ with_content: false })];
  battle.run(60);
  const checksum = battle.checksum();
  battle.restore(snapshot);
  assert.notEqual(battle.checksum(), checksum);
  for (const again of [battle, Battle.fromSave(Content.fromStored(save), save), Battle.fromSave(drill, bare)]) {
    again.run(60);
    assert.equal(again.checksum(), checksum);
  }
  assert.throws(() => Content.fromStored(bare), refusal("bad_data", /no content/));
  assert.throws(() => after(1, walkers).restore(snapshot), refusal("bad_data", /other content/));
});

test("a replay plays, seeks, and satisfies the native command", (t) => {
  const battle = new Battle(walkers, { record: "inputs" });
  battle.controls(0).stick(1, 0);
  for (let tick = 0; tick < 60; tick++) battle.step();
  const [replay, path] = [battle.replay(), join(folderFor(t), "walk.replay")];
  writeFileSync(path, replay);
  assert.equal(BigInt(JSON.parse(fracas("replay", path, "--json")).checksum), battle.checksum());

  const rerun = Battle.fromReplay(Content.fromStored(replay), replay);
  rerun.run();
  assert.deepEqual([rerun.checksum(), rerun.state().link, rerun.state().last_tick], [battle.checksum(), "replay", 60]);
  rerun.seek(30);
  assert.deepEqual(rerun.describeUnit(0).position, [7, 4]);
  const cut = Battle.fromReplay(walkers, replay.subarray(0, -3));
  assert.deepEqual(
    cut.takeNotices().map(({ event }) => event),
    ["cut_short"],
  );
  assert.throws(() => after(1).replay(), refusal("unsupported", /record/));
});
