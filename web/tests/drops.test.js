// Files that are dropped on a book.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, project, sees, thermobook, visit } from "./helpers.js";
import { drop, field, file, open, puzzles, studio, tab } from "./studio-helpers.js";

const SMALL = 'title = "Small"\nedition = 2\n\n[[section]]\ncount = 1\nsize = 5\n';
const LINES = String(thermobook(..."generate --kind sudoku --seed drops --count 9 --format line".split(" ")))
  .trim()
  .split("\n");
const table = (...places) => `title,puzzle\n${places.map((at) => `P${at},${LINES[at]}`).join("\n")}`;
const dropOn = (page, name, bytes) => drop(page, page.locator(".desk"), name, bytes);
const titles = async (page) => (await puzzles(page)).flatMap(({ title }) => title ?? []).join(" ");
const holds = (page, count) => sees(page, `Ready to print: ${count} verified puzzles`);

test("a corrected copy is told by its puzzles, and never by its name", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  for (const [name, text, count] of [
    ["final.csv", table(0, 1, 2), 4],
    ["final (1).csv", table(3), 5],
    ["final-v2.csv", table(4), 6],
    ["final.csv", table(5), 7],
  ]) {
    await dropOn(page, name, text);
    await holds(page, count);
  }
  await dropOn(page, "typo.csv", table(6).replace(/(P6,.*?)[.0]/, "$1"));
  await sees(page, "There is a mistake");
  await dropOn(page, "mended.csv", table(6));
  await holds(page, 8);
  await dropOn(page, "other.csv", table(0, 2, 7, 8));
  await sees(page, "other.csv has taken the place of final.csv. Puzzles that have left the book with it: 1.");
  assert.equal(await titles(page), "P0 P2 P7 P8 P3 P4 P5 P6");
});

const OWN = `${SMALL}\n[[section]]\nfile = "puzzles.csv"\n`;

test("the next volume waits for new puzzles, and the one before keeps its own", async (t) => {
  const page = await studio(t, file("book.toml", OWN), file("puzzles.csv", table(0, 1)));
  await press(page, "Start the next volume");
  await page.getByText("volume-1.toml").first().waitFor({ state: "attached" });
  await sees(page, "waiting for something to be filled in");
  assert.equal(await page.getByRole("dialog").count(), 0);
  await dropOn(page, "puzzles.csv", table(2, 3));
  await holds(page, 3);
  assert.equal(await titles(page), "P2 P3");
  await dropOn(page, "again.csv", table(1));
  await sees(page, "repeats a puzzle in volume-1.toml");
});

test("a file that two volumes read can be replaced or removed", async (t) => {
  const second = file("book.toml", `avoid = "volume-1.toml"\n${OWN}`);
  const page = await visit(t, "");
  await open(page, second, file("volume-1.toml", OWN), file("puzzles.csv", table(0, 1)));
  await sees(page, "repeats a puzzle in volume-1.toml");
  await dropOn(page, "puzzles.csv", table(2, 3));
  await holds(page, 3);
  await press(page, "Undo");
  await dropOn(page, "new.csv", table(2, 3, 4));
  await holds(page, 4);
  await tab(page, "Files");
  await press(page, "Remove puzzles.csv");
  await sees(page, "With its own puzzles.csv");
  assert.equal(await titles(page), "P2 P3 P4");
});

const PICTURE = readFileSync(project("books/imprint/logo.svg"));

test("a picture joins the book, and the section that it is dropped on keeps its puzzles", async (t) => {
  const mixed = 'kind = ["nonogram", "maze"]\nlevel = ["easy", "medium"]\nsize = 10\ncount = 4';
  const page = await studio(t, file("book.toml", SMALL.replace("[[section]]", `[[section]]\n${mixed}\n[[section]]`)));
  const before = (await puzzles(page)).map(({ id }) => id);
  await dropOn(page, "Rätsel.svg", PICTURE);
  await sees(page, "Section 1 keeps its puzzles");
  const after = await puzzles(page);
  assert.deepEqual(
    after.map(({ id }) => id),
    before.toSpliced(4, 0, null),
  );
  assert.equal(after[4].name, "Rätsel");
});

test("a picture that the book has can be chosen at a section, and given another caption", async (t) => {
  const page = await studio(t, file("book.toml", SMALL.replace("size = 5", 'kind = "nonogram"')));
  await field(page, "section-0").click();
  await dropOn(page, "IMG_2041.svg", PICTURE);
  await sees(page, "IMG_2041.svg");
  await tab(page, "Puzzles");
  await field(page, "section-0").click();
  await page.getByLabel("Use a file: Pictures").selectOption("IMG_2041.svg");
  await dropOn(page, "IMG_2041.svg", PICTURE);
  await page.getByLabel("Caption").fill("A");
  await page.getByLabel("Caption").pressSequentially(" fox, at last!");
  assert.deepEqual(
    (await puzzles(page)).map(({ name }) => name),
    ["A fox, at last!"],
  );
  await tab(page, "Files");
  assert.deepEqual(await page.locator("#panel .file").allInnerTexts(), ["A fox, at last!.svg"]);
});

test("a picture in another format is used if the browser can read it", async (t) => {
  const page = await visit(t, "");
  const webp = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 90, height: 90 });
    for (const [x, y, width, height] of [
      [10, 10, 25, 70],
      [10, 55, 70, 25],
    ])
      canvas.getContext("2d").fillRect(x, y, width, height);
    return canvas.toDataURL("image/webp").split(",")[1];
  });
  await drop(page, page.locator(".start"), "photo.heic", "not a picture");
  await sees(page, "cannot read the picture photo.heic");
  await drop(page, page.locator(".start"), "Angle.webp", Buffer.from(webp, "base64"));
  assert.equal((await puzzles(page))[0].name, "Angle");
});
