import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import {
  assertAccessible,
  becomes,
  press,
  printedBy,
  project,
  SCREENS,
  scratch,
  sees,
  site,
  thermobook,
  visit,
} from "./helpers.js";
import {
  checked,
  download,
  drop,
  field,
  file,
  firstPage,
  ids,
  open,
  remarks,
  specText,
  tab,
} from "./studio-helpers.js";

const SMALL = '# My notes\ntitle = "Small"  # its name\n\n[[section]]\ncount = 4\nsize = 6\n';
const IMPRINT = readdirSync(project("books/imprint")).map((name) => project(`books/imprint/${name}`));

function assertSame(bytes, ...words) {
  assert.ok(bytes.equals(thermobook(...words, "-q", "-o", "-")), `other bytes than from ${words.join(" ")}`);
}

/** Gives the path of its spec. */
function unpack(zip, name) {
  mkdirSync(join(scratch, name));
  for (const [path, bytes] of Object.entries(unzipSync(zip))) writeFileSync(join(scratch, name, path), bytes);
  return join(scratch, name, "book.toml");
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`this week's PDF is two clicks away, on a ${name}`, async (t) => {
    const page = await visit(t, "", screen, (context) => context.clock.setFixedTime("2027-01-06T12:00:00Z"));
    await assertAccessible(page);
    await press(page, /This week/);
    const pdf = await download(page);
    assert.equal(pdf.name, "puzzles-of-the-week.pdf");
    assertSame(pdf.bytes, "build", unpack((await download(page, "Everything")).bytes, name));
    const week = (kind) => printedBy("week", "--from", "2027-01-06", "--kind", kind).map(({ id }) => id);
    assert.deepEqual(await ids(page), week("thermometers"));
    await page.getByLabel("Killer Sudoku").click();
    assert.deepEqual(await ids(page), week("killer"));
  });

  test(`every screen of a shop's book is accessible, on a ${name}`, async (t) => {
    const page = await visit(t, "", screen);
    await press(page, /A book for a shop/);
    await sees(page, "Ready to print: 144 verified puzzles");
    await field(page, "start").fill("2027-01-01");
    await field(page, "section-0-count").fill("many");
    await sees(page, "There is a mistake");
    for (const name of ["Puzzles", "Look", "Words", "Cover", "Files", "TOML"]) {
      await tab(page, name);
      await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
      await assertAccessible(page);
    }
    if (name === "phone") await press(page, "Preview");
    await press(page, "Later pages");
    await sees(page, "Pages 2–3 of");
    await assertAccessible(page);
    await press(page, "All downloads");
    await assertAccessible(page);
  });
}

test("an imprint's files are the command line's, from the zip too, and the zip opens again", async (t) => {
  const page = await visit(t, "");
  await open(page, ...IMPRINT);
  const spec = project("books/imprint/book.toml");
  const book = await download(page);
  assertSame(book.bytes, "build", spec, "--manifest", "imprint.json");
  assertSame((await download(page, "The key")).bytes, "build", spec, "--part", "answers");
  assertSame((await download(page, "The cover")).bytes, "cover", spec);
  assertSame((await download(page, "A cover guide")).bytes, "cover", spec, "--guide");
  assert.ok((await download(page, "The manifest")).bytes.equals(readFileSync(join(scratch, "imprint.json"))));

  // A font, pixels and a manifest come in by their fields.
  await drop(page, page.locator(".desk"), "imprint.json", readFileSync(join(scratch, "imprint.json")));
  await sees(page, "imprint.json");
  await tab(page, "Puzzles");
  await page.getByText("Earlier volumes and editions").click();
  await page.getByLabel("Use a file: Manifests").selectOption("imprint.json");
  await tab(page, "Look");
  await drop(
    page,
    field(page, "heading_font").locator(".file-list"),
    "Own.ttf",
    readFileSync(project("fonts/LilitaOne-Regular.ttf")),
  );
  await field(page, "heading_font").getByText("Own.ttf").waitFor({ state: "attached" });
  await tab(page, "Words");
  await drop(page, field(page, "logo"), "pages.png", readFileSync(project("docs/images/pages.png")));
  await becomes(() => field(page, "logo").inputValue(), "pages.png");
  const changed = await download(page);
  assert.ok(!changed.bytes.equals(book.bytes));
  const zip = await download(page, "Everything");
  assertSame(changed.bytes, "build", unpack(zip.bytes, "imprint"));
  assertSame((await download(page, "The cover")).bytes, "cover", join(scratch, "imprint", "book.toml"));

  const elsewhere = await visit(t, "");
  await open(elsewhere, file(zip.name, zip.bytes));
  assert.ok((await download(elsewhere)).bytes.equals(changed.bytes));
});

