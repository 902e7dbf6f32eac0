// Opens a study's report, and reads it as a person would.

import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { BINARY } from "../../../replay/viewer/tests/desk.js";

/** Three line-ups, each a little stronger than the next. Blows of 10 to 12 kill `a` in five hits, and of 9 in six. */
export const LEAGUE = `
units.fighter = { max_health = 40, attack_damage = 10, attack_interval = "2 ticks", dodge_chance = 0.4, attack_range = 30 }
teams.a.units = [{ unit = "fighter", at = [10, 16], stats = { max_health = 50 } }]
teams.b.units = [{ unit = "fighter", at = [10, 16], stats = { attack_damage = 10 } }]
teams.c.units = [{ unit = "fighter", at = [10, 16], stats = { max_health = 30 } }]
`;

/** Runs a study, whose check need not hold, and gives its JSON and its page. */
export async function study(desk, words, options = {}) {
  let printed;
  try {
    printed = desk.fracas(...words, "--json", "--html", "report.html");
  } catch (error) {
    if (error.status !== 1) throw error;
    printed = error.stdout;
  }
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await desk.visit(pathToFileURL(desk.path("report.html")).href, { permissions, ...options });
  return { result: JSON.parse(printed), page };
}

export const section = (page, title) => page.locator("section", { has: page.getByRole("heading", { name: title }) });

/** The shapes that one of Plot's marks has drawn. */
export const shapes = (part, description) => part.locator(`.chart [aria-description="${description}"] > *`);

/** The text of each cell, row by row. */
export const table = (part) =>
  part.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Clicks a shape or a button, and gives the lines of the tooltip and what the clipboard then holds. */
export async function pick(target) {
  const page = target.page();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("Escape");
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.getByRole("status").getByText("Copied").waitFor();
  const lines = await page.locator('[aria-label="tip"] text > tspan').allTextContents();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  return { tip: lines.map((line) => line.replace("\u200b", "")), command };
}

/** Pastes a command into a shell, and gives the battle's result. */
export function play(desk, command) {
  const env = { ...process.env, PATH: `${dirname(BINARY)}:${process.env.PATH}` };
  return JSON.parse(execFileSync("bash", ["-c", `${command} --json`], { cwd: desk.folder, env, encoding: "utf8" }));
}

/** `52.5% (49.4 to 55.6%)`, for an interval of a point or more. */
export function percent(estimate) {
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((share) => (share * 100).toFixed(1));
  return `${value}% (${low} to ${high}%)`;
}
