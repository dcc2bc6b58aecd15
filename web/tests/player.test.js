import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  becomes,
  chromiumTest,
  generate,
  press,
  printedBy,
  SCREENS,
  sees,
  site,
  visit,
} from "./helpers.js";
import { cell, engine, focusOn, holds, SOLVED, scaleOf, slide, tapOn } from "./player-helpers.js";

const FIRST_KINDS = "thermometers thermo-sudoku sudoku diagonal jigsaw killer samurai futoshiki calcudoku".split(" ");
const LATER_KINDS = "kakuro skyscrapers suguru binary star-battle".split(" ");
const SHADED = ["thermometers", "star-battle", "nonogram"];
const SMALL = {
  thermometers: "--size 8 --prefill",
  "thermo-sudoku": "--size 6",
  sudoku: "--size 12",
  killer: "--size 6",
  kakuro: "--size 6",
  skyscrapers: "--size 4",
  suguru: "--size 5",
  binary: "--size 6",
  diagonal: "--size 6",
  jigsaw: "--size 6",
  nonogram: "--size 10",
};
const SUDOKU = generate("--kind sudoku");
const TODAYS = [
  ...FIRST_KINDS,
  "slitherlink",
  ...LATER_KINDS,
  "bridges",
  "nonogram",
  "word-search",
  "word-fit",
  "maze",
].map((kind) => printedBy("week", "--from", "2027-01-05", "--kind", kind)[0].id);

const answerOf = (puzzle) => [...puzzle.solution.join("")].map((sign) => Number.parseInt(sign, 17));
const OPEN = SUDOKU.givens.join("").indexOf(".");
const RIGHT = answerOf(SUDOKU)[OPEN];

async function openCells(page) {
  await page.getByRole("grid").waitFor();
  const isOpen = (cells) => cells.filter((one) => /, open/.test(one.ariaLabel)).map((one) => Number(one.dataset.slot));
  return page.locator("[data-slot]").evaluateAll(isOpen);
}

for (const kind of [...FIRST_KINDS, ...LATER_KINDS, "nonogram"]) {
  const puzzle = generate(`--kind ${kind} ${SMALL[kind] ?? ""}`.trim());
  const answer = answerOf(puzzle);
  const play = async (t, screen, enter) => {
    const page = await visit(t, `play/#${puzzle.id}`, SCREENS[screen]);
    const cells = (await openCells(page)).filter((at) => answer[at] > 0 || kind === "binary");
    for (const at of cells.slice(1)) await enter(page, at);
    await press(page, "Check");
    await sees(page, "All your entries are right.");
    await enter(page, cells[0]);
    await sees(page, SOLVED);
  };

  test(`${kind} is played to its end by keyboard`, (t) =>
    play(t, "desktop", async (page, at) => {
      await focusOn(page, at);
      await page.keyboard.type(SHADED.includes(kind) ? " " : String(answer[at]));
    }));

  chromiumTest(`${kind} is played to its end by touch`, (t) =>
    play(t, "phone", async (page, at) => {
      await tapOn(page, `[data-slot="${at}"]`);
      if (!SHADED.includes(kind)) await tapOn(page, ".keypad button", answer[at] - (kind === "binary" ? 0 : 1));
    }),
  );
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`a mistake is found, and three hints lead to a cell, on a ${name}`, async (t) => {
    const page = await visit(t, `play/#${SUDOKU.id}`, screen);
    await cell(page, OPEN).click();
    await press(page, String((RIGHT % 9) + 1));
    await press(page, "Hint");
    await sees(page, `Wrong: r1c${OPEN + 1}. Mend that first`);
    assert.equal(await page.locator("td.wrong").getAttribute("data-slot"), String(OPEN));
    await assertAccessible(page);
    await press(page, String(RIGHT));
    await press(page, "Hint");
    await sees(page, "Hint 1 of 3");
    assert.ok((await page.locator("td.hinted").count()) > 0);
    await assertAccessible(page);
    await press(page, "Tell me more");
    await sees(page, "Hint 2 of 3");
    await press(page, "Tell me more");
    await sees(page, "Hint 3 of 3");
    const at = Number(await page.locator("td.hinted").getAttribute("data-slot"));
    assert.equal(await holds(page, at), "open");
    await press(page, "Fill it in");
    await becomes(() => holds(page, at), String(answerOf(SUDOKU)[at]));

    await press(page, "Answer");
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    const open = await openCells(page);
    assert.ok(open.length > 20);
    await press(page, "Answer");
    await press(page, "Show it");
    await becomes(() => openCells(page), []);
    await press(page, "Hide it");
    await becomes(() => openCells(page), open);
    await press(page, "Answer");
    await press(page, "Show it");
    await sees(page, "This is the answer");
    await page.reload();
    await becomes(() => openCells(page), open);

    await press(page, "Start again");
    assert.deepEqual(await openCells(page), open);
    await press(page, "Erase them");
    await becomes(async () => (await openCells(page)).length, open.length + 2);
  });

  test(`today's puzzles are the week's, and a typed ID is forgiven, on a ${name}`, async (t) => {
    const page = await visit(t, "play/", { ...screen, timezoneId: "Pacific/Auckland" }, (context) =>
      context.clock.setFixedTime("2027-01-04T20:00:00Z"),
    );
    await sees(page, "Tuesday 5 January 2027");
    const links = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.hash.slice(1)));
    assert.deepEqual(links, TODAYS);
    await page.getByLabel("The ID under").fill("T1-0808CE-2YD4SK3NX");
    await press(page, "Open");
    await sees(page, "has a typo");
    await assertAccessible(page);
    await page.getByLabel("The ID under").fill(" tl o8o8ce – 2yd4 sk3ny ");
    await press(page, "Open");
    await page.getByRole("grid").waitFor();
    assert.equal(page.url(), `${site.url}play/#T1-0808CE-2YD4SK3NY`);
    await assertAccessible(page);
  });
}

