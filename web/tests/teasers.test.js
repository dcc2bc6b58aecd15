// Dense grids and brain games, in the player and in the studio.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, becomes, chromiumTest, generate, press, SCREENS, sees, visit } from "./helpers.js";
import { engine, focusOn, holds, isInSight, SOLVED, tapOn } from "./player-helpers.js";
import { download, leave } from "./studio-helpers.js";

const manifest = async (page) => JSON.parse((await download(page, "The manifest")).bytes);

/** The open slots that the answer fills, each with its value. */
function answerOf(id) {
  const table = new engine.Table(engine.readId(id));
  const { slots } = table.describe("en");
  return [...table.answer()].flatMap((value, at) => (slots[at]?.printed === null && value > 0 ? [[at, value]] : []));
}

const WAYS = {
  keyboard: {
    run: test,
    screen: SCREENS.desktop,
    async enter(page, at, value) {
      await focusOn(page, at);
      await page.keyboard.press(value === 1 ? "Space" : String.fromCodePoint(value));
    },
  },
  touch: {
    run: chromiumTest,
    screen: SCREENS.phone,
    async enter(page, at, value) {
      await tapOn(page, `[data-slot="${at}"]`);
      if (value !== 1) await tapOn(page, ".keypad button", value - "A".charCodeAt(0));
    },
  },
};

for (const [recipe, isTied] of [
  ["arrowword --size 7", false],
  ["codeword --size 11", true],
  ["scramble --size 4", false],
  ["cryptogram", true],
  ["logic-grid --size 3x3", false],
]) {
  const { id } = generate(`--kind ${recipe}`);
  for (const [way, { run, screen, enter }] of Object.entries(WAYS)) {
    run(`${recipe} is played to its end by ${way}`, async (t) => {
      const page = await visit(t, `play/#${id}`, screen);
      await page.getByRole("grid").waitFor();
      await assertAccessible(page);
      // A letter in code goes into all its cells, so each is typed once.
      const entries = answerOf(id).filter(
        ([, value], at, all) => !isTied || all.findIndex((other) => other[1] === value) === at,
      );
      for (const [at, value] of entries) await enter(page, at, value);
      await sees(page, SOLVED);
    });
  }
}

chromiumTest("on a phone a crossword keeps its clue above the letters, and gives a letter or a word", async (t) => {
  const { id, words, width } = generate("--kind crossword");
  const { from, letters } = words.findLast(({ from, to }) => from[0] === to[0]);
  const first = from[0] * width + from[1];
  const page = await visit(t, `play/#${id}`, SCREENS.phone);
  await page.getByRole("grid").waitFor();
  await tapOn(page, `[data-slot="${first}"]`);
  assert.ok((await isInSight(page, ".clue")) && (await isInSight(page, ".keypad")));
  await press(page, "Show letter");
  await becomes(() => holds(page, first), letters[0]);
  await press(page, "Show word");
  await becomes(() => holds(page, first + letters.length - 1), letters.at(-1));
});

test("today's crossword is one tap from the player's first page", async (t) => {
  const page = await visit(t, "play/");
  await press(page, "Show today’s crosswords and brain games");
  await page.getByRole("link", { name: /^Crossword/ }).click();
  await page.locator(".clue").getByText("Across").waitFor();
});

test("a teacher gets a scramble, cryptograms and logic grids from the first page", async (t) => {
  const page = await visit(t, "");
  for (const [kind, typed, texts] of [
    ["Scramble", "puppy, otter", ({ words }) => words.map(({ text }) => text)],
    ["Cryptogram", "Every garden needs a patient friend, and a watering can.", ({ text }) => [text]],
  ]) {
    await press(page, /^From your words/);
    await page.getByLabel(kind).click();
    await page.getByLabel("Your own words").fill(typed);
    await press(page, "Make the sheets");
    const found = (await manifest(page)).puzzles.flatMap(texts);
    assert.ok(found.length > 0 && found.every((text) => typed.includes(text)), kind);
    await leave(page);
  }
  await press(page, /^Logic grids/);
  assert.equal(new Set((await manifest(page)).puzzles.map(({ story }) => story)).size, 9);
});
