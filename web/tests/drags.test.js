// What a drag writes, and when it moves a zoomed grid instead.

import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, chromiumTest, generate, press, SCREENS, visit } from "./helpers.js";
import { cell, dragMouse, marksShown, scaleOf, slide } from "./player-helpers.js";

const NONOGRAM = generate("--kind nonogram --size 10");
const SIGNS = { Filled: "#", Empty: "x", open: "." };

/** The first rows of the nonogram. */
async function rows(page, count) {
  const labels = await page.locator("[data-slot]").evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  const signs = labels.map((label) => SIGNS[/, (\w+)/.exec(label)[1]]).join("");
  return signs.match(/.{10}/g).slice(0, count);
}

test("a drag puts the chosen mark into open cells, and keeps to its row or column", async (t) => {
  const page = await visit(t, `play/#${NONOGRAM.id}`);
  const at = await scaleOf(page, "[role=grid]", 10);
  const drag = (...points) => dragMouse(page, points.map(at));
  await cell(page, 2).click();
  await drag([2.5, 0.5], [4.5, 0.5]);
  assert.deepEqual(await rows(page, 1), ["..###....."]);
  await press(page, "Empty");
  await drag([0.5, 0.5], [6.5, 0.5]);
  assert.deepEqual(await rows(page, 1), ["xx###xx..."]);
  await press(page, "Filled");
  await drag([5.5, 0.5], [8.5, 0.5]);
  // This one slips into the next row before it gets going.
  await drag([0.5, 1.9], [0.6, 2.2], [3.5, 1.9], [6.5, 2.6]);
  await drag([9.5, 0.5], [9.2, 2.1], [8.4, 3.5]);
  const drawn = ["xx###xx###", "#######..#", ".........#", ".........#"];
  assert.deepEqual(await rows(page, 4), drawn);
  await press(page, "Eraser");
  await drag([1.5, 0.5], [3.5, 0.5]);
  assert.deepEqual(await rows(page, 1), ["x...#xx###"]);
  await press(page, "Undo");
  assert.deepEqual(await rows(page, 4), drawn);
});

test("a drag carries a line on, and a drag of crosses leaves it", async (t) => {
  const page = await visit(t, `play/#${generate("--kind slitherlink --size 5").id}`);
  const at = await scaleOf(page, ".lines", 5);
  const drag = (from, to) => dragMouse(page, [at([from, 1]), at([to, 1])]);
  await drag(1, 2);
  await drag(1, 3);
  await press(page, "No line");
  await drag(0, 4);
  assert.deepEqual(
    await marksShown(page),
    ["No", "One", "One", "No"].map((count, column) => `above r2c${column + 1}, ${count} line`),
  );
});

chromiumTest("a brisk drag down a word finds it", async (t) => {
  const { id, width, words } = generate("--kind word-search --size 9 --level easy");
  const page = await visit(t, `play/#${id}`, SCREENS.phone);
  const at = await scaleOf(page, "[role=grid]", width);
  const { from, to } = words.find(({ from, to }) => from[1] === to[1]);
  await slide(page, [at([from[1] + 0.5, from[0] + 0.5]), at([to[1] + 0.5, to[0] + 0.5])], 0);
  await becomes(async () => (await marksShown(page)).length, 1);
});

chromiumTest("a finger moves a zoomed grid however gently, and draws once it was held", async (t) => {
  const page = await visit(t, `play/#${NONOGRAM.id}`, SCREENS.phone);
  await press(page, "Zoom in");
  await press(page, "Zoom in");
  const scrolled = () => page.locator(".frame").evaluate((frame) => frame.scrollLeft);
  const before = await scrolled();
  const leftwards = [300, 296, 280, 240, 200].map((x) => [x, 300]);
  await slide(page, leftwards, 600);
  await becomes(async () => (await marksShown(page)).length > 1, true);
  assert.equal(await scrolled(), before);
  await press(page, "Undo");
  await slide(page, leftwards, 300);
  assert.deepEqual(await marksShown(page), []);
  await becomes(async () => (await scrolled()) > before, true);
});
