// The site loses no work, and says only what is true.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { becomes, generate, press, project, sees, site, thermobook, visit } from "./helpers.js";
import { checked, download, drop, field, file, specText, studio, tab } from "./studio-helpers.js";

const SMALL = '# Above\ntitle = "Small"  # beside\n# Of the seed\nseed = "s"\n\n[[section]]\ncount = 4\nsize = 6\n';
const LINES = String(thermobook(..."generate --kind sudoku --seed truth --count 4 --format line".split(" ")))
  .trim()
  .split("\n");

test("pasted puzzles outlast another source, another tab of the form, a move and a reload", async (t) => {
  const page = await studio(t, file("small.toml", `${SMALL}\n[[section]]\ncount = 1\n`));
  await page.getByLabel("My own").click();
  await field(page, "section-0-puzzle-0-grid").fill(LINES[0]);
  await page.getByLabel("New puzzles").click();
  await press(page, "Move Section 1 down");
  await tab(page, "Look");
  await page.reload();
  await field(page, "section-1").click();
  assert.equal(await field(page, "section-1-count").inputValue(), "4");
  await page.getByLabel("My own").click();
  assert.equal(await field(page, "section-1-puzzle-0-grid").inputValue(), LINES[0]);
});

test("a book that another tab deletes keeps its pictures, and is shelved again only when asked", async (t) => {
  const logo = readFileSync(project("web/icon.svg"));
  const page = await studio(t, file("small.toml", `logo = "logo.svg"\n${SMALL}`), file("logo.svg", logo));
  await page.reload();
  await checked(page);
  const other = await page.context().newPage();
  await other.goto(site.url);
  await press(other, "Delete Small");
  await press(other, "Delete it");
  await other.locator(".shelf").waitFor({ state: "detached" });
  await sees(page, "deleted or replaced in another tab");
  await field(page, "title").fill("Smaller");
  const zip = unzipSync((await download(page, "Everything")).bytes);
  assert.ok(logo.equals(zip["logo.svg"]));
  await sees(page, "deleted or replaced in another tab");
  assert.equal(await other.locator(".shelf").count(), 0);

  await press(page, "Keep this book after all");
  await other.getByRole("link", { name: /Smaller/ }).click();
  await sees(other, "Ready to print");
  assert.ok(logo.equals(unzipSync((await download(other, "Everything")).bytes)["logo.svg"]));
});

test("a file that is handed out points to no page that it lacks", async (t) => {
  const page = await visit(t, "");
  await press(page, /This week/);
  const words = async (label) =>
    String(execFileSync("pdftotext", ["-", "-"], { input: (await download(page, label)).bytes }));
  assert.match(await words(), /Answer (on page|p\.) \d/);
  for (const label of ["Without the key", "The key"]) {
    const text = await words(label);
    assert.match(text, /T1-/);
    assert.doesNotMatch(text, /(page|p\.) \d/);
  }
});

test("a dropped file of puzzles joins the book, and a corrected copy takes its place", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  const table = (lines) => `title,puzzle\n${lines.map((line, at) => `Number ${at},${line}`).join("\n")}`;
  await drop(page, page.locator(".desk"), "mine.csv", table(LINES.slice(0, 2)));
  await sees(page, "Ready to print: 6 verified puzzles");
  await drop(page, page.locator(".desk"), "mine.csv", table(LINES.slice(0, 3)));
  await sees(page, "Ready to print: 7 verified puzzles");
  await drop(page, page.locator(".desk"), "final.csv", table(LINES));
  await sees(page, "Ready to print: 8 verified puzzles");
});

test("a fault in a sheet is shown at its own puzzle", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  const grids = LINES.with(3, `55${LINES[3].slice(2)}`).map((line) => [...line]);
  const blocks = grids.flatMap((cells) => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((row) => cells.slice(9 * row, 9 * row + 9)));
  for (const [rows, line] of [
    [grids, 4],
    [blocks, 28],
  ]) {
    await drop(page, page.locator(".desk"), "cells.csv", rows.map((row) => row.join(",")).join("\n"));
    await page
      .locator(".status")
      .getByText(new RegExp(`line ${line}\\b`, "i"))
      .waitFor();
  }
});

test("a field that is emptied and typed again keeps its place and its comments", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  for (const path of ["title", "section-0-count"]) await field(page, path).fill("");
  await field(page, "seed").fill("t");
  await field(page, "title").fill("Small");
  await field(page, "section-0-count").fill("4");
  assert.equal(await specText(page), SMALL.replace('"s"', '"t"'));
});

test("nothing changes the entries under the answer, and a pencil mark erases no digit", async (t) => {
  const { id } = generate("--kind sudoku --size 4");
  const page = await visit(t, `play/#${id}`);
  const stored = () => page.evaluate((id) => JSON.parse(localStorage.getItem(`thermobook.play.${id}`))?.entries, id);
  const cell = page.locator('[data-slot][aria-label*=", open"]').first();
  const at = Number(await cell.getAttribute("data-slot"));
  await cell.click();
  await press(page, "2");
  await becomes(stored, [[at, 2]]);

  await press(page, "Pencil");
  await press(page, "3");
  await sees(page, "Erase it to make pencil marks");
  await press(page, "Pencil");
  await press(page, "Answer");
  await press(page, "Show it");
  await sees(page, "This is the answer");
  assert.ok(await page.getByRole("button", { name: "3", exact: true }).isDisabled());
  await page.locator(`[data-slot="${at}"]`).click();
  for (const key of ["3", "Backspace", "Control+z"]) await page.keyboard.press(key);
  await press(page, "Hide it");
  assert.deepEqual(await stored(), [[at, 2]]);
});
