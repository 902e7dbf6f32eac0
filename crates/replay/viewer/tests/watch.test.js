// `fracas view --watch`

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { get } from "node:http";
import { after, afterEach, test } from "node:test";
import { BINARY, DRILL, Desk, shows } from "./desk.js";

const HEALTH = ".pool.health b";
const TEAMS = DRILL.replace(/units = .*/, 'include = ["units.toml"]');
const units = (damage) => `units = { fighter.attack_damage = ${damage}, dummy = {} }`;

const desk = await Desk.open();
let server;
afterEach(async () => {
  await desk.tidy().finally(() => server.kill());
});
after(() => desk.close());

/** Gives the address. */
async function watch(file) {
  server = spawn(BINARY, ["view", file, "--watch", "--no-open"], {
    cwd: desk.folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
}

test("a save refreshes the page at the same tick, and a mistake is shown until it is mended", async () => {
  desk.write("units.toml", units(10));
  const page = await desk.visit(`${await watch(desk.write("battle.toml", TEAMS))}#tick=60&unit=0`);
  await shows(page, HEALTH, 80);
  await page.keyboard.press("ArrowRight");
  await shows(page, HEALTH, 70);

  desk.write("units.toml", units(20));
  await shows(page, HEALTH, 40);
  await shows(page, "#tick", 61);

  // As editors do that write a draft and rename it. The second time finds the watcher on the file that replaced the first.
  for (const damage of [5, 7]) {
    renameSync(desk.path(desk.write("draft", units(damage))), desk.path("units.toml"));
    await shows(page, HEALTH, 100 - 3 * damage);
  }

  desk.write("units.toml", 'units = { fighter."<b>atack</b>" = 1, dummy = {} }');
  await page.waitForSelector("#error:has-text('units.toml:1')");
  assert.match(await page.textContent("#error"), /<b>atack<\/b>/);
  await shows(page, HEALTH, 79);

  desk.write("units.toml", units(1));
  await shows(page, HEALTH, 97);
  assert.ok(await page.isHidden("#error"));
});

test("it may begin with an include that is not there yet", async () => {
  const page = await desk.visit(
    `${await watch(desk.write("early.toml", TEAMS.replace("units.toml", "late.toml")))}#tick=1&unit=0`,
  );
  await page.waitForSelector("#error:has-text('late.toml')");
  desk.write("late.toml", units(30));
  await shows(page, HEALTH, 70);
});

test("it serves only the page, and only under this machine's names", async () => {
  const address = await watch(desk.write("drill.toml", DRILL));
  const statusOf = async (path, host) => {
    const [response] = await once(get(address + path, { headers: { host }, agent: false }), "response");
    response.resume();
    return response.statusCode;
  };
  const { host, port } = new URL(address);
  assert.equal(await statusOf("", host), 200);
  assert.equal(await statusOf("status", `localhost:${port}`), 200);
  assert.equal(await statusOf("drill.toml", host), 404);
  assert.equal(await statusOf("", `other.test:${port}`), 403);
  assert.equal(await statusOf("status", "127.0.0.1.other.test"), 403);
});
