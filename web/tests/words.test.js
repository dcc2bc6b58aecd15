// Kinds of words, and links that carry their puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, becomes, chromiumTest, generate, press, SCREENS, sees, site, visit } from "./helpers.js";
import { carried, cell, engine, focusOn, holds, LINKS, SOLVED, scaleOf, slide, tapOn } from "./player-helpers.js";

const SEARCH = generate("--kind word-search --size 9 --level hard");
const CROSSWORD = LINKS.find(({ kind }) => kind === "crossword");
const slotOf = ([row, col]) => row * SEARCH.width + col;
const struck = (page) => page.locator(".side .listing s").count();

chromiumTest("word-search is played to its end by touch, and says what is no word", async (t) => {
  const page = await visit(t, `play/#${SEARCH.id}`, SCREENS.phone);
  const at = await scaleOf(page, "[role=grid]", SEARCH.width);
  const middle = ([row, col]) => at([col + 0.5, row + 0.5]);
  const [tapped, ...dragged] = SEARCH.words;
  for (const [count, { from, to }] of dragged.entries()) {
    await slide(page, (count % 2 ? [from, to] : [to, from]).map(middle));
  }
  await becomes(() => struck(page), dragged.length);
  await assertAccessible(page);
  await slide(page, [at([0.5, 0.5]), at([1.5, 0.5])]);
  await sees(page, "That is none of the words.");
  await press(page, "Check");
  await sees(page, `Words found: ${dragged.length} of ${SEARCH.words.length}.`);
  for (const end of [tapped.from, tapped.to]) await tapOn(page, `[data-slot="${slotOf(end)}"]`);
  await sees(page, SOLVED);
});

test("word-search is played to its end by keyboard, and is kept and undone", async (t) => {
  const page = await visit(t, `play/#${SEARCH.id}`);
  await page.getByRole("grid").waitFor();
  for (const { from, to } of SEARCH.words) {
    await focusOn(page, slotOf(from));
    await page.keyboard.press("Space");
    for (const [way, less, more] of [
      [0, "ArrowUp", "ArrowDown"],
      [1, "ArrowLeft", "ArrowRight"],
    ]) {
      const far = to[way] - from[way];
      for (let step = 0; step < Math.abs(far); step += 1) await page.keyboard.press(far < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
  }
  await sees(page, SOLVED);
  await page.reload();
  await press(page, "Undo");
  await becomes(() => struck(page), SEARCH.words.length - 1);
});

for (const [kind, puzzle] of [
  ["word-fit", generate("--kind word-fit --size 9")],
  ["crossword", { id: carried(CROSSWORD), solution: CROSSWORD.solution }],
]) {
  const letters = [...puzzle.solution.join("")];
  const play = async (t, screen, enter) => {
    const page = await visit(t, `play/#${puzzle.id}`, SCREENS[screen]);
    await page
      .locator(".clue")
      .getByText(/letters|Down|Across/)
      .waitFor();
    const cells = letters.flatMap((letter, at) => (letter === "#" ? [] : at));
    for (const at of cells.slice(1)) await enter(page, at);
    await press(page, "Check");
    await sees(page, "All your entries are right.");
    await assertAccessible(page);
    await enter(page, cells[0]);
    await sees(page, SOLVED);
  };
  test(`${kind} is played to its end by keyboard`, (t) =>
    play(t, "desktop", async (page, at) => {
      await focusOn(page, at);
      await page.keyboard.type(letters[at].toLowerCase());
    }));
  chromiumTest(`${kind} is played to its end by touch`, (t) =>
    play(t, "phone", async (page, at) => {
      await tapOn(page, `[data-slot="${at}"]`);
      await tapOn(page, ".keypad button", letters[at].charCodeAt(0) - "A".charCodeAt(0));
    }),
  );
}

test("a clue leads to its word, which is typed in one go", async (t) => {
  const page = await visit(t, `play/#${carried(CROSSWORD)}`);
  await press(page, /It floats on its <back>/);
  await page.keyboard.type("ottez");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("r");
  const word = await page.locator("td.in-word").evaluateAll((all) => all.map((one) => one.dataset.slot));
  assert.deepEqual(await Promise.all(word.map((at) => holds(page, at))), [..."OTTER"]);
  await becomes(() => struck(page), 1);
});

test("every link of version 1 is played with its solution", () => {
  assert.equal(new Set(LINKS.map(({ kind }) => kind)).size, 27);
  for (const link of LINKS) {
    const table = new engine.Table(carried(link));
    const { slots } = table.describe("en");
    const entries = [...table.answer()].flatMap((value, at) => (slots[at]?.printed === null ? [[at, value]] : []));
    assert.ok(table.draw({ entries }).isSolved && !table.draw({ entries: [] }).isSolved, link.kind);
    table.free();
  }
});

test("a link's words stay text, its game is kept, and a damaged one is refused", async (t) => {
  const link = carried(LINKS[0]);
  const page = await visit(t, `play/#${link.toLowerCase()}.`, SCREENS.phone);
  await sees(page, "<b>Tiny</b> & “true” · Example Press");
  assert.equal(page.url(), `${site.url}play/#${link}`);
  await cell(page, 0).press("1");
  await press(page, "Hint");
  await sees(page, "Hint 1 of 3");
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByRole("link", { name: "<b>Tiny</b>" }).click();
  await becomes(() => holds(page, 0), "1");
  assert.equal(await page.locator("main b").count(), 0);
  for (const [text, said] of [
    [link.slice(0, -9), "damaged or cut short"],
    [link.replace("1", "2"), "needs a newer player"],
  ]) {
    await page.goto(`${site.url}play/#${text}`);
    await sees(page, said);
  }
  await assertAccessible(page);
});

test("the player fetches only the reader's language, and the pack that an ID names", async (t) => {
  const fetchedFor = async (id) => {
    site.asked.length = 0;
    await (await visit(t, `play/#${id}`, { locale: "fr" })).getByRole("grid").waitFor();
    return [...new Set(site.asked.flatMap((path) => /(fonts|languages\/\w+|material\/\w+)\//.exec(path)?.[1] ?? []))];
  };
  assert.deepEqual(await fetchedFor("T1-0808CE-2YD4SK3NY"), ["languages/fr"]);
  assert.deepEqual(await fetchedFor(SEARCH.id), ["languages/fr", "material/en"]);
});
