import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, chromiumTest, generate, SCREENS, scratch, sees, thermobook, visit } from "./helpers.js";
import { asked, engine, SOLVED, scaleOf, slide } from "./player-helpers.js";
import { checked, download, field, file, specText, studio, tab } from "./studio-helpers.js";

test("decor and a story are chosen by looking, and give the command line's book", async (t) => {
  const page = await studio(t, file("book.toml", 'edition = 3\n[[section]]\nkind = "maze"\nsize = 8\ncount = 2\n'));
  await page.getByLabel("With a story").click();
  await page.getByText("All stories in turn").click();
  await page.getByLabel("Put the teddy to bed").click();
  await tab(page, "Decor");
  await field(page, "ink").selectOption("colour");
  await page.getByLabel("Corners").click();
  await page.getByLabel("I choose").click();
  await page.getByText("Built-in pictures").click();
  await page.getByRole("searchbox").fill("honeyb");
  await page.getByLabel("honeybee").click();
  await page.getByLabel("My texts").click();
  await field(page, "decor-note").fill("No\nWell done");
  await page.getByLabel("Done", { exact: true }).click();
  await checked(page);
  await assertAccessible(page);

  const text = await specText(page);
  for (const line of [
    'story = [["teddy-bear", "bed"]]',
    'frame = "corners"',
    'picture = ["honeybee"]',
    '["No", "Well done"]',
  ]) {
    assert.ok(text.includes(line), text);
  }
  writeFileSync(join(scratch, "decor.toml"), text);
  const printed = thermobook("build", "decor.toml", "-o", "-");
  assert.ok((await download(page)).bytes.equals(printed));
});

chromiumTest("dots are joined by touch, in their order", async (t) => {
  const { id, dots } = generate("--kind dot-to-dot --size 20");
  const page = await visit(t, `play/#${id}`, SCREENS.phone);
  const at = await scaleOf(page, ".trace", 1);
  await page.touchscreen.tap(...at(dots[10]));
  assert.equal(await page.getByRole("button", { name: "Undo" }).isEnabled(), false);
  await slide(page, dots.map(at), 0);
  await sees(page, SOLVED);
  await assertAccessible(page);
});

test("the player fetches one picture for a dot-to-dot, and one file of words for a word search", () => {
  for (const [kind, folder] of [
    ["dot-to-dot", "/dots/"],
    ["word-search", "/words/"],
  ]) {
    const flags = `generate --seed files --edition 3 --language fr --format json --kind ${kind}`;
    asked.length = 0;
    new engine.Table(JSON.parse(thermobook(...flags.split(" "))).id).describe("en");
    assert.equal(asked.filter((path) => path.includes(folder)).length, 1, String(asked));
  }
});
