// `npm ci` checks each release against the hash in the lock file, and this checks our copies against the releases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FILES } from "../vendor.js";

test("the chart library is the pinned release, and can stand inside a script element", () => {
  for (const { kept, published } of FILES) {
    const bytes = readFileSync(kept);
    assert.ok(bytes.equals(readFileSync(published)), `${kept} differs from its release: npm run vendor`);
    assert.doesNotMatch(bytes.toString(), /<\/script|<!--/i);
  }
});