test("a variety book, a setter's and a booklet are the command line's", async (t) => {
  const page = await visit(t, "");
  for (const [name, label, ...flags] of [["variety"], ["setter"], ["week", "A booklet", "--booklet"]]) {
    await page.goto(`${site.url}#`);
    await open(page, project(`books/${name}.toml`));
    await checked(page);
    assertSame((await download(page, label)).bytes, "build", project(`books/${name}.toml`), ...flags);
  }
});

test("the form has a field for every key of the schema", async (t) => {
  const { properties, definitions } = JSON.parse(readFileSync(project("docs/spec.schema.json")));
  const under = (start, table) => Object.keys(table.properties).map((key) => `field-${start}${key}`);
  const wanted = [
    ...under("", { properties }).filter((id) => !/-(cover|answers|decor)$/.test(id)),
    ...under("cover-", properties.cover),
    ...under("answers-", properties.answers),
    ...under("decor-", definitions.decor),
    ...under("page-0-", definitions.page),
    ...under("section-0-", definitions.section).map((id) =>
      id.replace("weekday", "weekday-sun").replace("decor", "decor-frame"),
    ),
    ...under("section-0-puzzle-0-", definitions.puzzle),
  ];
  const page = await visit(t, "");
  await open(page, file("book.toml", `${SMALL}[[page]]\ntext = "x"`));
  const seen = new Set();
  const look = async () => {
    for (const id of await page.locator("[id^=field-]").evaluateAll((all) => all.map(({ id }) => id))) seen.add(id);
  };
  await look();
  await field(page, "start").fill("2027-01-01");
  for (const kind of [
    "Word Search",
    "Nonogram",
    "Calcudoku",
    "Maze",
    "Dot-to-Dot",
    "Crossword",
    "Cryptogram",
    "Logic Grid",
  ]) {
    await page.getByLabel(kind, { exact: true }).click();
    await look();
  }
  await page.getByLabel("Word Search", { exact: true }).click();
  await field(page, "section-0-words").fill("otter, seal");
  await page.getByText("Its own decor").click();
  await field(page, "section-0-decor-frame").waitFor();
  await look();
  for (const source of ["New puzzles", "By their IDs", "My own"]) {
    await page.getByLabel(source).click();
    await look();
  }
  for (const name of ["Look", "Words", "Cover", "Decor"]) {
    await tab(page, name);
    await look();
  }
  await page.getByLabel("My texts").click();
  await look();
  assert.deepEqual(
    wanted.filter((id) => !seen.has(id)),
    [],
  );
});

