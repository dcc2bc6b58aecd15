// Ways in which work could be lost, or changed without a word.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { becomes, press, project, sees, site, visit } from "./helpers.js";
import { checked, download, field, file, ids, leave, open, specText, studio, tab } from "./studio-helpers.js";

const SMALL = 'title = "Small"\nedition = 2\n\n[[section]]\ncount = 2\nsize = 5\n';
const LOGO = readFileSync(project("web/icon.svg"));

async function deleteElsewhere(page) {
  const other = await page.context().newPage();
  await other.goto(site.url);
  await press(other, "Delete Small");
  await press(other, "Delete it");
  await other.locator(".shelf").waitFor({ state: "detached" });
  await other.close();
}

/** Whether the browser would ask before it leaves the page. */
const asks = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("work that is not saved stays on the shelf, and is asked about from any screen", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  await deleteElsewhere(page);
  await sees(page, "not being saved");
  await field(page, "title").fill("Unsaved");
  await leave(page);
  await page.locator(".start").waitFor();
  assert.ok(await asks(page));
  await page.getByRole("link", { name: /Unsaved.*Not saved/ }).click();
  await press(page, "Keep this book after all");
  await becomes(() => asks(page), false);
});

test("a book that found no room is saved once another is deleted", async (t) => {
  const page = await visit(t, "", undefined, (context) =>
    context.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (this.length > 0 && !this.getItem(key)) throw new DOMException("full", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    }),
  );
  for (const title of ["Small", "Second"]) {
    await open(page, file("book.toml", SMALL.replace("Small", title)));
    await leave(page);
  }
  await sees(page, "Not saved");
  assert.ok(await asks(page));
  await press(page, "Delete Small");
  await press(page, "Delete it");
  await becomes(() => asks(page), false);
  await page.reload();
  await sees(page, "Second");
});

test("a book that is kept after all has the files of its earlier steps too", async (t) => {
  const page = await studio(t, file("small.toml", `logo = "logo.svg"\n${SMALL}`), file("logo.svg", LOGO));
  await tab(page, "Words");
  await field(page, "logo").selectOption("");
  await tab(page, "Files");
  await press(page, "Remove logo.svg");
  await checked(page);
  await page.reload();
  await checked(page);
  await deleteElsewhere(page);
  await press(page, "Keep this book after all");
  await page.getByText("not being saved").waitFor({ state: "detached" });
  for (const _ of ["file", "key"]) await press(page, "Undo");
  await page.reload();
  assert.ok(LOGO.equals(unzipSync((await download(page, "Everything")).bytes)["logo.svg"]));
});

test("a zip's names are read as Finder and Windows write them", async (t) => {
  const names = [
    ["Rätsel.svg", Buffer.from("Rätsel.svg".normalize("NFD"))],
    ["Größe.svg", Buffer.from("Gr\x94\xe1e.svg", "latin1")],
    ["кот.svg", Buffer.from("\xaa\xae\xe2.svg", "latin1")],
  ];
  const spec = SMALL + names.map(([name]) => `[[page]]\nimage = "${name}"\n`).join("");
  // The library would flag a name that is not ASCII, so the bytes go in afterwards.
  const standIn = (at) => "XYZ"[at].repeat(names[at][1].length);
  const entries = Object.fromEntries(names.map((_, at) => [`Buch/${standIn(at)}`, LOGO]));
  let zip = Buffer.from(zipSync({ "Buch/book.toml": Buffer.from(spec), ...entries })).toString("latin1");
  for (const [at, [, bytes]] of names.entries()) zip = zip.replaceAll(standIn(at), bytes.toString("latin1"));
  const page = await visit(t, "");
  await open(page, file("Buch.zip", Buffer.from(zip, "latin1")));
  await tab(page, "Files");
  assert.deepEqual(
    await page.locator("#panel .file").allInnerTexts(),
    names.map(([name]) => name),
  );
  await sees(page, "Ready to print");
});

test("what a section has set aside follows it through any change to the text", async (t) => {
  const page = await studio(t, file("small.toml", SMALL));
  await page.getByLabel("My own").click();
  await field(page, "section-0-puzzle-0-grid").fill("1234");
  await page.getByLabel("New puzzles").click();
  const [head, own] = (await specText(page)).split("[[section]]");
  const above = `${head}[[section]]\ncount = 1\nsize = 5\n`;
  // A section goes in above it; it is changed by way of a text that is no TOML; it is cut, and pasted.
  const changed = `[[section]]${own.replace("count = 2", "count = 3")}`;
  for (const text of [`${above}[[section]]${own}`, `${above}[[section`, above + changed, above, above + changed]) {
    await page.locator("#spec-text").fill(text);
  }
  await page.reload();
  await page.getByLabel("My own").click();
  assert.equal(await field(page, "section-0-puzzle-0-grid").inputValue(), "");
  await field(page, "section-1").click();
  await page.getByLabel("My own").click();
  assert.equal(await field(page, "section-1-puzzle-0-grid").inputValue(), "1234");
});

test("what gives way to a field is back when that is emptied", async (t) => {
  const search = '[[section]]\nkind = "word-search"\ntopic = ["birds", "space"]\norder = "level"\ncount = 2\n';
  const spec = `${SMALL}\n${search}\n[[page]]\ntext = "Typed"\ntitle = "About"\n`;
  const page = await studio(t, file("small.toml", spec), file("about.md", "From a file"));
  await field(page, "section-1").click();
  await field(page, "section-1-words").pressSequentially("ox");
  await press(page, "Move Section 2 up");
  await field(page, "start").fill("2027-01-01");
  await field(page, "section-0-until").fill("2027-01-05");
  await page.reload();
  for (const path of ["section-0-words", "section-0-until", "start"]) await field(page, path).fill("");
  await press(page, "Move Section 1 down");
  await tab(page, "Words");
  for (const name of ["about.md", ""]) await field(page, "page-0-file").selectOption(name);
  const keys = (text) => text.match(/^\w.*/gm).sort();
  assert.deepEqual(keys(await specText(page)), keys(spec));
});

test("a rejection follows its puzzle, and so does one that was stored as a number", async (t) => {
  const mazes = '[[section]]\nkind = "maze"\nsize = 6\ncount = 3\nper_page = 6\n';
  const page = await studio(t, file("small.toml", `redraw = [5]\n${SMALL}\n${mazes}`));
  const [first] = (await ids(page)).slice(2);
  await press(page, "Draw puzzle 3 again");
  const before = await ids(page);
  assert.ok(!before.includes(first));
  await field(page, "section-0-count").fill("3");
  const after = await ids(page);
  assert.deepEqual(after.toSpliced(2, 1), before);
  await press(page, "Remove Section 1");
  assert.deepEqual(await ids(page), before.slice(2));
  await press(page, "Add a section");
  await press(page, "Remove Section 1");
  await sees(page, "Ready to print: 10 verified puzzles");
});
