// Each study's page shows the figures of its JSON, and a click on one gives a command that plays the battle it promises.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { Desk } from "../../../replay/viewer/tests/desk.js";
import { LEAGUE, percent, pick, play, section, shapes, study, table } from "./reading.js";

const desk = await Desk.open();
const FILE = desk.write("my league.toml", LEAGUE);
afterEach(() => desk.tidy());
after(() => desk.close());

test("a sweep's bars lead to a win for their team, and its histogram to the longest battle", async () => {
  const { result, page } = await study(desk, ["sweep", FILE, "--match", "a", "b", "--battles", "307"]);
  for (const index of [0, 1]) {
    const { team, rate } = result.outcomes[index];
    const { tip, command } = await pick(shapes(section(page, "Outcomes"), "estimates").nth(index));
    assert.deepEqual(tip.slice(0, 2), [`win for ${team}`, percent(rate)]);
    assert.match(command, /^fracas run 'my league.toml' --match a b --seed 0x/);
    assert.equal(play(desk, command).winner, team);
  }
  const lengths = section(page, "Length");
  assert.equal(play(desk, (await pick(shapes(lengths, "estimates").last())).command).ticks, result.length.longest);
  assert.equal(
    (await table(lengths)).reduce((sum, [, battles]) => sum + Number(battles), 0),
    307,
  );
  const shortest = section(page, "Worth a look").locator("tr", { hasText: "shortest" }).getByRole("button");
  assert.equal(play(desk, (await pick(shortest)).command).ticks, result.length.shortest);
});
