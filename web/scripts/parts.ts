// What each engine loads only when it is needed, by the paths of its functions.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cargo.ts";
import { split } from "./split.ts";

function crates(names: string): string {
  return `^<?(${names.trim().split(/\s+/).join("|")})::`;
}

/** A trait's methods stay in a module for as long as its type does, even if nothing calls them. */
function methods(trait: string, names: string): string {
  return `::${trait}\\b.*::(${names.trim().split(/\s+/).join("|")})(::|$)`;
}

const PARTS: Record<string, Record<string, string[]>> = {
  player: {
    hints: [
      methods("Logic", "walk crux candidates strikes instruction follows"),
      "^thermobook::kinds::(deduction::(instruction|moves)|.*::why)::",
      methods("Rules", "find_named"),
      "^table_hints$",
      "^player::Table::hints::",
    ],
    // What a list of puzzles needs of these kinds is in their catalogues and stories.
    words: [
      "^<?thermobook::kinds::(dense|cipher|crossword::(board|extras|edition_3::make)|arrowword::(board|figure|edition_3::(make|fits)))::",
      "^<?thermobook::kinds::(codeword|scramble|cryptogram|logic_grid)::(board|figure|logic|frozen::(anagrams|clue|sheet|wording))::",
      "^thermobook::kinds::((codeword|scramble|cryptogram)::edition_3|word_fit::edition_3::dense|told)::",
      "^thermobook::kinds::logic_grid::edition_3::(make|Draft)",
      "^thermobook::board::frozen::dictionary::",
    ],
    // The readers of other programs' formats come with those of ours, since they share much.
    links: [
      "Carried::of_json",
      "^thermobook::kinds::(\\w+::(read|forms|json|text)::\\w+|.*::read_\\w+)::",
      "^thermobook::kinds::(latin::read::Givens|rows::check_stated|crisscross::Crisscross::read|.*::WordSearch::read)::",
      "^thermobook::input::(json|lines)::",
    ],
    // A page never calls these.
    spare: [
      methods("Notation", "json brief solution text text_rows read_entries line"),
      methods("Board", "signature opening"),
      methods("Debug", "fmt"),
      "^thermobook::.*::emblem::",
      "^thermobook::kinds::(crossword::edition_2|.*::(weave::tighten|likeness|f_puzzles|Crisscross::opening))::",
      "^table_json$",
      "^player::Table::json::",
    ],
  },
  // Only its workers can wait for a part, so none may have what src/studio/engine/quick.ts calls.
  studio: {
    pictures: [
      crates(`resvg usvg harfrust read_fonts tiny_skia tiny_skia_path fearless_simd filtra kurbo svgtypes simplecss
        image image_webp zune_jpeg jpeg_encoder gif png moxcms pxfm thermobook::pictures::svg`),
    ],
  },
};

const GENERATED = join(ROOT, "web", "generated");
const IMPORTS = /return \{\s*__proto__: null,(?=\s*"\.\/\w+_bg\.js")/;

/** Its JavaScript gets a part as the engine gets any file. */
function withLoader(script: string, paths: string[]): string {
  if (!IMPORTS.test(script)) {
    throw new Error("wasm-bindgen lists a module's imports in another way");
  }
  const module = `new WebAssembly.Module(shippedFile(${JSON.stringify(paths)}[part]))`;
  return script.replace(IMPORTS, `$& parts: { load: (part) => new WebAssembly.Instance(${module}, { main: wasm }) },`);
}

/** Of the modules in generated/. */
export function cutIntoParts(optimises: boolean): void {
  rmSync(join(GENERATED, "parts"), { recursive: true, force: true });
  mkdirSync(join(GENERATED, "parts"));
  for (const [engine, parts] of Object.entries(PARTS)) {
    const paths = Object.keys(parts).map((name) => `web/generated/parts/${engine}-part-${name}.wasm`);
    const [main, script] = [join(GENERATED, `${engine}_bg.wasm`), join(GENERATED, `${engine}.js`)];
    const cuts = Object.values(parts).map((patterns) => new RegExp(patterns.join("|")));
    const files = [main, ...paths.map((path) => join(ROOT, path))];
    for (const [at, bytes] of split(readFileSync(main), cuts, optimises).entries()) {
      writeFileSync(files[at] ?? "", bytes);
    }
    writeFileSync(script, withLoader(readFileSync(script, "utf8"), paths));
  }
}
