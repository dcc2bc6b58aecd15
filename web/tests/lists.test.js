// The user's own words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { assertAccessible, becomes, press, SCREENS, sees, visit } from "./helpers.js";
import { drop, field, file, leave, puzzles, specText, studio } from "./studio-helpers.js";

test("a list stays in its dialogue until it has become a book, and a bad one makes none", async (t) => {
  const page = await visit(t, "");
  const words = page.getByLabel("Your own words");
  await press(page, /^From your words/);
  await page.getByLabel("Crossword").click();
  await words.fill("otter: It floats\nmink: It is furry");
  await page.keyboard.press("Escape");
  await page.goto("about:blank");
  await page.goBack();
  await press(page, /^From your words/);
  assert.equal(await words.inputValue(), "otter: It floats\nmink: It is furry");
  await press(page, "Make the sheets");
  await page
    .getByRole("dialog")
    .getByText(/cannot cross/)
    .waitFor();
  await words.fill("otter: It floats\nstoat: It is furry");
  await press(page, "Make the sheets");
  await sees(page, "Ready to print");
  await leave(page);
  await press(page, /^From your words/);
  assert.equal(await words.inputValue(), "");
  assert.equal(await page.locator(".shelf a").count(), 1);
});

const read = (page) => page.locator(".reading .lists :is(strong, span:not(.quiet))").allInnerTexts();
const lists = async (page) =>
  (await puzzles(page)).flatMap(({ title, words }) =>
    words ? `${title}: ${words.map(({ text }) => text).sort()}` : [],
  );

/** The least that is a workbook of Excel. */
function workbook(rows) {
  const cells = (row) => row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (type, to) =>
    `<Relationships><Relationship Id="s" Type="${office}/${type}" Target="${to}"/></Relationships>`;
  return zipSync({
    "_rels/.rels": strToU8(link("officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${office}"><sheets><sheet name="Sheet1" r:id="s"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(link("worksheet", "worksheets/one.xml")),
    "xl/worksheets/one.xml": strToU8(
      `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`,
    ),
  });
}

test("the dialogue shows the words as they were read, and one click reads them otherwise", async (t) => {
  const page = await visit(t, "", SCREENS.phone);
  await press(page, /^From your words/);
  await page.getByLabel("Your own words").fill("Paris\nriver\nbridge");
  await page.locator(".reading strong").getByText("Paris").waitFor();
  await page.getByLabel("All are words").click();
  await becomes(() => page.locator(".reading .word").allInnerTexts(), ["Paris", "river", "bridge"]);
  await assertAccessible(page);
  await page.getByLabel("Different sheets").fill("1");
  await press(page, "Make the sheets");
  assert.deepEqual(await lists(page), ["null: Paris,bridge,river"]);

  await leave(page);
  await drop(
    page,
    page.locator(".start"),
    "lists.xlsx",
    workbook([
      ["Sea", "Farm"],
      ["otter", "goat"],
      ["seal", "hen"],
    ]),
  );
  await becomes(() => read(page), ["Sea", "otter", "seal", "Farm", "goat", "hen"]);
  await press(page, "Make the sheets");
  assert.deepEqual(await lists(page), ["Sea: otter,seal", "Farm: goat,hen"]);
});

test("a dropped file of words, or of words and clues, becomes a section", async (t) => {
  const page = await studio(t, file("book.toml", "[[section]]\ncount = 1\n"));
  const dropOn = (name, text) => drop(page, page.locator(".desk"), name, text);
  await dropOn("clues.csv", "word,clue\notter,It floats\nstoat,It is furry\n");
  await becomes(() => read(page), ["otter", "It floats", "stoat", "It is furry"]);
  await sees(page, "Ready to print: 2 verified puzzles");
  await dropOn("rows.csv", "fruit,apple,pear\npets,cat,dog\n");
  await sees(page, "Choose the right reading:");
  await page.getByLabel("A list in each row").click();
  await sees(page, "Ready to print: 4 verified puzzles");
  await dropOn("rows.csv", "fruit,apple,plum\npets,cat,dog\n");
  await sees(page, "Words that have left the book with it: 1.");
  assert.deepEqual(await lists(page), ["null: otter,stoat", "fruit: apple,plum", "pets: cat,dog"]);
});

test("words have a language and messages in turn, which outlast an emptied list", async (t) => {
  const page = await studio(
    t,
    file("book.toml", '[[section]]\nkind = "word-search"\ncount = 2\nwords = "kedi, tilki"\n'),
  );
  await field(page, "section-0-word_language").selectOption("tr");
  await field(page, "section-0-words").fill("");
  assert.doesNotMatch(await page.locator(".form").innerText(), /word_language/);
  await field(page, "section-0-words").fill("kirpi, tilki");
  await field(page, "section-0-message").fill("Bir, iki\nÜç");
  const made = await puzzles(page);
  assert.deepEqual(
    made.map(({ words, message }) => [words[0].letters, message]),
    [
      ["KİRPİ", "Bir, iki"],
      ["KİRPİ", "Üç"],
    ],
  );
  assert.match(await specText(page), /word_language = "tr"/);
});
