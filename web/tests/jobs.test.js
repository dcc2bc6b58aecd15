// The studio's quick jobs, its series and its languages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, becomes, press, project, SCREENS, saved, sees, site, thermobook, visit } from "./helpers.js";
import { checked, download, field, file, ids, leave, open, remarks, specText } from "./studio-helpers.js";

const IDS = ["T1-0808CE-2YD4SK3NY", "K2-0606NH-4KNTRHPPH"];
const manifest = async (page) => JSON.parse((await download(page, "The manifest")).bytes);

async function shelf(page) {
  await leave(page);
  await page.locator(".shelf").waitFor();
  return page.locator(".shelf a").allInnerTexts();
}

test("pasted words give 24 different word searches, or a crossword", async (t) => {
  const page = await visit(t, "", SCREENS.phone);
  await press(page, /^From your words/);
  await page.getByLabel("Your own words").fill("Week 12:\n1. because\nb) friend\n\n3. Wednesday, island\n");
  await assertAccessible(page);
  await press(page, "Make the sheets");
  await page.getByAltText("Page 1").waitFor();
  const { puzzles } = await manifest(page);
  assert.equal(new Set(puzzles.map(({ letters }) => String(letters))).size, 24);
  for (const { words } of puzzles) {
    assert.deepEqual(words.map(({ text }) => text).sort(), ["Wednesday", "because", "friend", "island"]);
  }
  const handout = await download(page, "Without the key");
  assert.equal(handout.name, "this-week-s-words-handout.pdf");
  assert.match(String(execFileSync("pdfinfo", ["-"], { input: handout.bytes })), /Pages: +24\n/);

  await leave(page);
  await press(page, /^From your words/);
  await page.getByLabel("Crossword").click();
  await page.getByLabel("Your own words").fill("otter: It floats\nseal: It barks\nturtle: It has a shell");
  await press(page, "Make the sheets");
  const [{ words }] = (await manifest(page)).puzzles;
  assert.deepEqual(words.map(({ clue }) => clue).sort(), ["It barks", "It floats", "It has a shell"]);
});

test("mazes, topics and pictures are chosen by looking at them", async (t) => {
  const page = await visit(t, "");
  await press(page, /^Mazes/);
  assert.equal(new Set((await manifest(page)).puzzles.map(({ tiling }) => tiling)).size, 3);
  await field(page, "section-0-count").fill("1");
  await page.getByLabel("Mix several").click();
  await page.getByLabel("Nonogram").click();
  await page.getByText("Built-in pictures").click();
  const exhibit = page.locator(".exhibits label:has(img)").nth(3);
  const title = await exhibit.innerText();
  await exhibit.click();
  assert.equal((await manifest(page)).puzzles[0].name.toLowerCase(), title.toLowerCase());
  await page.getByLabel("Word Search").click();
  await page.getByText("All in turn").click();
  await page.getByRole("searchbox").fill("puffin");
  await page.locator(".topics label").first().click();
  assert.ok(String(thermobook("topics", "puffin")).includes((await manifest(page)).puzzles[0].topic));
  await assertAccessible(page);

  await leave(page);
  await page.locator(".start input[accept]").setInputFiles(project("books/imprint/logo.svg"));
  await page.getByAltText("The puzzle from logo.svg").first().waitFor();
  assert.deepEqual(
    (await manifest(page)).puzzles.map(({ kind }) => kind),
    ["nonogram", "maze"],
  );
  assert.deepEqual(await page.locator(".redraw").evaluateAll((all) => all.map(({ title }) => title)), [
    "Draw puzzle 2 again",
  ]);
});

test("one puzzle is drawn again, and the next volume has none of them", async (t) => {
  const page = await visit(t, "");
  await open(
    page,
    file("book.toml", 'title = "Series"\nedition = 2\n[[section]]\nkind = "sudoku"\nsize = 4\ncount = 4\n'),
  );
  const first = await ids(page);
  await press(page, "Draw puzzle 2 again");
  const redrawn = await ids(page);
  assert.deepEqual(
    redrawn.map((id) => first.includes(id)),
    [true, false, true, true],
  );
  await page.getByRole("button", { name: "Start the next volume" }).dblclick();
  await becomes(() => page.getByText("volume-1.toml").count().then(Boolean), true);
  assert.equal(new Set([...redrawn, ...(await ids(page))]).size, 8);
  assert.deepEqual(
    (await shelf(page)).map((text) => text.split("\n")[0]),
    ["Series 2", "Series"],
  );
});

