// What every report must bear: odd names, many names, a dark or narrow screen, and a browser that allows little.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { DRILL, Desk } from "../../../replay/viewer/tests/desk.js";
import { LEAGUE, pick, play, section, shapes, study, table } from "./reading.js";

const desk = await Desk.open();
afterEach(() => desk.tidy());
after(() => desk.close());

function leagueOf(names) {
  const teams = names.map((name) => `teams.${JSON.stringify(name)}.units = [{ unit = "fighter", at = [10, 16] }]`);
  return desk.write("league.toml", [LEAGUE.split("teams.")[0], ...teams].join("\n"));
}

test("names stay text in charts, tooltips and tables, and pass through a shell", async () => {
  const names = ["</script><!--", "<img src=x onerror=alert(1)>", "-a|'b' \"$(c)\" &amp;", "骑士"];
  const { result, page } = await study(desk, ["matrix", leagueOf(names), "--battles", "40"]);
  const ranked = result.ranking.map(({ name }) => name);
  assert.deepEqual(ranked.toSorted(), names.toSorted());
  const ranking = section(page, "Ranking");
  assert.deepEqual(await shapes(ranking, "names").allTextContents(), ranked);
  assert.deepEqual(
    (await table(ranking)).map(([name]) => name),
    ranked,
  );
  for (const [index, { name, best_counter }] of result.ranking.entries()) {
    const { tip, command } = await pick(shapes(ranking, "estimates").nth(index));
    assert.equal(tip[0], name);
    assert.equal(play(desk, command).winner, best_counter);
  }
  assert.equal(await page.locator("img").count(), 0);
});

for (const [count, width] of [
  [16, 1280],
  [60, 1280],
  [16, 400],
]) {
  test(`${count} long names stay apart and within their charts, in a window ${width} wide`, async () => {
    const names = Array.from(
      { length: count },
      (_, index) => `The Most Honourable Company of Lantern Keepers, No. ${index}`,
    );
    const viewport = { width, height: 800 };
    const { page } = await study(desk, ["matrix", leagueOf(names), "--battles", "1"], { viewport });
    for (const title of ["Match-ups", "Ranking"]) {
      const labels = await shapes(section(page, title), "names").evaluateAll((texts) =>
        texts.map((text) => {
          const { left, top, height } = text.getBoundingClientRect();
          return {
            text: text.textContent,
            top,
            height,
            left: left - text.closest(".chart").getBoundingClientRect().left,
          };
        }),
      );
      assert.equal(new Set(labels.map(({ text }) => text)).size, count);
      assert.ok(labels.every(({ left, height }) => left >= 0 && height >= 11));
      assert.ok(labels.slice(1).every(({ top }, above) => top >= labels[above].top + labels[above].height - 1));
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("a battle with nothing random has a notice, and its charts follow the window's theme and width", async () => {
  const { page } = await study(desk, ["sweep", desk.write("drill.toml", DRILL), "--battles", "9"]);
  assert.match(await page.textContent(".notice"), /^Nothing is random/);
  const ink = () =>
    shapes(page, "names")
      .first()
      .evaluate((text) => getComputedStyle(text).fill.match(/\d+/)[0]);
  assert.ok((await ink()) < 60);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await ink()) > 200);
  await page.setViewportSize({ width: 700, height: 800 });
  await page.waitForFunction(() => document.querySelector(".chart svg").clientWidth < 700);
});

test("without a clipboard the command is selected, and without scripts the tables remain", async () => {
  const words = ["sweep", desk.write("drill.toml", DRILL), "--battles", "9"];
  const { page } = await study(desk, words);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button").first().click();
  assert.equal(await page.evaluate(() => String(getSelection())), "fracas run drill.toml --seed 0x0");
  const bare = await study(desk, words, { javaScriptEnabled: false });
  assert.ok(await bare.page.getByRole("cell", { name: "win for red" }).isVisible());
});
