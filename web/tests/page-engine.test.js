// The studio's page cannot wait for a file, so what it asks of the engine itself must need none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../scripts/shipped.ts";
import { studio } from "./engine-helpers.js";

test("what the page calls needs no font, no pack and no part", () => {
  globalThis.shippedFile = (path) => (path.endsWith(".ftl") ? read(path) : assert.fail(path));
  const { kinds, editions } = studio.catalogue("de");
  for (const { name } of kinds) {
    for (const edition of editions.map(String)) {
      const picks = { kind: [name], size: [], style: [], level: [], prefill: false };
      for (const style of studio.offers({ edition, picks }).style) {
        studio.settle({ edition, picks: { ...picks, size: ["15"], style: [style] } });
        studio.offers({ edition, picks: { ...picks, style: [style] } });
      }
    }
  }
  assert.deepEqual(
    kinds.flatMap(({ name }) => studio.stylesWithoutShape(name)),
    ["circle"],
  );
  for (const text of [
    studio.weekSpec("2027-01-01", "de", "a4"),
    studio.worksheetSpec("a", "de", "a4"),
    studio.specText("a", read("books/imprint/book.toml")),
  ]) {
    assert.ok(studio.outline(studio.edit(text, [{ do: "set", path: [], key: "title", value: "T" }])));
  }
  assert.equal(studio.hexColour("#ff0000"), "#ff0000");
  assert.equal(studio.readings(["otter, seal"], "", false).all[0].lists[0].words.length, 2);
  assert.throws(
    () => studio.readings([{ name: "a.xlsx", bytes: [...read("web/tests/sealed/copy-1.zip")] }], "", false),
    ({ findings }) => findings.length === 1,
  );
  assert.deepEqual(studio.sentences("a.txt", Buffer.from("Sayings\n1. Be kind.\n2. Be quick.")), [
    "Be kind.",
    "Be quick.",
  ]);
  const ids = ["W2-1212NE-1NPA6YNC1", "Z0V3-0909AE-GR0007-5TS87FJ"];
  assert.deepEqual(studio.puzzlesIn(Buffer.from(`${ids[0].toLowerCase()}\r\nhttps://a.example/play/#${ids[1]}`)), ids);
  globalThis.shippedFile = (path) => (/\.(ftl|txt)$/.test(path) ? new Uint8Array() : assert.fail(path));
  for (const prose of [`Quote its ID, ${ids[0]}, to us.`, "otter\nso-called-whatever\nseal"]) {
    assert.equal(studio.puzzlesIn(Buffer.from(prose)), undefined);
  }
  const grid = "1...".repeat(4);
  assert.deepEqual(studio.puzzlesIn(Buffer.from(`Ours\n${ids[0]}\n${grid}`)), [ids[0], grid]);
  assert.doesNotThrow(() => studio.puzzlesIn(Buffer.from(ids.join("\n").replaceAll("-", " "))));
  const links = String(read("tests/links/version-1.jsonl")).trim().split("\n").map(JSON.parse);
  assert.ok(links.filter(({ link }) => studio.puzzlesIn(Buffer.from(link))).length > 20);
});
