// `npm run bench` measures the built site. docs/performance.md has the figures. With SIZES=1 it times nothing.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { commandLine, DIST, launch, serve } from "./browser.ts";
import { ROOT } from "./cargo.ts";
import { languages } from "./shipped.ts";

const RUNS = 5;
const YEAR = join(ROOT, "books", "year.toml");
/** Any specs that are named after `--` are retitled too. */
const RETITLED = [YEAR, ...process.argv.slice(2).map((path) => resolve(path))];
const KINDS = `thermometers thermo-sudoku sudoku diagonal jigsaw killer samurai futoshiki calcudoku kakuro slitherlink
  skyscrapers suguru binary star-battle bridges nonogram word-search word-fit maze
  arrowword codeword scramble cryptogram logic-grid`.split(/\s+/);
const OPEN = "input[type=file]:not([accept])";
/** A Tuesday, whose nonogram needs the pictures. */
const HEAVIEST_DAY = new Date(2027, 0, 5, 12);
const SLOWER = 4;
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

const program = commandLine();
const site = await serve(true);
const browser = await launch();

async function median(measure: (run: number) => Promise<number>): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    times.push(await measure(run));
  }
  return Math.round(times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN);
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function row(what: string, value: string, goal: string): void {
  console.log(`| ${what} | ${value} | ${goal} |`);
}

function gzipped(name: string): number {
  const file = readdirSync(join(DIST, "assets")).find((file) => file.startsWith(name) && file.endsWith(".wasm"));
  return gzipSync(readFileSync(join(DIST, "assets", file ?? name))).length;
}

