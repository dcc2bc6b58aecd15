// The ways to a puzzle: an ID in hand, a link, a reload, and no connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, becomes, generate, isKept, press, SCREENS, sees, site, visit } from "./helpers.js";
import { carried, cell, engine, holds, isInSight, LINKS, SOLVED } from "./player-helpers.js";

const ID = "T1-0808CE-2YD4SK3NY";
const SEARCH = generate("--kind word-search --size 9 --language fr");

test("an ID may have a label and a full stop, and an empty field has no typo", async (t) => {
  const page = await visit(t, "play/");
  await press(page, "Open");
  assert.equal(await page.locator("#id-trouble p").innerText(), "Type the ID first.");
  // A long ID, in a language that a later release may have.
  await page.getByLabel("The ID under").fill("z0w2 1515ne gp6008 00000a5");
  await press(page, "Open");
  await sees(page, "needs a newer player");
  await page.getByLabel("The ID under").fill(`ID: ${ID}.`);
  await page.keyboard.press("Enter");
  await becomes(() => page.url(), `${site.url}play/#${ID}`);
});

test("in the studio Enter rebuilds an ID, and Shift+Enter adds a line", async (t) => {
  const page = await visit(t, "");
  await press(page, /^Answer or reprint/);
  const field = page.getByLabel("The ID under");
  await field.fill(" \n");
  assert.ok(await field.evaluate(({ validity }) => validity.valueMissing));
  await field.fill(ID);
  await field.press("Shift+Enter");
  assert.equal(await field.inputValue(), `${ID}\n`);
  await field.press("Enter");
  await page.waitForURL(/#book/);
});

test("every spelling of a link finds its progress, under whichever that was saved", async (t) => {
  const link = carried(LINKS[0]);
  const [odd, ...others] = [`${link}00`, link, link.replaceAll("0", "O")];
  const last = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"].map((sign) => link.slice(0, -1) + sign);
  const spare = engine.spellings(link, last).find((name) => name !== link);
  assert.deepEqual(engine.spellings(link, [ID, carried(LINKS[1])]), []);
  const page = await visit(t, `play/#${odd}`);
  await cell(page, 0).press("1");
  for (const spelling of [spare, ...others]) {
    await page.getByRole("link", { name: "All puzzles" }).click();
    await page.goto(`${site.url}play/#${spelling}`);
    assert.equal(await holds(page, 0), "1");
  }
});

test("a reload shows the grid", async (t) => {
  const { id } = generate("--kind word-fit --size 9");
  const entries = [...new engine.Table(id).answer().entries()];
  const page = await visit(t, `play/#${id}`, { ...SCREENS.phone, viewport: { width: 360, height: 520 } });
  await page.locator(".figure").waitFor();
  await page.locator("footer").scrollIntoViewIfNeeded();
  await page.evaluate(
    ([id, entries]) => localStorage.setItem(`thermobook.play.${id}`, JSON.stringify({ format: 1, entries })),
    [id, entries],
  );
  await page.reload();
  await sees(page, SOLVED);
  await assertAccessible(page);
  assert.ok(await isInSight(page, ".game header"));
});

test("offline, what has been used is there, and the rest says so and comes with the connection", async (t) => {
  const page = await visit(t, `play/#${SEARCH.id}`, { ...SCREENS.phone, serviceWorkers: "allow" });
  await isKept(page, /player_bg/, /player-worker/, /fr.*topics/, /play\/$/);
  await page.goto(`${site.url}play/#${ID}`);
  await isKept(page, /part-logic/);
  await page.goto(`${site.url}play/#${SEARCH.id}`);
  site.setDown(true);
  t.after(() => site.setDown(false));
  await page.reload();
  await sees(page, SEARCH.id);
  const { id } = generate("--kind nonogram --size 15 --style picture");
  await page.goto(`${site.url}play/#${id}`);
  await sees(page, "only what you have played before");
  await page.goto(`${site.url}play/#${ID}`);
  await sees(page, ID);
  await press(page, "Hint");
  await sees(page, "The hints could not be loaded");
  await page.locator("footer select").selectOption("es");
  await sees(page, "That language could not be loaded");
  await assertAccessible(page);
  await page.goto(`${site.url}play/#${id}`);
  await sees(page, "This puzzle could not be loaded");
  site.setDown(false);
  await press(page, "Try again");
  await sees(page, id);
  await press(page, "Hint");
  await sees(page, "Hint 1 of 3");
  await page.locator("footer select").selectOption("es");
  await sees(page, "Nonograma");
});

test("after a second visit, any logic puzzle and its hints work offline", async (t) => {
  const page = await visit(t, `play/#${SEARCH.id}`, { ...SCREENS.phone, serviceWorkers: "allow" });
  await isKept(page, /player_bg/, /player-worker/, /play\/$/);
  await page.reload();
  await isKept(page, /part-logic/, /part-later/, /part-hints/);
  site.setDown(true);
  t.after(() => site.setDown(false));
  await page.goto(`${site.url}play/#T3-0808CM-159E9DB1T`);
  await press(page, "Hint");
  await sees(page, "Hint 1 of 3");
});

test("a puzzle whose words could not be fetched is tried again", async (t) => {
  const page = await visit(t, `play/#${ID}`);
  await page.getByRole("grid").waitFor();
  site.setDown(true);
  t.after(() => site.setDown(false));
  await page.goto(`${site.url}play/#${SEARCH.id}`);
  await sees(page, "This puzzle could not be loaded");
  site.setDown(false);
  await press(page, "Try again");
  await sees(page, SEARCH.id);
});

test("an address that changes as a puzzle appears is followed", async (t) => {
  const leaveAtOnce = (id) => {
    // A busy browser tells of it late.
    const late = (event) => {
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")), 500);
    };
    addEventListener("hashchange", late, { once: true });
    const observer = new MutationObserver(() => {
      if (document.querySelector("[role=grid]")) {
        observer.disconnect();
        location.hash = id;
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  };
  const page = await visit(t, `play/#${ID}`, SCREENS.phone, (context) => context.addInitScript(leaveAtOnce, SEARCH.id));
  await sees(page, SEARCH.id);
  assert.equal(new URL(page.url()).hash, `#${SEARCH.id}`);
});
