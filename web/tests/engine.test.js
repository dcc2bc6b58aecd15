// The WebAssembly by itself.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { studio } from "./engine-helpers.js";
import { asked, engine as player } from "./player-helpers.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));

const edit = (text, ...changes) => studio.edit(text, changes);
const set = (path, value) => ({ do: "set", path: path.slice(0, -1), key: path.at(-1), value });
const outline = (text) => studio.outline(text);
const NONE = { kind: [], size: [], style: [], level: [], prefill: false };
const ask = (question, picks, section) =>
  question({ edition: "2", picks: { ...NONE, ...picks }, section: section && { ...NONE, ...section } });

function findings(text) {
  const press = new studio.Press();
  try {
    press.begin(text);
    while (!press.advance(0).view);
    press.check();
    return [];
  } catch (thrown) {
    return thrown.findings;
  } finally {
    press.free();
  }
}

for (const [list, count] of [
  ["edition-1/grids", 536],
  ["edition-1/recipes", 3088],
  ["edition-2/recipes", 138],
]) {
  test(`the frozen IDs of ${list} rebuild their grids`, () => {
    const lines = String(read(`../../tests/${list}.txt`))
      .trim()
      .split("\n")
      .filter((line) => !line.startsWith("#"));
    assert.equal(lines.length, count);
    // `cargo test` rebuilds all. What a browser does otherwise would show in any of them.
    for (const line of lines.filter((_, at) => count < 500 || at % 5 === 0)) {
      const table = new player.Table(line.split(" ")[0]);
      const puzzle = JSON.parse(table.json());
      table.free();
      const keys = ["thermometers", "rows", "cols", "revealed", "givens", "solution", "effort"];
      const promised = [...keys, ...["cages", "regions", "less"].filter((key) => key in puzzle)].map(
        (key) => puzzle[key],
      );
      const digest = createHash("sha256").update(JSON.stringify(promised)).digest("hex").slice(0, 16);
      assert.equal(`${puzzle.id} ${digest}`, line);
    }
  });
}

const sealedIn = (folder) =>
  readdirSync(new URL(`../../tests/${folder}`, import.meta.url)).map((name) => `${folder}/${name}`);
for (const name of ["edition-2/kinds", "edition-3/kinds"].flatMap(sealedIn)) {
  test(`the frozen IDs of ${name} rebuild their grids`, () => {
    const [, , keys, ...lines] = String(read(`../../tests/${name}`))
      .trim()
      .split("\n");
    for (const line of lines) {
      const table = new player.Table(line.split(" ")[0]);
      const puzzle = JSON.parse(table.json());
      table.free();
      const promised = JSON.stringify(keys.split(" ").map((key) => puzzle[key]));
      assert.equal(`${puzzle.id} ${createHash("sha256").update(promised).digest("hex").slice(0, 16)}`, line);
    }
  });
}

test("no frozen ID needs the part that has the hints", () => {
  assert.ok(!asked.some((path) => path.includes("part-hints")));
});

test("hints alone lead through the week's hardest puzzle of each kind", () => {
  const tables = [false, true]
    .flatMap((areWordy) => player.dailies("2027-01-10", "en", areWordy).puzzles)
    .map(({ id }) => [id, new player.Table(id)]);
  const logical = tables.filter(([, table]) => table.describe("en").hasHints);
  assert.ok(logical.length >= 20);
  for (const [id, table] of logical) {
    const answer = table.answer();
    const entries = [];
    while (!table.draw({ entries }).isSolved) {
      const hints = table.hints({ entries }, "en");
      assert.ok(hints[0].cells.length > 0 && hints.every((hint) => !hint.text.includes("{")), JSON.stringify(hints));
      assert.ok(hints[1].struck.every(([at, digit]) => answer[at] !== digit));
      assert.ok(hints[2].placed.length > 0, id);
      for (const [cell, value] of hints[2].placed) {
        assert.equal(value, answer[cell]);
        assert.ok(!entries.some(([known]) => known === cell), id);
        entries.push([cell, value]);
      }
    }
  }
});

