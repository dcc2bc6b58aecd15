// The pages' own words. `cargo test` does the same for the engine's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { entries, PAGES } from "../scripts/entries.ts";
import { filesIn, languages, read } from "../scripts/shipped.ts";
import { studio } from "./engine-helpers.js";

function sourceOf(page) {
  const folders = [page, "common"].map((folder) => new URL(`../src/${folder}/`, import.meta.url));
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => new URL(name, folder)),
  );
  return files.flatMap((file) => (/\.tsx?$/.test(file.pathname) ? readFileSync(file, "utf8") : [])).join("\n");
}

/** The studio makes these from the engine's keywords, and does without any that it lacks. */
function madeKeys() {
  const { kinds, themes, frames, templates } = studio.catalogue("en");
  const picks = (kind) => ({ kind: [kind], size: [], style: [], level: [], prefill: false });
  const styles = kinds.flatMap(({ name }) => studio.offers({ edition: "2", picks: picks(name) }).style);
  const inks = templates.flatMap(({ inks }) => inks).map((name) => `ink_${name.replace("-", "_")}`);
  return {
    names: [...themes, ...styles, ...frames.map((name) => `frame_${name}`), ...inks].map(
      (keyword) => `name_${keyword}`,
    ),
    titles: kinds.map(({ name }) => `title_of_${name.replaceAll("-", "_")}`),
  };
}

for (const page of PAGES) {
  const english = entries("en", page);
  const keys = english.map(([key]) => key);
  const source = sourceOf(page);

  test(`the ${page} has an entry for each key that it uses, and uses each entry`, () => {
    const { names, titles } = page === "studio" ? madeKeys() : { names: [], titles: [] };
    const asked = [...source.matchAll(/\bt\(\s*"(\w+)"|titleIn\([^()]*, "(\w+)"\)/g)].map(
      (found) => found[1] ?? found[2],
    );
    assert.ok(asked.length > 40);
    assert.deepEqual(
      [...asked, ...names].filter((key) => !keys.includes(key)),
      [],
    );
    const starter = studio.shopSpec("a", 2027);
    const isOfStarter = (key) =>
      starter.includes(String(read("languages/en/site/studio.ftl")).match(`\n${key} = (.*)`)[1]);
    const isUsed = (key) =>
      source.includes(`"${key}"`) ||
      [...names, ...titles].includes(key) ||
      (key.startsWith("title_") && isOfStarter(key));
    assert.deepEqual(
      keys.filter((key) => !isUsed(key)),
      [],
    );
    assert.equal(new Set(keys).size, keys.length);
  });

  test(`each language has the ${page}'s entries with their placeholders, or its parent has`, () => {
    for (const { tag, parent, files } of languages()) {
      const own = files.includes(`site/${page}.ftl`) ? entries(tag, page) : [];
      const wanted = english.filter(([key]) => !parent || own.some(([other]) => other === key));
      assert.deepEqual(own.toSorted(), wanted.toSorted(), tag);
    }
  });

  test(`the keys by which the ${page} knows the engine's findings exist`, () => {
    const engine = filesIn("languages/en").map(read).join("\n");
    const known = [...source.matchAll(/"((?:id|puzzle|remedy|build|spec|lists)-\w+)"/g)].map(([, key]) => key);
    const named = known.filter(
      (key) => !source.includes(`id="${key}"`) && !source.includes(`class="${key}"`) && key !== "spec-text",
    );
    assert.ok(named.length > 2);
    assert.deepEqual(
      named.filter((key) => !engine.includes(`\n${key} =`)),
      [],
    );
  });
}
