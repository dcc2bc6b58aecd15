// An engine's parts stay away until they are needed. No other test may share these engines.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { NEEDS } from "../generated/needs.ts";
import { read } from "../scripts/shipped.ts";
import { keysOf } from "../src/player/needs.ts";
import { asked, carried, engine, LINKS } from "./player-helpers.js";

const parts = () => asked.flatMap((path) => /-part-(\w+)/.exec(path)?.[1] ?? []);

const playing = (id) => {
  const table = new engine.Table(engine.readId(id));
  const entries = [...table.answer().entries()].slice(0, 9);
  engine.caption(id, "fr");
  engine.spellings(id, []);
  table.describe("fr");
  table.draw({ entries, notes: entries });
  table.check({ entries: entries.map(([slot]) => [slot, 1]) }, "fr");
  return table;
};

/** Every seventh ID of these lists. */
function sealed(...lists) {
  const lines = lists.flatMap((name) => String(read(`tests/${name}.txt`)).split("\n"));
  return lines.flatMap((line) => /^[A-Z]\w+-\w+-[\w-]+/.exec(line) ?? []).filter((_, at) => at % 7 === 0);
}

test("the player fetches each part when it is first needed, and never the spare one", () => {
  const tables = [];
  const expected = [];
  const needs = (ids, ...more) => {
    assert.ok(ids.length > 0);
    tables.push(...ids.map(playing));
    assert.deepEqual(parts(), expected.concat(more));
    expected.push(...more);
  };
  const kinds = (edition, ...names) => sealed(...names.map((name) => `edition-${edition}/kinds/${name}`));
  assert.throws(() => engine.readId("T1-0808CE-2YD4SK3NX"));
  needs([...kinds(2, "word-search", "word-fit", "maze"), ...kinds(3, "word-search")]);
  needs(kinds(3, "scramble", "cryptogram", "logic-grid"), "games");
  needs(kinds(3, "crossword", "arrowword", "codeword", "word-fit"), "dense");
  needs(kinds(3, "dot-to-dot"), "dots");
  const days = ["2027-01-04", "2027-01-09"].flatMap((day) => engine.dailies(day, "de", false).puzzles);
  needs(
    days.map(({ id }) => id),
    "logic",
  );
  const all = readdirSync(new URL("../../tests/edition-2/kinds", import.meta.url)).map((name) => name.slice(0, -4));
  needs([...sealed("edition-2/recipes"), ...kinds(2, ...all), "T3-0808CM-159E9DB1T"], "later");
  for (const table of tables) table.hints({ entries: [] }, "fr");
  expected.push("hints");
  needs(LINKS.map(carried), "links");
  for (const table of tables.slice(-LINKS.length)) table.hints({ entries: [] }, "fr");
  assert.deepEqual(parts(), expected);
  assert.ok(!asked.some((path) => path.endsWith("lessons.ftl")));
});

test("what is fetched ahead for an ID is no more than its kind needs", () => {
  const ahead = (id) => [...new Set(keysOf(id).flatMap((key) => NEEDS[key] ?? []))].map((path) => basename(path));
  assert.deepEqual(ahead("C2-0909YE-CWXWJEBQK"), ["player-part-logic.wasm"]);
  assert.deepEqual(ahead("z0v3-1515ah-gr0004-qnt6e02").sort(), [
    "answers.txt",
    "lively_long.txt",
    "lively_short.txt",
    "player-part-dense.wasm",
  ]);
  assert.deepEqual([ahead("W2-1212NE-1NPA6YNC1"), ahead("1.ABC"), ahead("constructor!")], [[], [], []]);
});