test("entries and pencil marks are drawn, undone, kept and shared with a second tab", async (t) => {
  const page = await visit(t, `play/#${SUDOKU.id}`);
  const picture = () => page.locator(".figure img").getAttribute("src");
  const written = async () => (await picture()).split("1b55b8").length - 1;
  await cell(page, OPEN).click();
  await page.keyboard.type(" 371");
  await becomes(() => holds(page, OPEN), "pencil marks 1 3 7");
  await becomes(written, 3);
  await page.keyboard.type(" 5");
  await becomes(written, 1);
  await page.keyboard.press("Control+z");
  await becomes(written, 3);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.locator(":focus").getAttribute("data-slot"), String(OPEN + 9));

  const other = await page.context().newPage();
  await other.goto(page.url());
  await becomes(() => holds(other, OPEN), "pencil marks 1 3 7");
  await cell(other, OPEN).press("8");
  await becomes(() => holds(page, OPEN), "8");
  await page.reload();
  await becomes(() => holds(page, OPEN), "8");
});

test("progress of format 1 opens, whatever else is in it", async (t) => {
  const record = { format: 1, entries: [[OPEN, 4], [999, 1], "x"], notes: [[OPEN, 77]], changed: 1 };
  const page = await visit(t, `play/#${SUDOKU.id}`, SCREENS.phone, (context) =>
    context.addInitScript(
      ([id, text]) => location.host && localStorage.setItem(`thermobook.play.${id}`, text),
      [SUDOKU.id, JSON.stringify(record)],
    ),
  );
  await becomes(() => holds(page, OPEN), "4");
});

test("a quick drag fills a whole run of cells, as one step", async (t) => {
  const page = await visit(t, "play/#T1-0808CE-2YD4SK3NY");
  await cell(page, 0).hover();
  await page.mouse.down();
  await cell(page, 2).hover();
  await page.mouse.up();
  await cell(page, 8).click({ button: "right" });
  const row = () => Promise.all([0, 1, 2, 3, 8].map((at) => holds(page, at)));
  await becomes(row, ["Filled", "Filled", "Filled", "open", "Empty"]);
  await page.reload();
  await press(page, "Undo");
  await press(page, "Undo");
  await becomes(row, Array(5).fill("open"));
});

chromiumTest("a nonogram is painted and crossed by a brisk finger, and a swipe beside it scrolls", async (t) => {
  const page = await visit(t, `play/#${generate("--kind nonogram --size 10").id}`, SCREENS.phone);
  const at = await scaleOf(page, "[role=grid]", 10);
  const upwards = (x) => [8.5, 7, 5, 3.5].map((y) => at([x, y]));
  const marked = (name) => page.locator(`[data-slot][aria-label*=", ${name}"]`).count();
  await slide(page, upwards(0.5), 0);
  await becomes(() => marked("Filled"), 6);
  await press(page, "Empty");
  await slide(page, [at([2.5, 0.5]), at([9.5, 0.5])], 0);
  await becomes(() => marked("Empty"), 8);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await slide(page, upwards(-0.7), 0);
  await becomes(() => page.evaluate(() => scrollY > 0), true);
  assert.equal(await marked("open"), 86);
});

test("a hint fills in the one cell that it names", () => {
  for (const kind of ["nonogram --size 15", "thermometers", "star-battle"]) {
    const table = new engine.Table(generate(`--kind ${kind}`).id);
    const { slots } = table.describe("en");
    const entries = [];
    while (entries.length < 10) {
      const { text, placed } = table.hints({ entries }, "en")[2];
      assert.deepEqual(
        placed.map(([slot]) => slots[slot].name),
        text.match(/r\d+c\d+/g),
      );
      entries.push(...placed);
    }
  }
});