/** All that a first visit fetches until it `isThere`, with what is then kept for use offline. */
async function firstVisit(path: string, locale: string, isThere: (page: Page) => Promise<void>): Promise<string> {
  site.asked.length = 0;
  const page = await browser.newPage({ locale });
  await page.clock.setFixedTime(HEAVIEST_DAY);
  await page.goto(site.url + path);
  await isThere(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(3000);
  await page.close();
  const bytes = [...new Set(site.asked)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return `${Math.round(bytes / 1e3)} kB`;
}

function idsOf(recipe: string): string[] {
  const edition = recipe.includes("--edition") ? "" : "--edition 2";
  const flags = `generate --seed bench ${edition} --count ${RUNS} --format json --kind ${recipe}`.split(/ +/);
  const lines = execFileSync(program, flags, { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => JSON.parse(line).id);
}

/**
 * From an empty cache to a grid that takes entries. Chromium slows only the page and not its worker,
 * so the time from the engine's arrival to the puzzle is counted four times.
 */
async function playable(id: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await page.addInitScript(() => {
    const made = Worker;
    globalThis.Worker = class extends made {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener("message", () => performance.mark("answered"));
      }
    };
    new MutationObserver(() => document.querySelector(".figure") && performance.mark("playable")).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await page.goto(`${site.url}play/#${id}`);
  await page.locator(".figure").waitFor();
  const shown = await page.evaluate(() => ({
    origin: performance.timeOrigin,
    playable: performance.getEntriesByName("playable")[0]?.startTime ?? Number.NaN,
    answered: performance.getEntriesByName("answered")[2]?.startTime ?? Number.NaN,
  }));
  const arrived = await page.workers()[0]?.evaluate(() => {
    const fetched = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const engine = fetched.find(({ name }) => name.includes("player_bg"));
    return { at: performance.timeOrigin + (engine?.responseEnd ?? Number.NaN), took: engine?.duration ?? 0 };
  });
  await page.close();
  if (!arrived || arrived.took < (1000 * gzipped("player_bg")) / LINE.downloadThroughput) {
    throw new Error("the worker's download was not slowed");
  }
  return shown.playable + (SLOWER - 1) * (shown.origin + shown.answered - arrived.at);
}

async function rested(page: Page): Promise<void> {
  await page.locator(".status[data-state=checked]").waitFor();
}

/** From the keystroke to the first page, decoded and ready to be painted. */
function retitle(page: Page, title: string): Promise<number> {
  return page.evaluate(async (title) => {
    const field = document.getElementById("field-title") as HTMLInputElement;
    const picture = document.querySelector(".leaf img") as HTMLImageElement;
    const start = performance.now();
    const loaded = new Promise((resolve) => picture.addEventListener("load", resolve, { once: true }));
    field.value = title;
    field.dispatchEvent(new Event("input"));
    await loaded;
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, title);
}

async function studio(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, serviceWorkers: "block" });
  await page.goto(site.url);
  // The engine is there once it has read a word.
  await page.getByRole("button", { name: "From your words" }).click();
  await page.getByLabel("Your own words").fill("otter");
  await page.locator(".reading").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".reading").waitFor({ state: "detached" });
  return page;
}

async function download(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download PDF" }).click()]);
}

console.log("| What | Measured | Goal |\n|---|--:|--:|");
const hasGrid = (page: Page): Promise<void> => page.locator(".figure").waitFor();
const hasCards = (page: Page): Promise<void> => page.locator("li:last-child .card img").waitFor();
for (const [recipe, locale] of [
  ["sudoku", "en"],
  ["word-search --language en", "de"],
  ["word-search --language en --shape heart", "de"],
  ["word-search --edition 3 --language en --shape heart", "de"],
  ["nonogram", "fr"],
  ["thermometers --edition 3", "de"],
  ["thermo-sudoku", "de"],
  ["dot-to-dot", "de"],
  ["scramble", "en"],
  ["cryptogram", "en"],
  ["logic-grid", "en"],
] as const) {
  row(
    `The first visit: ${recipe} (${locale})`,
    await firstVisit(`play/#${idsOf(recipe)[0]}`, locale, hasGrid),
    "650 kB",
  );
}
for (const { tag } of languages()) {
  row(`The same to today's puzzles (${tag})`, await firstVisit("play/", tag, hasCards), "650 kB");
}
for (const [job, place] of Object.entries({ "This week": 2, "A book for a shop": 3, Worksheets: 4 })) {
  const hasPreview = async (page: Page): Promise<void> => {
    await page.locator(".choices > button").nth(place).click();
    await page.locator(".leaf img").first().waitFor();
  };
  row(`The studio until its first preview: ${job} (de)`, await firstVisit("", "de", hasPreview), "4000 kB");
}
for (const recipe of ["crossword", "crossword --level hard", "crossword --topic nature", "arrowword", "codeword"]) {
  const visit = await firstVisit(`play/#${idsOf(recipe)[0]}`, "en", hasGrid);
  row(`The first visit: ${recipe}`, visit, "1000 kB");
}
for (const recipe of ["crossword", "crossword --size 15 --level hard"]) {
  const ids = idsOf(recipe);
  row(`Playable: ${recipe}`, `${await median((run) => playable(ids[run] ?? ""))} ms`, "3000 ms");
}
if (process.env.SIZES) {
  await browser.close();
  process.exit();
}
for (const recipe of KINDS.flatMap((kind) => [kind, `${kind} --level hard`])) {
  const ids = idsOf(recipe);
  row(`Playable: ${recipe}`, `${await median((run) => playable(ids[run] ?? ""))} ms`, "2000 ms");
}

for (const spec of RETITLED) {
  const page = await studio();
  await page.locator(OPEN).setInputFiles(spec);
  await rested(page);
  const retitled = await median(async (run) => {
    const time = await retitle(page, `Title ${run}`);
    await rested(page);
    return time;
  });
  row(`A new title shows in ${basename(spec)}`, `${retitled} ms`, "300 ms");
  await page.close();
}

const page = await studio();
await page.locator(OPEN).setInputFiles(YEAR);
await rested(page);
const flags = ["build", YEAR, "--jobs", "1", "--quiet", "--output", "-"];
const native = await median(() => timed(() => execFileSync(program, flags, { maxBuffer: 2 ** 28 })));
const beside = (time: number): string => `${time} ms, ${(time / native).toFixed(2)} x`;
row("Its PDF from the command line, on one core", `${native} ms`, "");
row("Its PDF from the open book", beside(await median(() => timed(() => download(page)))), "2.5 x");
await page.close();
const afresh = await median(async () => {
  const fresh = await studio();
  const time = await timed(async () => {
    await fresh.locator(OPEN).setInputFiles(YEAR);
    await download(fresh);
  });
  await fresh.close();
  return time;
});
row("The same from opening the spec, with its puzzles and the preview", beside(afresh), "");

await browser.close();
site.close();