test("a new title changes nothing else in the text", () => {
  const text = '# Mine\ntitle = "Old"   # the name\n\n[[section]] # first\ncount = 3\n';
  assert.equal(edit(text, set(["title"], 'A "new" one')), text.replace('"Old"', `'A "new" one'`));
});

test("keys are found however they were typed, and shown in their proper spelling", () => {
  const text =
    "Show IDs = no\nstart = 31 January 2027\n[Section]\nKind = Thermo Sudoku\nlevel = Easy, HARD\n[section.weekday]\nMonday = { size = 6x6 }\n";
  const section = { kind: "thermo-sudoku", level: ["easy", "hard"], weekday: { mon: { size: "6" } } };
  assert.deepEqual(outline(text), { show_ids: false, start: "2027-01-31", section: [section] });
  const edited = edit(text, set(["show_ids"], true), set(["section", 0, "weekday", "mon", "size"], 9));
  assert.deepEqual(outline(edited), {
    show_ids: true,
    start: "2027-01-31",
    section: [{ ...section, weekday: { mon: { size: "9" } } }],
  });
});

test("a section moves with its weekdays, and tables in braces can be added to", () => {
  const text =
    "[[section]]\ncount = 1\n[section.weekday]\nmon = { size = 5 }\n[cover]\nbadge = 'x'\n[[section]]\ncount = 2\n";
  const [first, second] = outline(text).section;
  assert.deepEqual(outline(edit(text, { do: "swap", path: [], key: "section", at: 0, with: 1 })).section, [
    second,
    first,
  ]);
  const added = edit("section = [{ count = 1 }]\ntitle = 'T'\n", {
    do: "add",
    path: [],
    key: "section",
    value: { count: 2 },
  });
  assert.deepEqual(outline(added), { title: "T", section: [{ count: "1" }, { count: "2" }] });
});

