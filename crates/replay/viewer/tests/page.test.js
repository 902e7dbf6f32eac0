// What the page shows is what the command prints.

import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { DRILL, Desk, ROOT, goTo, shows } from "./desk.js";

const MATCH = `${ROOT}examples/rockpool/match.toml`;
const HEALTH = ".pool.health b";

const desk = await Desk.open();
afterEach(() => desk.tidy());
after(() => desk.close());

async function assertHealthAt(page, tick, ...source) {
  const { units } = JSON.parse(desk.fracas(...source, "--json", "--ticks", String(tick)));
  assert.ok(units.some((unit) => unit.alive));
  for (const unit of units) {
    await goTo(page, tick, unit.id);
    if (unit.alive) await shows(page, HEALTH, unit.health);
    else assert.match(await page.textContent("#unit-where"), /^(dead|not on the field)$/);
  }
}

test("it plays by itself to the end, and names the winner", async () => {
  const page = await desk.visit(desk.view(MATCH));
  await page.waitForFunction(() => Number(document.getElementById("tick").textContent) > 5);
  await page.selectOption("#speed", "8");
  const result = JSON.parse(desk.fracas("run", MATCH, "--json"));
  await shows(page, "#verdict", `victory for ${result.winner}`);
  await shows(page, "#tick", result.ticks);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("every unit has the health that `run --json` gives, forward and back", async () => {
  const page = await desk.visit(`${desk.view(MATCH, "--seed", "5")}#tick=0`);
  for (const tick of [620, 131, 402]) await assertHealthAt(page, tick, "run", MATCH, "--seed", "5");
});

test("the log, scrolled from top to bottom, is that of `run --log`", async () => {
  const flags = ["--ticks", "200"];
  const printed = desk.fracas("run", MATCH, "--log", ...flags).split("\n\n")[0];
  const wanted = printed.split("\n").map((line) => line.trim().replace(/ s +\d+ {2}/, " s"));
  assert.ok(wanted.length > 300);

  const page = await desk.visit(`${desk.view(MATCH, ...flags)}#tick=0`);
  await page.waitForSelector("#log li");
  const seen = await page.evaluate(async () => {
    const [list, rows] = [document.getElementById("log"), new Set()];
    for (let idle = 0; idle < 10; idle++) {
      const before = rows.size;
      for (const row of list.children) rows.add(row);
      list.scrollTop += 1000;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      if (rows.size > before) idle = 0;
    }
    return { lines: [...rows].map((row) => row.textContent), held: list.children.length };
  });
  assert.deepEqual(seen.lines, wanted);
  assert.ok(seen.held <= 160);
});

test("a long battle is read across its blocks", async () => {
  const long = DRILL.replace("dummy = {}", "dummy = { max_health = 1e6, health_regen = 1, armor = 7 }");
  const file = desk.write("long.toml", long.replace("fighter.", "fighter.attack_speed = 13, fighter."));
  const page = await desk.visit(`${desk.view(file)}#tick=0`);
  assert.ok((await page.locator("script[id^=block]").count()) > 1);
  for (const tick of [9000, 17, 6001]) await assertHealthAt(page, tick, "run", file);
});

test("a replay shows the same, with its track, without it, and cut short", async () => {
  for (const flags of [["--inputs-only"], []]) {
    desk.fracas("run", MATCH, "--seed", "9", "--record", "match.replay", ...flags);
    const page = await desk.visit(`${desk.view("match.replay")}#tick=0`);
    await assertHealthAt(page, 300, "run", MATCH, "--seed", "9");
    await shows(page, "#notices", "");
  }
  truncateSync(desk.path("match.replay"), readFileSync(desk.path("match.replay")).length - 3000);
  const page = await desk.visit(`${desk.view("match.replay")}#tick=100000`);
  const notice = await page.textContent("#notices p:has-text('cut short')");
  await shows(page, "#tick", notice.match(/up to tick (\d+)$/)[1]);
});

test("hostile names stay text", async () => {
  const name = `</script><img src=x onerror="alert(1)"><!--`;
  const battle = {
    effects: { [name]: {} },
    abilities: { [name]: { cooldown: 1, do: [{ damage: 1 }] } },
    units: { [name]: { attack_damage: 10, effects: [name], abilities: [name] }, toString: {} },
    teams: {
      [name]: { units: [{ unit: name, name, at: [10, 16] }] },
      constructor: { units: [{ unit: "toString", name: "b", at: [11, 16] }] },
    },
  };
  const file = desk.write("<img src=x onerror=alert(2)>\u202e.json", JSON.stringify(battle));
  const page = await desk.visit(`${desk.view(file)}#tick=2`);
  await shows(page, "#roster .name", name);
  await goTo(page, 3, 0);
  for (const place of ["#unit-name", "#teams bdi", "#unit .chip", "#log .name"]) await shows(page, place, name);
  await shows(page, "#title", "<img src=x onerror=alert(2)>\\u{202e}.json");
  await page.keyboard.press("End");
  await shows(page, "#verdict", `victory for ${name}`);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(!readFileSync(desk.path("page.html"), "utf8").includes("onerror"));
});

test("a seed keeps all 64 bits, and a battle of no ticks can be shown", async () => {
  const page = await desk.visit(
    desk.view(desk.write("drill.toml", DRILL), "--seed", "0xFFFFFFFFFFFFFFFE", "--ticks", "0"),
  );
  await shows(page, "#seed", "seed 0xFFFFFFFFFFFFFFFE");
  await shows(page, "#roster .health", 100);
});

test("a pause stops the clock and not the ticks", async () => {
  const commands = `commands = [{ tick = 29, do = "pause" }, { tick = 89, do = "resume" }]`;
  const page = await desk.visit(`${desk.view(desk.write("paused.toml", DRILL + commands))}#tick=60`);
  await shows(page, "#verdict", "paused");
  await shows(page, "#clock", "0:01.00");
  await goTo(page, 105);
  await shows(page, "#clock", "0:01.50");
});
