import { readFileSync } from "node:fs";
import * as engine from "../generated/player.js";
import { catalogues } from "../src/player/catalogues.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url));
/** The files that the engine has asked for. */
export const asked = [];
const shippedFile = (path) => read(`../../${asked[asked.push(path) - 1]}`);
Object.assign(globalThis, { catalogues, shippedFile });
engine.initSync({ module: read("../generated/player_bg.wasm") });

export { engine };
export const SOLVED = "Solved. Well done!";
export const cell = (page, at) => page.locator(`[data-slot="${at}"]`);
export const holds = async (page, at) => (await cell(page, at).getAttribute("aria-label")).replace(/^\w+, |;.*/g, "");
export const focusOn = (page, at) => page.evaluate((at) => document.querySelector(`[data-slot="${at}"]`).focus(), at);

/** Links as they were printed, with their kinds and solutions. */
export const LINKS = String(read("../../tests/links/version-1.jsonl")).trim().split("\n").map(JSON.parse);
export const carried = ({ link }) => link.split("#")[1];

export async function tapOn(page, selector, nth = 0) {
  const middle = ([selector, nth]) => {
    const target = document.querySelectorAll(selector)[nth];
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  await page.touchscreen.tap(...(await page.evaluate(middle, [selector, nth])));
}

/** From cells across and down to pixels. */
export async function scaleOf(page, selector, columns, rows = columns) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return ([across, down]) => [x + (across * width) / columns, y + (down * height) / rows];
}

/** A finger lands, rests for some milliseconds and moves. The events bring their times, so a slow machine changes nothing. */
export async function slide(page, [first, ...points], rest = 200) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const send = (type, after, ...touches) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp: (start + after) / 1000,
      touchPoints: touches.map(([x, y]) => ({ x, y })),
    });
  await send("touchStart", 0, first);
  for (const [at, point] of points.entries()) await send("touchMove", rest + at, point);
  await send("touchEnd", rest + points.length + 100);
  await session.detach();
}

/** What a reader sees of a game: each mark by its place, the words that are struck, and the dot of a maze. */
export function marksShown(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const labels = all(".figure :is(table:not(.seek), .lines) [data-slot]").map((slot) => slot.ariaLabel.split(";")[0]);
    return [
      ...labels.filter((label) => !/, (open|printed)$/.test(label)),
      ...all(".side .listing s").map((word) => `struck: ${word.textContent}`),
      ...all(".trace .head").map(
        ({ style }) => `dot: ${[style.left, style.top].map((at) => parseFloat(at).toFixed(1))}`,
      ),
    ];
  });
}

export async function dragMouse(page, [first, ...points]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of points) await page.mouse.move(...point, { steps: 3 });
  await page.mouse.up();
}

/** Whether all of it is on the screen, or within the element `around`. */
export async function isInSight(page, selector, around) {
  const inner = await page.locator(selector).boundingBox();
  const outer = around ? await page.locator(around).boundingBox() : { x: 0, y: 0, ...page.viewportSize() };
  const fits = (at, size) => inner[at] >= outer[at] - 1 && inner[at] + inner[size] <= outer[at] + outer[size] + 1;
  return fits("x", "width") && fits("y", "height");
}
