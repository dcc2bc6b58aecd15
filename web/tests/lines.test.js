// Kinds whose readers draw lines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, becomes, chromiumTest, generate, press, SCREENS, sees, visit } from "./helpers.js";
import { engine, SOLVED, scaleOf, slide } from "./player-helpers.js";

const LOOP = generate("--kind slitherlink --size 5");
const ISLANDS = generate("--kind bridges --size 7");
const isInside = (row, col) => LOOP.solution[row]?.[col] === "1";
/** In the order of the slots: the dots of each edge, across and down, and whether the loop runs there. */
const EDGES = Array.from({ length: 36 }, (_, dot) => [dot % 6, Math.floor(dot / 6)]).flatMap(([x, y]) => [
  ...(x < 5 ? [{ from: [x, y], to: [x + 1, y], isLine: isInside(y, x) !== isInside(y - 1, x) }] : []),
  ...(y < 5 ? [{ from: [x, y], to: [x, y + 1], isLine: isInside(y, x) !== isInside(y, x - 1) }] : []),
]);
const label = (page, slot) => page.locator(`[data-slot="${slot}"]`).getAttribute("aria-label");

async function open(t, screen) {
  const page = await visit(t, `play/#${LOOP.id}`, SCREENS[screen]);
  const { x, y, width } = await page.locator(".lines").boundingBox();
  return { page, at: ([across, down]) => [x + (across * width) / 5, y + (down * width) / 5] };
}

chromiumTest("a loop is tapped to its end, a little beside each line", async (t) => {
  const { page, at } = await open(t, "phone");
  await assertAccessible(page);
  for (const { from, to } of EDGES.filter((edge) => edge.isLine)) {
    const [x, y] = [0, 1].map((way) => (from[way] + to[way]) / 2);
    await page.touchscreen.tap(...at([x + (x < 3 ? 0.15 : -0.15), y + (y < 3 ? 0.15 : -0.15)]));
  }
  await sees(page, SOLVED);
});

test("the arrow keys reach every edge, and Space draws", async (t) => {
  const { page } = await open(t, "desktop");
  await page.locator('[data-slot="0"]').focus();
  const focused = async () => Number(await page.evaluate(() => document.activeElement.dataset.slot));
  for (const [key, slot] of [
    ["ArrowDown", 1],
    ["ArrowDown", 11],
    ["ArrowUp", 1],
    ["ArrowUp", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(), slot);
  }
  const met = new Set();
  for (const _ of EDGES) {
    met.add(await focused());
    await page.keyboard.press(EDGES[await focused()].isLine ? "Space" : "x");
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(met.size, EDGES.length);
  await sees(page, SOLVED);
});

test("a drag draws as one step, a second erases, and hints lead to a line", async (t) => {
  const { page, at } = await open(t, "desktop");
  const drag = async () => {
    await page.mouse.move(...at([-0.05, -0.05]));
    await page.mouse.down();
    await page.mouse.move(...at([2, 0]), { steps: 3 });
    await page.mouse.move(...at([2, 1]), { steps: 3 });
    await page.mouse.up();
  };
  const drawn = () =>
    page.locator('[aria-label*="One line"]').evaluateAll((all) => all.map((one) => Number(one.dataset.slot)));
  await drag();
  await becomes(drawn, [0, 2, 5]);
  await drag();
  await becomes(drawn, []);
  await press(page, "Undo");
  await becomes(drawn, [0, 2, 5]);
  await page.reload();
  await becomes(drawn, [0, 2, 5]);
  await drag();

  await press(page, "Hint");
  await press(page, "Tell me more");
  await press(page, "Tell me more");
  const slot = await page.locator("button.hinted").first().getAttribute("data-slot");
  await press(page, "Fill it in");
  await becomes(async () => (await label(page, slot)).includes(EDGES[slot].isLine ? "One line" : "No line"), true);
});

test("bridges are dragged one by one, and the first of two is no mistake", async (t) => {
  const { id, width, solution } = ISLANDS;
  const page = await visit(t, `play/#${id}`);
  const box = await page.locator(".lines").boundingBox();
  const at = ([row, col]) => [box.x + ((col + 0.5) * box.width) / width, box.y + ((row + 0.5) * box.width) / width];
  const drag = async ([from, to]) => {
    await page.mouse.move(...at(from));
    await page.mouse.down();
    await page.mouse.move(...at(to), { steps: 4 });
    await page.mouse.up();
  };
  await assertAccessible(page);
  for (const bridge of solution) await drag(bridge);
  await press(page, "Check");
  await sees(page, "All your entries are right.");
  for (const bridge of solution.filter(([, , count]) => count === 2)) await drag(bridge);
  await sees(page, SOLVED);
});

chromiumTest("bridges is played to its end by touch", async (t) => {
  const page = await visit(t, `play/#${ISLANDS.id}`, SCREENS.phone);
  const at = await scaleOf(page, ".lines", ISLANDS.width);
  for (const [from, to, count] of ISLANDS.solution) {
    const ends = [from, to].map(([row, col]) => at([col + 0.5, row + 0.5]));
    for (let drawn = 0; drawn < count; drawn += 1) await slide(page, ends);
  }
  await sees(page, SOLVED);
});

test("bridges is played to its end by keyboard", async (t) => {
  const { slots } = new engine.Table(ISLANDS.id).describe("en");
  const page = await visit(t, `play/#${ISLANDS.id}`);
  await page.locator(".lines").waitFor();
  for (const _ of slots) await page.keyboard.press("ArrowLeft");
  for (const _ of slots) {
    const { ends } = slots[await page.evaluate(() => document.activeElement.dataset.slot)];
    const islands = String(ends.map(([x, y]) => [y - 0.5, x - 0.5]));
    const count = ISLANDS.solution.find(([from, to]) => String([from, to]) === islands)?.[2] ?? 0;
    await page.keyboard.type(" ".repeat(count));
    await page.keyboard.press("ArrowRight");
  }
  await sees(page, SOLVED);
});
