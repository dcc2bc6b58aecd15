// A whole word is typed after a tap on its clue.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { press, printedBy, SCREENS, scratch, sees, visit } from "./helpers.js";
import { carried, isInSight, SOLVED } from "./player-helpers.js";

const WORDS = ["sea lion", "walrus", "otter", "Straße", "lobster", "oyster", "sea snail", "turtle", "eel", "sole"];
const SPEC = `edition = 2
title = "Sea"
seed = "site"
play_url = "https://example.org/play/"
[[section]]
kind = "crossword"
words = { ${WORDS.map((word, at) => `"${word}" = "Clue ${at}."`).join(", ")} }`;
writeFileSync(join(scratch, "sea.toml"), SPEC);
const [CROSSWORD] = printedBy("build", "sea.toml");

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`each word is typed whole over the letters that it has, with the grid in sight, on a ${name}`, async (t) => {
    const viewport = { ...screen.viewport, height: 600 };
    const page = await visit(t, `play/#${carried(CROSSWORD)}`, { ...screen, viewport });
    // The second time, every cell is filled.
    for (const { clue } of [...CROSSWORD.words, CROSSWORD.words.at(-1)]) {
      await press(page, new RegExp(clue));
      assert.ok(await isInSight(page, ".frame"));
      assert.ok(!screen.hasTouch || (await isInSight(page, ".keypad")));
      for (const key of WORDS[/\d/.exec(clue)]) {
        // The driver has no key for it.
        if (key === "ß") await page.locator(":focus").dispatchEvent("keydown", { key });
        else await page.keyboard.press(key);
      }
    }
    await sees(page, SOLVED);
  });
}
