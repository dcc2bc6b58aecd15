// `npm run bench` measures the built site. docs/performance.md has the figures.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { commandLine, DIST, launch, serve } from "./browser.ts";
import { ROOT } from "./cargo.ts";

const RUNS = 5;
const YEAR = join(ROOT, "books", "year.toml");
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
    new MutationObserver(() => document.querySelector("[role=grid]") && performance.mark("playable")).observe(
      document,
      {
        childList: true,
        subtree: true,
      },
    );
  });
  await page.goto(`${site.url}play/#${id}`);
  await page.getByRole("grid").waitFor();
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

async function year(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, serviceWorkers: "block" });
  await page.goto(site.url);
  await page.locator(".fan img").first().waitFor();
  return page;
}

async function download(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download PDF" }).click()]);
}

console.log("| What | Measured | Goal |\n|---|--:|--:|");
row("The player's WebAssembly, gzipped", `${Math.round(gzipped("player") / 1e3)} kB`, "600 kB");
row("The studio's", `${(gzipped("studio") / 1e6).toFixed(2)} MB`, "5 MB");
for (const recipe of ["sudoku --level hard", "killer --level hard"]) {
  const flags = `generate --seed bench --count ${RUNS} --format json --kind ${recipe}`.split(" ");
  const lines = execFileSync(program, flags, { encoding: "utf8" }).split("\n");
  const time = await median((run) => playable(JSON.parse(lines[run] ?? "").id));
  row(`A 9x9 ${recipe.replace(" --level", ",")} is playable`, `${time} ms`, "2000 ms");
}

const page = await year();
await page.locator("input[type=file]:not([accept])").setInputFiles(YEAR);
await rested(page);
const retitled = await median(async (run) => {
  const time = await retitle(page, `Title ${run}`);
  await rested(page);
  return time;
});
row("A new title shows in the year's book", `${retitled} ms`, "300 ms");

const flags = ["build", YEAR, "--jobs", "1", "--quiet", "--output", "-"];
const native = await median(() => timed(() => execFileSync(program, flags, { maxBuffer: 2 ** 28 })));
const beside = (time: number): string => `${time} ms, ${(time / native).toFixed(2)} x`;
row("Its PDF from the command line, on one core", `${native} ms`, "");
row("Its PDF from the open book", beside(await median(() => timed(() => download(page)))), "2.5 x");
await page.close();
const afresh = await median(async () => {
  const fresh = await year();
  const time = await timed(async () => {
    await fresh.locator("input[type=file]:not([accept])").setInputFiles(YEAR);
    await download(fresh);
  });
  await fresh.close();
  return time;
});
row("The same from opening the spec, with its puzzles and the preview", beside(afresh), "");

await browser.close();
site.close();
