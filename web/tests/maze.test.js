import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, becomes, chromiumTest, generate, press, SCREENS, sees, visit } from "./helpers.js";
import { engine, isInSight, SOLVED, scaleOf, slide } from "./player-helpers.js";

const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/** With the middles of the rooms from the start to the finish, and of one beside that way. */
function maze(style) {
  const { id, solution } = generate(`--kind maze --size 8 --style ${style}`);
  const table = new engine.Table(id);
  const { start, slots, width, height } = table.describe("en");
  const answer = table.answer();
  const beyond = (room, value) =>
    slots
      .filter(({ ends }, slot) => answer[slot] === value && ends.map(String).includes(String(room)))
      .map(({ ends }) => ends.find((end) => String(end) !== String(room)));
  const way = [start];
  while (way.length < solution.length) way.push(beyond(way.at(-1), 1).find((to) => String(to) !== String(way.at(-2))));
  const fork = way.findIndex((room) => beyond(room, 0).length > 0);
  return { id, width, height, way, astray: [...way.slice(0, fork + 1), beyond(way[fork], 0)[0]] };
}

async function isAt(page, { width, height }, [x, y]) {
  const [left, top] = await page.locator(".head").evaluate(({ style }) => [style.left, style.top].map(parseFloat));
  return Math.hypot((left * width) / 100 - x, (top * height) / 100 - y) < 0.1;
}

for (const style of ["square", "hexagon", "circle"]) {
  const puzzle = maze(style);
  const { id, width, height, way, astray } = puzzle;

  chromiumTest(`a ${style} maze is traced to its end by touch, and no wall is crossed`, async (t) => {
    const page = await visit(t, `play/#${id}`, SCREENS.phone);
    const at = await scaleOf(page, ".trace", width, height);
    await slide(page, [way[0], way.at(-1)].map(at), 0);
    await press(page, "Check");
    await page.locator(".message.notice").waitFor();
    assert.ok(!(await isAt(page, puzzle, way.at(-1))));
    await page.touchscreen.tap(...(await scaleOf(page, ".trace", width, height))(way[0]));
    await slide(page, astray.map(await scaleOf(page, ".trace", width, height)), 0);
    await press(page, "Check");
    await sees(page, "leads to a dead end");
    await assertAccessible(page);
    await slide(
      page,
      [astray.at(-1), ...way.slice(astray.length - 2)].map(await scaleOf(page, ".trace", width, height)),
      0,
    );
    await sees(page, SOLVED);
  });

  test(`a ${style} maze is steered to its end by keyboard, and its zoomed grid follows the dot`, async (t) => {
    const page = await visit(t, `play/#${id}`);
    await press(page, "Zoom in");
    await press(page, "Zoom in");
    await page.locator("h1").focus();
    for (const [step, to] of way.slice(1).entries()) {
      const along = ([, [right, down]]) => right * (to[0] - way[step][0]) + down * (to[1] - way[step][1]);
      const [[arrow]] = Object.entries(ARROWS).sort((one, other) => along(other) - along(one));
      await page.keyboard.press(arrow);
      for (let tries = 0; tries < 4 && !(await isAt(page, puzzle, to)); tries += 1) await page.keyboard.press("Space");
      assert.ok(await isAt(page, puzzle, to), `step ${step}`);
      assert.ok(await isInSight(page, ".head", ".frame"), `step ${step}`);
    }
    await sees(page, SOLVED);
    await page.reload();
    await press(page, "Undo");
    await becomes(() => isAt(page, puzzle, way.at(-1)), false);
  });
}
