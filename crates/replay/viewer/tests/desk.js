// A scratch folder in which the command is run, and a browser in which its pages are opened.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const BINARY = process.env.FRACAS ?? join(ROOT, "target/debug/fracas");

/** Nobody moves and nothing is random: `a` hits `b` for 10 in tick 0 and each second after it, and wins in tick 270. */
export const DRILL = `
units = { fighter.attack_damage = 10, dummy = {} }
teams.red.units = [{ unit = "fighter", name = "a", at = [10, 16] }]
teams.blue.units = [{ unit = "dummy", name = "b", at = [11, 16] }]
`;

export class Desk {
  folder = mkdtempSync(join(tmpdir(), "fracas-viewer-"));
  /** What no page may do: fail, complain, open a dialog, or ask for anything beyond itself. */
  mishaps = [];

  static async open() {
    const desk = new Desk();
    desk.browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    return desk;
  }

  async close() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
    return name;
  }

  fracas(...words) {
    return execFileSync(BINARY, words, { cwd: this.folder, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
  }

  /** The address of a file's page. */
  view(file, ...flags) {
    this.fracas("view", file, "--no-open", "--output", "page.html", ...flags);
    return pathToFileURL(this.path("page.html")).href;
  }

  async visit(address, options = {}) {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const own = address.split("#")[0];
    page.on("pageerror", (error) => this.mishaps.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.mishaps.push(message.text()));
    page.on("dialog", (dialog) => this.mishaps.push(`a dialog: ${dialog.message()}`));
    page.on("request", (request) => {
      if (![own, "data:"].some((start) => request.url().startsWith(start))) this.mishaps.push(request.url());
    });
    await page.goto(address);
    return page;
  }

  /** Closes the pages, and fails if any has had a mishap. */
  async tidy() {
    const mishaps = this.mishaps.splice(0);
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    this.mishaps.length = 0;
    assert.deepEqual(mishaps, []);
  }
}

/** Waits until an element's text is just this. */
export async function shows(page, selector, text) {
  const holds = ([where, wanted]) => document.querySelector(where)?.textContent === wanted;
  try {
    await page.waitForFunction(holds, [selector, String(text)], { timeout: 20_000 });
  } catch {
    assert.equal(await page.locator(selector).first().textContent(), String(text), selector);
  }
}

/** Follows a link to a tick and a unit, and waits for the frame that shows them. */
export async function goTo(page, tick, unit) {
  const fragment = `#tick=${tick}${unit === undefined ? "" : `&unit=${unit}`}`;
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await new Promise(requestAnimationFrame);
  }, fragment);
  await shows(page, "#tick", tick);
}
