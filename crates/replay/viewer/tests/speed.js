// The viewer's figures for docs/speed.md. It is no test: it only prints.

import { statSync } from "node:fs";
import { Desk, ROOT } from "./desk.js";

const SCREEN = { viewport: { width: 1920, height: 1080 } };

const ARMIES = `
rules = { time_limit = 40 }
arena.size = [140, 90]
units.spear = { max_health = 200, armor = 20, attack_damage = 9, move_speed = 3, radius = 0.4 }
units.bow = { attack_damage = 7, attack_range = 9, projectile_speed = 14, move_speed = 3, radius = 0.4 }
teams.red.units = [
  { unit = "spear", count = 600, at = [52, 45], scatter = 16 },
  { unit = "bow", count = 400, at = [22, 45], scatter = 14 },
]
teams.blue.units = [
  { unit = "spear", count = 600, at = [88, 45], scatter = 16 },
  { unit = "bow", count = 400, at = [118, 45], scatter = 14 },
]`;

/** Twenty units that walk, shoot, cast and heal for half an hour, and never die. */
const LONG = `
rules = { time_limit = 1800 }
effects.burn = { duration = 2, period = 0.5, each_period = [{ damage = 3, type = "magic" }] }
abilities.shove = { cooldown = 3, range = 6, do = [{ damage = 11 }, { push = 4 }, { apply = "burn" }] }
units.base = { max_health = 1e6, health_regen = 7, armor = 17, attack_damage = 13, crit_chance = 0.2, move_speed = 3 }
units.brawler = { extends = "base", abilities = ["shove"], lifesteal = 0.1 }
units.archer = { extends = "base", attack_range = 5, projectile_speed = 12 }
teams.red.units = [{ unit = "brawler", count = 6, at = [10, 16], scatter = 4 }, { unit = "archer", count = 4, at = [5, 16], scatter = 4 }]
teams.blue.units = [{ unit = "brawler", count = 6, at = [22, 16], scatter = 4 }, { unit = "archer", count = 4, at = [27, 16], scatter = 4 }]`;

const desk = await Desk.open();
const kilobytes = (name) => `${Math.round(statSync(desk.path(name)).size / 1e3)} KB`;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function make(name, text) {
  const start = performance.now();
  const address = desk.view(desk.write(name, text));
  console.log(`${name}: a page of ${kilobytes("page.html")} in ${((performance.now() - start) / 1e3).toFixed(1)} s`);
  return address;
}

/** From asking for the page until its log, which is drawn last, is there. */
async function open(address, tick) {
  const page = await desk.visit(`${address}#tick=${tick}`, SCREEN);
  const ready = await page.waitForFunction(() => document.querySelector("#log li") && performance.now());
  return { page, milliseconds: await ready.jsonValue() };
}

/** In seconds, of all the browser's processes. Other work on the machine changes it less than it does the clock. */
async function processorTime() {
  const { processInfo } = await (await desk.browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function frameRate(address, keys) {
  const { page } = await open(address, 150);
  for (const key of [...keys, "Space"]) await page.keyboard.press(key);
  const before = await processorTime();
  const gaps = await page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < 10_000) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  const work = (((await processorTime()) - before) * 1e3) / gaps.length;
  await desk.tidy();
  const slow = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)];
  return `${(gaps.length / 10).toFixed(0)} frames a second, 95% within ${slow.toFixed(0)} ms, ${work.toFixed(0)} ms of processor each`;
}

const armies = make("armies.toml", ARMIES);
console.log(`  all in view: ${await frameRate(armies, [])}`);
console.log(`  twice as close: ${await frameRate(armies, ["+", "+"])}`);

const long = make("long.toml", LONG);
const openings = [];
for (let turn = 0; turn < 5; turn++) {
  openings.push((await open(long, 45_000)).milliseconds);
  await desk.tidy();
}
console.log(`  opens at its 25th minute in ${median(openings).toFixed(0)} ms`);

desk.fracas("run", "long.toml", "--ticks", "5400", "--record", "long.replay");
console.log(`  its first three minutes as a replay: ${kilobytes("long.replay")}`);
const { ticks } = JSON.parse(
  desk.fracas("run", `${ROOT}examples/rockpool/match.toml`, "--json", "--record", "match.replay"),
);
console.log(`Rockpool's match, of ${ticks} ticks, as a replay: ${kilobytes("match.replay")}`);
await desk.close();
