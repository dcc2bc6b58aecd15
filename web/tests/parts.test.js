// An engine's parts stay away until they are needed. No other test may share these engines.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { read } from "../scripts/shipped.ts";
import { asked, carried, engine, LINKS } from "./player-helpers.js";

const parts = () => asked.flatMap((path) => /-part-(\w+)/.exec(path)?.[1] ?? []);

test("the player needs a part only for a hint, a dense grid or a link, and never the spare one", () => {
  const sealed = readdirSync(new URL("../../tests/edition-2/kinds", import.meta.url)).map(
    (name) => `edition-2/kinds/${name}`,
  );
  const lines = ["edition-2/recipes.txt", ...sealed].flatMap((name) => String(read(`tests/${name}`)).split("\n"));
  const some = lines
    .flatMap((line) => /^\w+-\w+-[\w-]+/.exec(line) ?? [])
    .filter((id, at) => /^[A-Z]/.test(id) && at % 7 === 0);
  const ids = [...engine.dailies("2027-01-04", "en", false).puzzles.map(({ id }) => id), ...some];
  assert.ok(ids.length > 50);
  assert.throws(() => engine.readId("T1-0808CE-2YD4SK3NX"));
  const play = (id) => {
    const table = new engine.Table(engine.readId(id));
    const entries = [...table.answer().entries()].slice(0, 9);
    engine.spellings(id, []);
    table.describe("fr");
    table.draw({ entries, notes: entries });
    table.check({ entries: entries.map(([slot]) => [slot, 1]) }, "fr");
    return table;
  };
  const tables = ids.map(play);
  assert.deepEqual(parts(), []);
  for (const table of tables) table.hints({ entries: [] }, "fr");
  assert.deepEqual(parts(), ["hints"]);
  for (const kind of ["crossword", "arrowword", "codeword", "scramble", "cryptogram", "logic-grid"]) {
    const [id] = /^Z\S+/m.exec(read(`tests/edition-3/kinds/${kind}.txt`));
    play(id).hints({ entries: [] }, "fr");
  }
  assert.deepEqual(parts(), ["hints", "words"]);
  for (const link of LINKS) play(carried(link)).hints({ entries: [] }, "fr");
  assert.deepEqual(parts(), ["hints", "words", "links"]);
});
