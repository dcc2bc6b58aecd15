// The user's own words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, sees, visit } from "./helpers.js";
import { leave } from "./studio-helpers.js";

test("a list stays in its dialogue until it has become a book, and a bad one makes none", async (t) => {
  const page = await visit(t, "");
  const words = page.getByLabel("Your own words");
  await press(page, /^From your words/);
  await page.getByLabel("Crossword").click();
  await words.fill("otter: It floats\nmink: It is furry");
  await page.keyboard.press("Escape");
  await page.goto("about:blank");
  await page.goBack();
  await press(page, /^From your words/);
  assert.equal(await words.inputValue(), "otter: It floats\nmink: It is furry");
  await press(page, "Make the sheets");
  await page
    .getByRole("dialog")
    .getByText(/cannot cross/)
    .waitFor();
  await words.fill("otter: It floats\nstoat: It is furry");
  await press(page, "Make the sheets");
  await sees(page, "Ready to print");
  await leave(page);
  await press(page, /^From your words/);
  assert.equal(await words.inputValue(), "");
  assert.equal(await page.locator(".shelf a").count(), 1);
});