test("a wait shows, one intent acts once, and an ID gives its answer", async (t) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const page = await visit(t, "", SCREENS.phone, (context) =>
    context.route(/studio_bg/, (route) => arrived.then(() => route.continue())),
  );
  await press(page, /^Answer or reprint/);
  await page.getByLabel("The ID under").fill(`${IDS[0]} ${site.url}play/#${IDS[1]}`);
  for (let time = 0; time < 3; time += 1) await page.getByRole("button", { name: "Rebuild" }).click({ force: true });
  const sign = await page.getByRole("dialog").getByText("Loading the studio").boundingBox();
  assert.ok(sign.y + sign.height < page.viewportSize().height);
  arrive();
  await checked(page);
  assert.equal(await page.getByText("Deal other puzzles").count(), 0);
  await page.evaluate(() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      document.body.dataset.files = `${document.body.dataset.files ?? ""}${blob.type};`;
      return make(blob);
    };
  });
  await Promise.all([saved(page), page.getByRole("button", { name: "Download PDF" }).dblclick()]);
  assert.deepEqual(await ids(page), IDS);
  assert.equal(await page.locator("body").getAttribute("data-files"), "application/pdf;application/json;");
  assert.equal((await shelf(page)).length, 1);

  await press(page, /^Answer or reprint/);
  await page.getByLabel("The ID under").fill(IDS[1]);
  await press(page, "Show the answer");
  assert.ok((await page.getByAltText("The answer").boundingBox()).width > 250);
  await assertAccessible(page);
  await press(page, "Rebuild");
  assert.equal((await manifest(page)).pages, 2);
  assert.equal(new Set((await shelf(page)).map((text) => text.split("\n")[0])).size, 2);
});

test("every kind fits the week, and a look at the kinds changes nothing", async (t) => {
  const page = await visit(t, "");
  await press(page, /This week/);
  await page.getByLabel("Samurai Sudoku").click();
  await sees(page, "Ready to print: 7 verified puzzles");
  await leave(page);
  await press(page, /^Worksheets/);
  const before = await ids(page);
  const kinds = await field(page, "section-0-kind").locator("input").all();
  const chosen = (await Promise.all(kinds.map((kind) => kind.isChecked()))).indexOf(true);
  for (const kind of [...kinds.slice(0, 12), kinds[chosen]]) await kind.click();
  assert.deepEqual(await ids(page), before);
});

test("a book says while it is only in this browser, and its copy opens whole", async (t) => {
  const page = await visit(t, "", SCREENS.phone, (context) =>
    context.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => document.body.classList.add("persists");
    }),
  );
  await page.locator(".start input[accept]").setInputFiles(file("logo.svg", readFileSync(project("web/icon.svg"))));
  await sees(page, "only in this browser");
  assert.equal(await page.locator(".persists").count(), 1);
  const [pdf, zip] = [await download(page), await download(page, "Everything")];
  await sees(page, "You have a copy of this version");
  await field(page, "title").fill("Changed");
  await sees(page, "only in this browser");
  assert.match((await shelf(page))[0], /Only in this browser/);
  await open(page, file(zip.name, zip.bytes));
  assert.ok((await download(page)).bytes.equals(pdf.bytes));
});

for (const [locale, job, paper, mistake] of [
  ["de-CH", "Arbeitsblätter", "a4", /Zahl/],
  ["fr-FR", "Fiches", "a4", /nombre/],
  ["es-419", "Fichas", "letter", /número/],
]) {
  test(`the studio speaks the language of ${locale}, in its errors too`, async (t) => {
    const page = await visit(t, "", { ...SCREENS.phone, locale });
    await assertAccessible(page);
    await press(page, new RegExp(`^${job}`));
    await checked(page);
    await field(page, "section-0-count").fill("x");
    await remarks(page, "section-0-count").getByText(mistake).waitFor();
    await assertAccessible(page);
    assert.doesNotMatch(await page.locator(".desk").innerText(), /\b(the|and|with|is|of)\b/);
    assert.equal(await page.locator("html").getAttribute("lang"), locale.slice(0, 2));
    assert.match(await specText(page), new RegExp(`paper = "${paper}"`));
  });
}
