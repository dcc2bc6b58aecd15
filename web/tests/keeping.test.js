// What the site keeps, and what it keeps out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { IS_FIREFOX } from "../scripts/browser.ts";
import { assertAccessible, becomes, isKept, press, project, SCREENS, sees, site, visit } from "./helpers.js";
import { checked, download, drop, field, file, firstPage, open, specText, tab } from "./studio-helpers.js";

const SPEC = 'title = "First"\nlogo = "logo.svg"\n[[section]]\ncount = 2\n';
const LOGO = readFileSync(project("books/imprint/logo.svg"));
const title = (page) => field(page, "title").inputValue();
const openSmall = (page) => open(page, file("book.toml", SPEC), file("logo.svg", LOGO));

test("work survives a reload, a second tab and a closed one, and can be undone", async (t) => {
  const page = await visit(t, "");
  await openSmall(page);
  await field(page, "title").fill("Second");
  const pdf = await download(page);
  await checked(page);
  await page.reload();
  assert.ok((await download(page)).bytes.equals(pdf.bytes));
  await press(page, "Undo");
  await becomes(() => title(page), "First");
  await press(page, "Redo");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await field(other, "title").fill("Third");
  await becomes(() => title(page), "Third");
  await field(page, "seed").fill("from the first tab");
  await page.close();
  await becomes(() => field(other, "seed").inputValue(), "from the first tab");

  await other.goto(site.url);
  await press(other, /^Worksheets/);
  await other.getByRole("link", { name: "all books" }).click();
  await other.getByRole("link", { name: /^Third/ }).click();
  await sees(other, "Ready to print: 2 verified puzzles");
  await other.getByRole("link", { name: "all books" }).click();
  await press(other, "Delete Third");
  await assertAccessible(other);
  await press(other, "Delete it");
  await becomes(() => other.locator(".shelf strong").allTextContents(), ["Puzzles"]);
});

test("a book of format 1 opens, and one of a later format is left alone", async (t) => {
  const page = await visit(t, "");
  const later = '{"format":2,"title":"Later"}';
  await page.evaluate(
    async ([text, logo, later]) => {
      const record = { format: 1, text, files: { "logo.svg": "k-1" }, title: "First", changed: 1 };
      localStorage.setItem("thermobook.book.a", JSON.stringify(record));
      localStorage.setItem("thermobook.book.b", later);
      const opening = indexedDB.open("thermobook");
      opening.onupgradeneeded = () => opening.result.createObjectStore("books").put(Uint8Array.from(logo), "a/k-1");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    },
    [SPEC, [...LOGO], later],
  );
  await page.goto(`${site.url}#book/a`);
  await sees(page, "Ready to print");
  await page.goto(`${site.url}#book/b`);
  await sees(page, "A newer thermobook has saved this book");
  assert.equal(await page.evaluate(() => localStorage.getItem("thermobook.book.b")), later);
});

const REFUSALS = {
  "does not allow it": () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [said, refuse] of Object.entries(REFUSALS)) {
  test(`the studio says that the browser's ${said}, and still hands out the work`, async (t) => {
    const page = await visit(t, "", SCREENS.phone, (context) => context.addInitScript(refuse));
    await openSmall(page);
    await sees(page, said);
    await sees(page, "Ready to print");
    assert.ok(LOGO.equals(unzipSync((await download(page, "Everything")).bytes)["logo.svg"]));
  });
}

function slowDisk() {
  const { put } = Cache.prototype;
  Cache.prototype.put = async function (...values) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    return put.apply(this, values);
  };
}

test("both pages work offline with what they have used, and the player does not fetch the studio", async (t) => {
  site.asked.length = 0;
  const page = await visit(t, "play/", { ...SCREENS.phone, serviceWorkers: "allow" });
  await isKept(page, /player_bg/, /play\/$/, /book\.ftl/);
  assert.deepEqual(
    site.asked.filter((path) => /studio|\.ttf/.test(basename(path))),
    [],
  );
  await page.goto(site.url);
  await press(page, /This week/);
  await checked(page);
  await isKept(page, /studio_bg/, /studio-worker/, /where\/$/, /NotoSans-Bold\./);
  assert.deepEqual(
    site.asked.filter((path) => /PTSerif|Symbols|languages.(de|fr|es)/.test(path)),
    [],
  );
  site.setDown(true);
  t.after(() => site.setDown(false));
  await page.goto(`${site.url}play/?from=qr#T1-0808CE-2YD4SK3NY`);
  await page.getByRole("grid").waitFor();
  await page.goto(site.url);
  await press(page, /This week/);
  assert.equal(String((await download(page)).bytes.subarray(0, 4)), "%PDF");

  await field(page, "title").fill("With ♥");
  await sees(page, "could not be loaded");
  await sees(page, "waiting for a connection");
  // On a slow disk the page tells of a file before it is stored.
  await (IS_FIREFOX ? undefined : page.context().serviceWorkers()[0].evaluate(slowDisk));
  site.setDown(false);
  site.asked.length = 0;
  await press(page, "Try again");
  await sees(page, "Ready to print");
  await isKept(page, /Symbols2/);
  assert.deepEqual(
    site.asked.map((path) => basename(path)).filter((name) => name.endsWith(".ttf")),
    ["NotoSansSymbols2-Regular.ttf"],
  );
});

test("text, links, names and pictures stay data", async (t) => {
  const markup = "<img src=x onerror=alert(1)></title><script>alert(2)</script>";
  const page = await visit(t, `play/#${encodeURIComponent(markup)}%`);
  await sees(page, "This ID cannot be read");
  await page.goto(site.url);
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(3)"><script>alert(4)</script><rect width="9" height="9"/></svg>`;
  const spec = SPEC.replace("First", markup).replace("count", `title = "${markup}"\ncount`);
  const entries = { "book.toml": spec, "logo.svg": picture, "../../<b>out.txt": "x" };
  await open(
    page,
    file(
      "book.zip",
      zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, Buffer.from(text)]))),
    ),
  );
  await sees(page, "Ready to print");
  assert.equal(await page.locator("h1").innerText(), markup);
  assert.doesNotMatch(decodeURIComponent(await firstPage(page)), /alert|script/);
  assert.equal(await specText(page), spec);
  await drop(page, page.locator(".desk"), "__proto__", "x");
  await tab(page, "Files");
  await sees(page, "proto");
  const zip = await download(page, "Everything");
  assert.deepEqual(Object.keys(unzipSync(zip.bytes)).sort(), [
    ".thermobook",
    "<b>out.txt",
    "__proto__-2",
    "book.toml",
    "logo.svg",
  ]);
  assert.equal(await page.locator("body script, body b, img[src=x]").count(), 0);
});
