// What each engine loads only when it is needed, by the paths of its functions.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cargo.ts";
import { split } from "./split.ts";

function crates(names: string): string {
  return `^<?(${names.trim().split(/\s+/).join("|")})::`;
}

function kinds(names: string): string {
  return `^(closure calling )?<?thermobook::kinds::(${names.trim().split(/\s+/).join("|")})::`;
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
    // What a list of puzzles needs of the next kinds is in their catalogues and stories.
    dense: [
      "^<?thermobook::kinds::(dense|crossword::(board|extras|forms|edition_3::make)|arrowword::(board|figure|edition_3::(make|fits)))::",
      "^<?thermobook::kinds::(codeword::(board|figure|logic|edition_3)|word_fit::edition_3::dense)::",
      "Crisscross>::draw_blocks",
      "^closure calling .*::weave::tighten::",
    ],
    games: [
      "^<?thermobook::kinds::(scramble|cryptogram|logic_grid)::(board|figure|logic|frozen::(anagrams|clue|sheet|wording))::",
      "^<?thermobook::kinds::((scramble|cryptogram)::edition_3|cipher|told)::",
      "^thermobook::kinds::logic_grid::edition_3::(make|Draft)",
      "^thermobook::board::frozen::dictionary::",
    ],
    dots: ["^<?thermobook::kinds::dot_to_dot::(board|edition_3::(make|puzzle|dots|numbers|sketch))"],
    // The readers of other programs' formats come with those of ours, since they share much.
    links: [
      "Carried::(of_json|unpack)",
      "^thermobook::input::keyword::(is_listed_as_mark|nearest)::",
      "^<?serde_json::(raw::|error::|de::Deserializer<R>::(peek_invalid_type|ignore_))",
      "^thermobook::kinds::(\\w+::(read|forms|json|text)::\\w+|.*::read_\\w+)::",
      "^thermobook::kinds::(latin::read::Givens|rows::check_stated|crisscross::Crisscross::read|.*::WordSearch::read)::",
      "^(closure calling )?thermobook::(input::(json|lines)|kinds::game_id)::",
    ],
    // A page never calls these.
    spare: [
      methods("Notation", "json brief solution text text_rows read_entries line"),
      methods("Board", "signature opening"),
      methods("Debug", "fmt"),
      "^thermobook::.*::emblem::",
      "^thermobook::kinds::(crossword::edition_2|.*::(weave::tighten|likeness|f_puzzles|Crisscross::opening))::",
      "^core::fmt::float::float_to_decimal_common_shortest",
      "^table_json$",
      "^player::Table::json::",
    ],
    // Generators that today's puzzles do not use.
    later: [kinds("thermo_sudoku::edition_2 thermometers::edition_3 thermometers::logic::comparing")],
    logic: [
      kinds(
        `binary bridges cages calcudoku deduction diagonal futoshiki jigsaw kakuro killer latin nonogram
        regions samurai skyscrapers slitherlink star_battle sudoku suguru thermo_sudoku thermometers tubes`,
      ),
    ],
  },
  // Only its workers can wait for a part, so none may have what src/studio/engine/quick.ts calls.
  studio: {
    pictures: [
      crates(`resvg usvg::text harfrust read_fonts tiny_skia fearless_simd filtra image imagesize image_webp zune_jpeg
        jpeg_encoder gif png moxcms pxfm thermobook::pictures::raster`),
    ],
    drawings: [crates("usvg tiny_skia_path kurbo svgtypes simplecss cssparser thermobook::pictures::svg")],
    // Only their generators, since the page reads puzzles of these kinds.
    words: [
      "^thermobook::kinds::(arrowword|codeword|scramble|cryptogram|logic_grid|dot_to_dot)::edition_3::make::",
      kinds("dense::frozen::(search|theme)"),
    ],
    // Web addresses, ISBNs and their codes, OpenType fonts, pages of your own, and the next volume.
    extras: [
      crates("url idna isbn pulldown_cmark barcoders qrcode allsorts::cff ttf_parser::tables::cff2?"),
      crates("thermobook::(canvas::qr|book::next_volume)"),
    ],
    // Fonts are neither packed for the web nor variable, and their scripts need no shaping of their own.
    spare: [
      crates("brotli_decompressor allsorts::(woff2?|variations|scripts::(indic|khmer|myanmar|arabic|syriac|thai_lao))"),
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
    const uses = JSON.parse(readFileSync(join(GENERATED, `${engine}.uses.json`), "utf8"));
    for (const [at, bytes] of split(readFileSync(main), uses, cuts, optimises).entries()) {
      writeFileSync(files[at] ?? "", bytes);
    }
    writeFileSync(script, withLoader(readFileSync(script, "utf8"), paths));
  }
}
