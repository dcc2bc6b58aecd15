// What follows from a choice in the form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { file, puzzles, studio } from "./studio-helpers.js";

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