test("no run of changes loses a comment or a value", () => {
  let state = 7;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const comments = (text) => (text.match(/(?<!")# .*/g) ?? []).sort();
  const starts = [
    studio.shopSpec("a", 2027),
    String(read("../../books/year.toml")),
    "# Only this",
    "cover.badge = 'x' # dotted\n# above\nsection = [ # in a list\n{ count = 1 }, # after\n]\n# on size\nanswers = { per_page = 2 } # inline\n",
  ];
  for (let run = 0; run < 120; run += 1) {
    let text = pick(starts);
    const before = comments(text);
    for (let step = 0; step < 15; step += 1) {
      const places = [...(outline(text).section ?? []).keys()];
      const at = pick(places);
      const paths = [
        ["title"],
        ["seed"],
        ["cover", "badge"],
        ["cover", "colour"],
        ["cover", "stock"],
        ["answers", "per_page"],
      ];
      const within = at === undefined ? [] : [["count"], ["size"], ["title"], ["weekday", "sat", "level"]];
      const path = pick([...paths, ...within.map((rest) => ["section", at, ...rest])]);
      const value = pick([null, null, "two\nlines", 'a "b" \\ = [c]', "'''"]);
      const list = { path: [], key: "section", at };
      const moves =
        at === undefined
          ? []
          : [
              { do: "remove", ...list },
              { do: "swap", ...list, with: pick(places) },
            ];
      const change = pick([
        set(path, value),
        set(path, value),
        set(path, value),
        { do: "add", ...list, value: { count: 1 } },
        ...moves,
      ]);
      const was = text;
      text = edit(text, change);
      const story = `${JSON.stringify(change)} on\n${was}\ngave\n${text}`;
      assert.ok(outline(text), story);
      assert.deepEqual(comments(text), before, story);
      if (change.do === "set")
        assert.equal(path.reduce((table, key) => table?.[key], outline(text)) ?? null, value, story);
    }
  }
});

test("only recipes that exist are offered", () => {
  assert.deepEqual(ask(studio.offers, { kind: ["samurai"] }).size, ["21"]);
  assert.deepEqual(ask(studio.offers, { size: ["4"] }).level, ["easy", "medium"]);
  assert.deepEqual(ask(studio.offers, { kind: ["sudoku"] }).style, ["symmetric"]);
  assert.equal(ask(studio.offers, { kind: ["sudoku"] }).prefill, false);
  const picks = { kind: ["sudoku"], size: ["9", "10"], style: ["curved"], level: ["hard"], prefill: true };
  assert.deepEqual(ask(studio.settle, picks), { ...NONE, kind: ["sudoku"], size: ["9"], level: ["hard"] });
  assert.deepEqual(ask(studio.settle, { size: ["4"] }, { level: ["hard"] }), {
    ...NONE,
    size: ["4"],
    level: ["medium"],
  });
});

test("a finding names its field", () => {
  const section = "\n[[section]]\ncount = 1\n";
  const cases = [
    [`ISBN = "123"${section}`, ["isbn"]],
    [`${section}${section}size = [6, 77]`, ["section", 1, "size"]],
    [
      `start = 2027-01-01${section}[section.weekday]\nSunday = { level = "odd" }`,
      ["section", 0, "weekday", "sun", "level"],
    ],
    [`${section}[[section]]\n[[section.puzzle]]\ngrid = "12"`, ["section", 1, "puzzle", 0, "grid"]],
    [`${section}[[page]]\nimage = "gone.png"`, ["page", 0, "image"]],
    [`${section}[cover]\ncolor = "plaid"`, ["cover", "colour"]],
    [`template = "kdp"${section}`, ["section"]],
    [`template = "kdp"\ntitle = "${"long ".repeat(42)}"\n[[section]]\ncount = 60\nsize = 5`, ["title"]],
  ];
  for (const [text, path] of cases)
    assert.deepEqual(
      findings(text).map((finding) => finding.path),
      [path],
      text,
    );
});

test("mistakes that the form can make get advice in the form's words", () => {
  const section = "[[section]]\ncount = 40\n";
  const own = "[[section]]\n[[section.puzzle]]\n";
  for (const [text, words] of [
    [`template = "kdp"\n${section}per_page = 12`, "to a page would fit"],
    [`template = "kdp"\nedition = 2\n${section}kind = "samurai"`, "larger paper under Look"],
    [`template = "kdp"\n${section}`.replace("40", "4"), "“Made for”"],
    [`title = "🧩"\n${section}`, "under Look"],
    ["[[section]]\nuntil = 2027-01-01", "“First day”"],
    ["[[section]]", "“How many”"],
    [`${section}effort = [900, 999]`, " to "],
    [`${section}kind = "sudoku"\nsize = 8`, "“Generators”"],
    [`[cover]\nlettering = false\n${section}`, "choose art"],
    [`[[page]]\ntitle = "About"\n${section}`, "QR code"],
    [own, "paste"],
    [`${own}grid = ""`, "paste"],
    [`${own}grid = "55${".".repeat(79)}"`, "copied rightly"],
    ["", "add a section"],
  ]) {
    const advice = findings(text)[0].hint;
    assert.ok(advice.includes(words) && !/[=_`]/.test(advice), `${text}: ${advice}`);
  }
});

test("every paper that a hint names is in the list", () => {
  const { templates } = studio.catalogue("en");
  const papers = (name) => templates.find((template) => template.name === name).papers;
  const [larger] = findings('edition = 2\n[[section]]\nkind = "sudoku"\ncount = 12\nper_page = 12\n');
  const [, name] = /such as ([\w.]+)/.exec(larger.hint);
  assert.ok(
    papers("home").some((paper) => paper.name === name),
    name,
  );
  const [{ hint }] = findings('template = "kdp-hardcover"\npaper = "a5"\n[[section]]\ncount = 1\n');
  const named = hint.match(/[\d.]+ x [\d.]+ in/g);
  assert.deepEqual(new Set(papers("kdp-hardcover").map(({ measure }) => measure)), new Set(named));
  const { name: last } = papers("kdp-hardcover").at(-1);
  const found = findings(`template = "kdp-hardcover"\npaper = "${last}"\n[[section]]\ncount = 1\n`);
  assert.match(found[0].message, /needs at least/);
});
