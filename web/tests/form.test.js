// What follows from a choice in the form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, sees, site, visit } from "./helpers.js";
import { field, file, puzzles, specText, studio, tab } from "./studio-helpers.js";

test("each chosen topic meets each level, and a stored list is left as it is", async (t) => {
  const section = 'kind = "word-search"\nsize = 8\ncount = 9\nlevel = ["easy", "medium", "hard"]';
  const topics = 'topic = ["birds", "space", "garden"]';
  const page = await studio(t, file("book.toml", `edition = 2\n[[section]]\n${section}\n${topics}\n`));
  const pairs = async () => new Set((await puzzles(page)).map(({ topic, level }) => `${topic} ${level}`)).size;
  assert.equal(await pairs(), 3);
  await page.getByText(/^Birds, /).click();
  for (const _ of ["off", "on"]) await page.getByLabel(/^Birds/).click();
  assert.equal(await pairs(), 9);
  for (const _ of ["off", "on"]) await page.getByLabel("Hard", { exact: true }).click();
  assert.equal(await pairs(), 9);
});

test("a click on another kind changes a starter's section, whose titles follow the kind and the language", async (t) => {
  const page = await visit(t, "");
  await press(page, /A book for a shop/);
  const title = () => field(page, "section-0-title").inputValue();
  const kinds = () => field(page, "section-0-kind").locator("label:has(:checked)").allInnerTexts();
  await page.getByLabel("Maze", { exact: true }).click();
  assert.deepEqual([await kinds(), await title()], [["Maze"], "Mazes"]);
  await page.getByLabel("Several kinds").click();
  await page.getByLabel("Sudoku", { exact: true }).click();
  assert.deepEqual([await kinds(), await title()], [["Sudoku", "Maze"], "Mazes, Sudoku"]);
  await tab(page, "Look");
  await page.getByLabel("Language of the book").selectOption("de");
  const titles = (await specText(page)).match(/^(sub)?title = .*/gm).join("\n");
  assert.match(titles, /Mein Rätselbuch.*Wörter, Zahlen.*Labyrinthe, Sudoku/s);
  assert.doesNotMatch(titles, /Word|Maze|Bridges|Thermometers|Pictures/);
});

test("what has not been typed yet is no mistake", async (t) => {
  const page = await studio(t, file("book.toml", "[[section]]\ncount = 1\n"));
  await tab(page, "Words");
  await press(page, "Add a page");
  assert.equal((await puzzles(page)).length, 1);
  await field(page, "page-0-text").pressSequentially("Hello");
  assert.match(await specText(page), /About the author.*"Hello"/s);
  await tab(page, "Puzzles");
  for (const source of ["My own", "By their IDs"]) {
    await page.getByLabel(source).click();
    await page.locator(".remarks .notice").waitFor();
    await sees(page, "waiting for something to be filled in");
    assert.equal(await page.locator(".bad, .faulty, .dot").count(), 0);
  }
});

test("printing on one side waits under a bound template, and a round maze under a shape", async (t) => {
  const section = 'kind = "maze"\ncount = 3\nsize = 20\nstyle = ["square", "hexagon", "circle"]';
  const page = await studio(t, file("book.toml", `edition = 2\none_sided = true\n[[section]]\n${section}\n`));
  const tilings = async () => new Set((await puzzles(page)).map(({ tiling }) => tiling)).size;
  site.setDown(true);
  t.after(() => site.setDown(false));
  await page.getByText("Built-in pictures").click();
  await sees(page, "could not be loaded");
  site.setDown(false);
  await press(page, "Try again");
  await page.getByLabel("Heart", { exact: true }).click();
  await sees(page, "back once there is none: Circle");
  assert.equal(await tilings(), 2);
  await page.getByLabel("Heart", { exact: true }).click();
  assert.equal(await tilings(), 3);

  await tab(page, "Look");
  for (const [template, isOneSided] of Object.entries({
    "large-print-home": true,
    kdp: false,
    lulu: false,
    home: true,
  })) {
    await page.getByLabel("Made for").selectOption(template);
    assert.equal(await field(page, "one_sided").isChecked(), isOneSided, template);
  }
});
