// `npm run bench` measures the built site. docs/performance.md has the figures.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { commandLine, DIST, launch, serve } from "./browser.ts";
import { ROOT } from "./cargo.ts";

const RUNS = 5;
const YEAR = join(ROOT, "books", "year.toml");
/** Any specs that are named after `--` are retitled too. */
const RETITLED = [YEAR, ...process.argv.slice(2).map((path) => resolve(path))];
const KINDS = `thermometers thermo-sudoku sudoku diagonal jigsaw killer samurai futoshiki calcudoku kakuro slitherlink
  skyscrapers suguru binary star-battle bridges nonogram word-search word-fit maze`.split(/\s+/);
const OPEN = "input[type=file]:not([accept])";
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

/** All that a first visit to a puzzle fetches, with what is then kept for use offline. */
async function firstVisit(id: string, locale: string): Promise<number> {
  site.asked.length = 0;
  const page = await browser.newPage({ locale });
  await page.goto(`${site.url}play/#${id}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(3000);
  await page.close();
  return [...new Set(site.asked)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

function idsOf(recipe: string): string[] {
  const flags = `generate --seed bench --edition 2 --count ${RUNS} --format json --kind ${recipe}`.split(" ");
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
    answered: performance.getEntriesByName("answered")[1]?.startTime ?? Number.NaN,
  }));
  const arrived = await page.workers()[0]?.evaluate(() => {
    const [engine] = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    return { at: performance.timeOrigin + (engine?.responseEnd ?? Number.NaN), took: engine?.duration ?? 0 };
  });
  await page.close();
  if (!arrived || arrived.took < (1000 * gzipped("player")) / LINE.downloadThroughput) {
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
  await page.locator(".fan img").first().waitFor();
  return page;
}

async function download(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download PDF" }).click()]);
}

console.log("| What | Measured | Goal |\n|---|--:|--:|");
for (const [kind, locale] of [
  ["sudoku", "en"],
  ["word-search", "de"],
  ["nonogram", "fr"],
] as const) {
  const bytes = await firstVisit(idsOf(kind)[0] ?? "", locale);
  row(`The first visit to a ${kind} (${locale}), gzipped`, `${Math.round(bytes / 1e3)} kB`, "800 kB");
}
for (const locale of ["en", "de"]) {
  row(`The same to today's puzzles (${locale})`, `${Math.round((await firstVisit("", locale)) / 1e3)} kB`, "800 kB");
}
row("The studio's WebAssembly, gzipped", `${(gzipped("studio") / 1e6).toFixed(2)} MB`, "5 MB");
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