test("the form and the text are one book, and comments stay", async (t) => {
  const page = await visit(t, "");
  await open(page, file("small.toml", Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le")));
  await field(page, "title").pressSequentially("er, ");
  await page.getByLabel("Hard", { exact: true }).click();
  await page.getByLabel("4×4").click();
  assert.deepEqual(await field(page, "section-0-level").locator("label").allTextContents(), ["Easy", "Medium"]);
  await page.getByLabel("Mix several").click();
  await page.getByLabel("Medium").click();
  const text = await specText(page);
  assert.equal(text, `${SMALL.replace("Small", "er, Small").replace("6", "4")}level = ["easy", "medium"]\n`);
  await page
    .locator("#spec-text")
    .fill(text.replace("count = 4", "count = 2\nKind = Futoshiki").replace(/level.*/, ""));
  await tab(page, "Puzzles");
  assert.ok(await page.getByLabel("Futoshiki").isChecked());
  assert.deepEqual(
    (await ids(page)).map((id) => id.slice(0, 9)),
    ["F2-0404NE", "F2-0404NE"],
  );
});

test("a section keeps what each source had, its card stays open, and a given title follows the language", async (t) => {
  const page = await visit(t, "");
  await press(page, /This week/);
  const week = await ids(page);
  await page.getByLabel("My own").click();
  await field(page, "section-0-puzzle-0-grid").fill("1234");
  await page.getByLabel("New puzzles").click();
  await page.getByLabel("My own").click();
  assert.equal(await field(page, "section-0-puzzle-0-grid").inputValue(), "1234");
  await page.getByLabel("New puzzles").click();
  assert.deepEqual(await ids(page), week);
  await press(page, "Add a section");
  await tab(page, "Look");
  await page.getByLabel("Language of the book").selectOption("de");
  await tab(page, "Puzzles");
  assert.equal(await field(page, "section-1").getAttribute("aria-expanded"), "true");
  assert.equal(await field(page, "title").inputValue(), "Rätsel der Woche");
});

test("a mistake shows at its field, the last preview stays, and no older book is handed out", async (t) => {
  const page = await visit(t, "");
  await open(page, file("book.toml", `${SMALL}[[section]]\ncount = 1\n`));
  await checked(page);
  const before = await firstPage(page);
  await field(page, "title").fill("Other");
  await becomes(async () => (await firstPage(page)) !== before, true);
  const good = await firstPage(page);
  await tab(page, "TOML");
  await page.locator("#spec-text").fill(`${await specText(page)}per_page = 500\n`);
  await tab(page, "Words");
  await press(page, "Show");
  await becomes(() => page.locator(":focus").getAttribute("id"), "field-section-1-per_page");
  assert.match(await remarks(page, "section-1-per_page").innerText(), /1 to 100/);
  assert.equal(await firstPage(page), good);
  await press(page, "Download PDF");
  await page.getByRole("dialog").getByText("1 to 100").waitFor();
  await press(page, "Close");

  await press(page, "Undo");
  await tab(page, "Look");
  await page.getByLabel("Made for").selectOption("kdp");
  await tab(page, "Puzzles");
  await remarks(page, "section")
    .getByText(/needs at least 24/)
    .waitFor();
});

test("a spec's missing files are asked for, and take their place when they are dropped", async (t) => {
  const page = await visit(t, "");
  await open(page, file("book.toml", `logo = "art/logo.svg"\n${SMALL}`));
  await sees(page, "there is no such file");
  await drop(page, page.locator(".desk"), "logo.svg", readFileSync(project("books/imprint/logo.svg")));
  await sees(page, "Ready to print");
  assert.deepEqual(Object.keys(unzipSync((await download(page, "Everything")).bytes)), [
    "book.toml",
    "art/logo.svg",
    ".thermobook",
  ]);
});

test("what cannot be opened or rebuilt is refused with a reason", async (t) => {
  const page = await visit(t, "");
  const zip = zipSync({ "a/book.toml": Buffer.from(SMALL) });
  for (const [bad, reason] of [
    [file("cut.zip", zip.slice(0, 40)), "cut.zip is damaged"],
    [file("notes.md", "no spec"), "There is no spec"],
    [file("two.zip", zipSync({ "a.toml": Buffer.from(SMALL), "b.toml": Buffer.from(SMALL) })), "several specs"],
  ]) {
    await page.locator("input[type=file]:not([accept])").setInputFiles(bad);
    await sees(page, reason);
  }
  await press(page, /^Answer or reprint/);
  await page.getByLabel("The ID under").fill("T1-0808CE-2YD4SK3NX");
  await press(page, "Rebuild");
  await sees(page, "has a typo");
  await assertAccessible(page);
  await page.getByLabel("The ID under").fill("t1 0808ce 2yd4sk3ny");
  await press(page, "Rebuild");
  assert.deepEqual(await ids(page), ["T1-0808CE-2YD4SK3NY"]);
});

test("long work shows its progress, and can be cancelled", async (t) => {
  const page = await visit(t, "");
  await press(page, /^Worksheets/);
  await checked(page);
  const before = await firstPage(page);
  await page.getByLabel("Samurai Sudoku").click();
  await field(page, "section-0-count").fill("5000");
  await becomes(() => page.locator("progress").evaluate((bar) => bar.value > 0), true);
  await press(page, "Cancel");
  await sees(page, "Stopped.");
  await field(page, "section-0-count").fill("2");
  await sees(page, "Ready to print: 2 verified puzzles");
  assert.notEqual(await firstPage(page), before);
});
