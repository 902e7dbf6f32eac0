// The keys, the mouse, and what is drawn.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { DRILL, Desk, goTo, shows } from "./desk.js";

const HEALTH = ".pool.health b";
/** With the fight this small, the view fits it at its closest: so many pixels for a unit of length. */
const SCALE = 52;

const desk = await Desk.open();
afterEach(() => desk.tidy());
after(() => desk.close());

async function drill(fragment, text = DRILL, options = {}) {
  const page = await desk.visit(desk.view(desk.write("drill.toml", text)) + fragment, options);
  await page.waitForSelector("#log li");
  return page;
}

/** The place on the screen that is so many pixels from the middle of the arena's picture. */
async function fromMiddle(page, right, down = 0) {
  const { x, y, width, height } = await page.locator("#arena").boundingBox();
  return [x + width / 2 + right, y + height / 2 + down];
}

/** The colour of the arena's picture there. */
const colourAt = (page, right, down) =>
  page.evaluate(
    ([x, y]) => {
      const canvas = document.getElementById("arena");
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1);
      return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    [right, down],
  );

test("keys and buttons step, jump, and change the speed", async () => {
  const page = await drill("#tick=30&unit=0");
  await shows(page, HEALTH, 90);
  const steps = [
    ["ArrowRight", 31, 80],
    ["ArrowLeft", 30, 90],
    ["Shift+ArrowRight", 60, 80],
    ["]", 271, 0],
    ["Home", 0, 100],
    ["ArrowLeft", 0, 100],
  ];
  for (const [key, tick, health] of steps) {
    await page.keyboard.press(key);
    await shows(page, "#tick", tick);
    await shows(page, HEALTH, health);
  }
  await page.click("#forward");
  await shows(page, HEALTH, 90);
  await page.keyboard.press("ArrowUp");
  await page.waitForFunction(() => document.getElementById("speed").value === "2");
  await page.keyboard.press("Space");
  await shows(page, "#verdict", "victory for red");
});

test("the address follows the playhead, and the link can be copied", async () => {
  const page = await drill("#tick=40", DRILL, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.press("ArrowRight");
  await page.click("#roster button:has-text('a')");
  await page.waitForURL(/#tick=41&unit=1$/);
  await page.click("#link");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
});

test("a link is followed even if the page rewrites its address in the same moment", async () => {
  const page = await drill("#tick=40");
  await page.evaluate(() => {
    location.hash = "#tick=90";
    history.replaceState(null, "", "#tick=40");
  });
  await shows(page, "#tick", 90);
  await page.waitForURL(/#tick=90$/);
});

test("a click on the timeline or on a line seeks", async () => {
  const page = await drill("#tick=0&unit=0");
  const { x, y, width } = await page.locator("#timeline").boundingBox();
  await page.mouse.click(x + 56 + ((width - 72) * 100) / 271, y + 20);
  await shows(page, "#tick", 100);
  await shows(page, "#log li:not(.future):has(+ .future) .steps", "10 physical; health -10 → 60");
  await page.click("#log li:has-text('health -10 → 30')");
  await shows(page, "#tick", 181);
  await shows(page, HEALTH, 30);
});

test("the log can be narrowed to deaths, or to one unit", async () => {
  const page = await drill("#tick=0&unit=1");
  await page.selectOption("#log-mode", "key");
  await shows(page, "#log", "9.03 sb dies, killed by a9.03 sthe battle ends: victory for red");
  await page.selectOption("#log-mode", "unit");
  await shows(page, "#log li .words", "a (fighter) enters for red");
  assert.equal(await page.locator("#log li").count(), 12);
});

test("a click selects the unit under it, wherever zoom and pan have taken it", async () => {
  const page = await drill("#tick=10");
  await page.mouse.click(...(await fromMiddle(page, -SCALE / 2)));
  await shows(page, "#unit-name", "a");
  await shows(page, "#unit-link", "b");
  await shows(page, "#unit-stats [title=attack_damage] dd", 10);
  await page.mouse.click(...(await fromMiddle(page, 200)));
  await page.waitForSelector("#unit", { state: "hidden" });

  await page.mouse.move(...(await fromMiddle(page, 0)));
  await page.mouse.wheel(0, -500 * Math.log(4));
  await page.mouse.down();
  await page.mouse.move(...(await fromMiddle(page, 100, 150)));
  await page.mouse.up();
  await goTo(page, 11);
  await page.mouse.click(...(await fromMiddle(page, 100 + 2 * SCALE, 150)));
  await shows(page, "#unit-name", "b");
});

test("obstacles, health bars and units are drawn where they are, with y upward", async () => {
  const obstacles = "arena.obstacles = [{ box = [12, 18, 14, 20] }, { circle = [7.5, 13, 1] }]";
  const page = await drill("#tick=149", DRILL + obstacles);
  const [ground, obstacle, blue, empty] = ["#161d2b", "#2e394f", "#56b4e9", "#39445a"];
  assert.equal(await colourAt(page, 2.7 * SCALE, -3.3 * SCALE), obstacle);
  assert.equal(await colourAt(page, 2.7 * SCALE, 3.3 * SCALE), ground);
  assert.equal(await colourAt(page, -3 * SCALE, 3.3 * SCALE), obstacle);
  // After five hits, the bar over `b` is half full.
  assert.equal(await colourAt(page, SCALE / 2 - 5, -SCALE / 2 - 4), blue);
  assert.equal(await colourAt(page, SCALE / 2 + 5, -SCALE / 2 - 4), empty);
});

test("a walker moves between ticks", async () => {
  const walk = `rules.tick_rate = 1\n${DRILL.replace("[11, 16]", "[20, 16]").replace("fighter.", "fighter.move_speed = 1, fighter.")}`;
  const page = await drill("#tick=1", walk);
  await page.selectOption("#speed", "0.1");
  await page.click("#play");
  const picture = () => page.evaluate(() => document.getElementById("arena").toDataURL());
  const first = await picture();
  while ((await picture()) === first);
  assert.equal(await page.textContent("#tick"), "1");
});
