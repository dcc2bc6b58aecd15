// A copy that an earlier release has saved opens whole. The files in sealed/ are never written again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { project, visit } from "./helpers.js";
import { download, field, open, specText, tab } from "./studio-helpers.js";

test("a saved copy of format 1 has its text, its files, what was set aside, and the same puzzles", async (t) => {
  const path = project("web/tests/sealed/copy-1.zip");
  const { ".thermobook": mark, ...files } = unzipSync(readFileSync(path));
  const { aside } = JSON.parse(Buffer.from(mark));
  const page = await visit(t, "");
  await open(page, path);
  assert.equal(await specText(page), String(Buffer.from(files["book.toml"])));

  const { ".thermobook": markAgain, ...filesAgain } = unzipSync((await download(page, "Everything")).bytes);
  assert.deepEqual(Object.keys(files), ["book.toml", "Wörter.txt", "house.png", "puzzles.csv"]);
  assert.deepEqual(filesAgain, files);
  assert.deepEqual(JSON.parse(Buffer.from(markAgain)).aside, aside);

  const sealed = String(readFileSync(project("web/tests/sealed/copy-1.jsonl")))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { puzzles } = JSON.parse((await download(page, "The manifest")).bytes);
  const promised = (puzzle, at) => Object.fromEntries(Object.keys(sealed[at]).map((key) => [key, puzzle[key]]));
  assert.deepEqual(puzzles.map(promised), sealed);

  await tab(page, "Puzzles");
  await page.getByLabel("My own").click();
  assert.equal(await field(page, "section-0-puzzle-0-grid").inputValue(), aside[0].own.puzzle[0].grid);
});
