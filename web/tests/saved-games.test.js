// Games as a release saved them, while they were played in it. Never change a file in saved-games/: add one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { becomes, project, site, visit } from "./helpers.js";
import { marksShown } from "./player-helpers.js";

const FOLDER = project("web/tests/saved-games");
/** `shown` is what that release showed: on opening, after a redo, and then after each undo. */
const GAMES = readdirSync(FOLDER).map((name) => JSON.parse(readFileSync(join(FOLDER, name))));

test("a released game of each input opens with its marks, and is redone and undone", async (t) => {
  assert.ok(GAMES.length >= 9);
  const page = await visit(t, "licences.txt");
  await page.evaluate((games) => games.map(({ key, record }) => localStorage.setItem(key, record)), GAMES);
  for (const { id, shown } of GAMES) {
    await page.evaluate(() => document.querySelector("title")?.remove());
    await page.goto(`${site.url}play/#${id}`);
    for (const [step, marks] of shown.entries()) {
      if (step > 0) await page.keyboard.press(step === 1 ? "Control+Shift+z" : "Control+z");
      await becomes(() => marksShown(page), marks);
      // The keys are heard from the moment that the title is set.
      await page.waitForFunction(() => !["", "thermobook"].includes(document.title));
    }
    assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  }
});