test("an undo after starting again brings back the entries, and not the answer", async (t) => {
  const page = await visit(t, `play/#${SUDOKU.id}`);
  await cell(page, OPEN).press("8");
  const open = await openCells(page);
  for (const name of ["Answer", "Show it", "Start again", "Erase them", "Undo"]) await press(page, name);
  assert.deepEqual(await openCells(page), open);
});

test("a key has the colour of its marks", async (t) => {
  const page = await visit(t, "licences.txt");
  const [red, blue] = ["rgb(210, 63, 43)", "rgb(27, 85, 184)"];
  for (const [kind, colours] of Object.entries({
    "bridges --size 7": [blue, blue],
    "star-battle": [blue],
    "slitherlink --size 5": [red],
    "nonogram --size 10": [red],
    thermometers: [red],
  })) {
    const { id } = generate(`--kind ${kind}`);
    await page.goto(`${site.url}play/#${id}`);
    await sees(page, id);
    const shown = await page.locator(".sign").evaluateAll((all) => all.map((sign) => getComputedStyle(sign).color));
    assert.deepEqual(shown, colours);
  }
});

test("keys work at once, a pencil mark keeps the hint's stage, and the grid keeps the focus", async (t) => {
  const page = await visit(t, `play/#${SUDOKU.id}`);
  await page.getByRole("grid").waitFor();
  await page.keyboard.type(String(RIGHT));
  await becomes(() => holds(page, OPEN), String(RIGHT));
  await page.keyboard.press("Delete");
  await press(page, "Hint");
  await press(page, "Tell me more");
  await sees(page, "Hint 2 of 3");
  await cell(page, OPEN).press("Space");
  await page.keyboard.type("4 ");
  await press(page, "Hint");
  await sees(page, "Hint 3 of 3");
  const hinted = await page.locator("td.hinted").getAttribute("data-slot");
  await press(page, "Fill it in");
  await becomes(() => page.evaluate(() => document.activeElement.dataset.slot), hinted);

  await press(page, "Answer");
  await press(page, "Show it");
  await sees(page, "This is the answer");
  await page.evaluate(() => {
    const seen = () => document.body.textContent.includes("Solved") && document.body.classList.add("flashed");
    new MutationObserver(seen).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await press(page, "Hide it");
  await becomes(async () => (await openCells(page)).length > 20, true);
  assert.equal(await page.locator(".flashed").count(), 0);
});

chromiumTest("a large grid zooms, a puzzle prints clean, and its link is copied", async (t) => {
  const { id } = generate("--kind samurai");
  const page = await visit(t, `play/#${id.toLowerCase()}`, {
    ...SCREENS.phone,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const side = async () => (await cell(page, 0).boundingBox()).width;
  assert.ok((await side()) < 20);
  for (let step = 0; step < 3; step += 1) await press(page, "Zoom in");
  assert.ok((await side()) > 44);
  const frame = await page.locator(".frame").boundingBox();
  const [rows, columns] = [
    await page.locator(".names.rows").boundingBox(),
    await page.locator(".names.columns").boundingBox(),
  ];
  assert.ok(
    rows.x + rows.width <= frame.x + frame.width + 1 && columns.y + columns.height <= frame.y + frame.height + 1,
  );
  await press(page, "Share");
  await sees(page, "The link has been copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}play/#${id}`);
  await press(page, "5");
  await page.emulateMedia({ media: "print" });
  const shown = page.locator("img:visible");
  assert.ok(!(await shown.getAttribute("src")).includes("1b55b8"));
  assert.match(await page.locator("body").innerText(), new RegExp(`^Samurai Sudoku · Easy\\s+Five sudoku.*\\s+${id}$`));
});

test("it speaks the device's language, and remembers another", async (t) => {
  const page = await visit(t, `play/#${SUDOKU.id}`, { ...SCREENS.phone, locale: "de-AT" });
  await press(page, "Tipp");
  await sees(page, /Tipp 1 von 3.*(Block|Zeile|Spalte)/);
  for (const [language, rules] of [
    ["fr", "Règles"],
    ["es", "Reglas"],
  ]) {
    await page.locator("footer select").selectOption(language);
    await page.reload();
    await sees(page, rules);
    await assertAccessible(page);
    assert.equal(await page.locator("html").getAttribute("lang"), language);
  }
});

test("storage that is full is said", async (t) => {
  const page = await visit(t, `play/#${SUDOKU.id}`);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await cell(page, OPEN).press("8");
  await sees(page, "storage is full");
  assert.equal(await holds(page, OPEN), "8");
});
