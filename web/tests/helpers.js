import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { commandLine, IS_FIREFOX, launch, serve } from "../scripts/browser.ts";
import { ROOT } from "../scripts/cargo.ts";

export const SCREENS = {
  phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1366, height: 800 } },
};

const program = commandLine();
export const site = await serve();
export const scratch = mkdtempSync(join(tmpdir(), "thermobook-"));
const downloads = mkdtempSync(join(scratch, "downloads-"));
const browser = await launch(downloads);
after(async () => {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
});

/** Only Chromium lets a test move a finger, or see a page as it is printed. */
export const chromiumTest = IS_FIREFOX ? test.skip : test;

export const project = (path) => join(ROOT, path);

/** What the command line prints. */
export function thermobook(...words) {
  return execFileSync(program, words, { cwd: scratch, maxBuffer: 2 ** 28, stdio: "pipe" });
}

export function generate(flags) {
  return JSON.parse(
    thermobook(..."generate --seed site --edition 2 --count 1 --format json".split(" "), ...flags.split(" ")),
  );
}

/** The puzzles of the manifest of a command that writes a PDF. */
export function printedBy(...words) {
  thermobook(...words, "-o", "printed.pdf", "--manifest", "printed.json");
  return JSON.parse(readFileSync(join(scratch, "printed.json"))).puzzles;
}

/** A browser with nothing stored. The test fails if a page throws, breaks its policy or asks another origin. */
export async function visit(test, path, options = SCREENS.desktop, prepare = undefined) {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") faults.push(`a dialogue: ${dialog.message()}`);
    dialog.accept();
  });
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url().slice(0, 99)));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // In milliseconds. A shorter one makes a failing test end sooner.
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(site.url + path);
  return page;
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" }).click();
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits for a value that the page comes to. */
export async function becomes(read, expected) {
  for (let tries = 0; tries < 3000; tries += 1) {
    if (JSON.stringify(await read()) === JSON.stringify(expected)) return;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  assert.deepEqual(await read(), expected);
}

/** Waits until the service worker has the page, and a file for each pattern. */
export function isKept(page, ...patterns) {
  const lacking = async () => {
    const urls = await page.evaluate(async () => {
      const [name] = await caches.keys();
      const requests = name && navigator.serviceWorker.controller ? await (await caches.open(name)).keys() : [];
      return requests.map(({ url }) => url);
    });
    return patterns.filter((pattern) => !urls.some((url) => pattern.test(url))).map(String);
  };
  return becomes(lacking, []);
}

/** The next file that the page saves. Firefox's driver does not tell of it, so its folder is watched. */
export async function saved(page) {
  if (!IS_FIREFOX) {
    const arrived = await page.waitForEvent("download");
    return { name: arrived.suggestedFilename(), bytes: readFileSync(await arrived.path()) };
  }
  const isWhole = (name) => !name.endsWith(".part") && statSync(join(downloads, name)).size > 0;
  await becomes(() => readdirSync(downloads).map(isWhole), [true]);
  const [name] = readdirSync(downloads);
  const bytes = readFileSync(join(downloads, name));
  rmSync(join(downloads, name));
  return { name, bytes };
}

/** By axe's rules, and with nothing wider than the screen. */
export async function assertAccessible(page) {
  await page.locator("main").waitFor();
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`),
    [],
  );
  assert.ok(passes.length > 10);
  const tooWide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("#panel, dialog")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
  assert.ok(!tooWide && (await page.evaluate(() => innerWidth)) === page.viewportSize().width, "it scrolls sideways");
}
