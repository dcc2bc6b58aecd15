// Where a file of a setter's puzzles goes when it is dropped on the page.

import type { Path } from "../common/findings.ts";
import { type Editor, isTable, listOf, setting } from "./editor.ts";
import { holdsPuzzles } from "./engine/quick.ts";
import type { Change, Table } from "./types.ts";

/** These can be nothing else, so one with a mistake is used too, and the mistake is shown. */
const PUZZLES_ONLY = /\.(csv|tsv|sdk|sdx|ss|opensudoku)$/i;
const PERHAPS_PUZZLES = /\.(txt|jsonl?|xml)$/i;
/** What a browser or a person adds to the name of a copy. */
const COPY = /( ?\(\d+\)|[ _-]+(copy|new|fixed|corrected|v\d+))+(?=\.\w+$)/i;

/** Each key `file` of the sections and of their puzzles, with the name that it holds. */
function uses(spec: Table): [Path, string][] {
  const tables = listOf(spec.section).flatMap((section, at): [Path, Table][] => {
    const puzzles = isTable(section) ? listOf(section.puzzle).filter(isTable) : [];
    const inner = puzzles.map((puzzle, place): [Path, Table] => [["section", at, "puzzle", place], puzzle]);
    return isTable(section) ? [[["section", at], section], ...inner] : [];
  });
  return tables.flatMap(([path, { file }]): [Path, string][] =>
    typeof file === "string" ? [[[...path, "file"], file]] : [],
  );
}

/** The field that names one of these files. */
export function sectionOf(spec: Table, names: string[]): Path | undefined {
  return uses(spec).find(([, name]) => names.includes(name))?.[0];
}

function isPuzzles(name: string, bytes: Uint8Array): boolean {
  const isManifest = new TextDecoder().decode(bytes.subarray(0, 10)) === '{"format":';
  return PUZZLES_ONLY.test(name) || (PERHAPS_PUZZLES.test(name) && !isManifest && holdsPuzzles(bytes));
}

/** Whether more than half of the lines with digits are the same. */
function isMuchTheSame(first: Uint8Array, second: Uint8Array): boolean {
  const [old, fresh] = [first, second].map((bytes) => new Set(new TextDecoder().decode(bytes).match(/^.*[1-9].*$/gm)));
  return 2 * [...(old ?? [])].filter((line) => fresh?.has(line)).length > (old?.size ?? 0);
}

async function earlierCopy(editor: Editor, name: string, bytes: Uint8Array): Promise<Path | undefined> {
  const { project } = editor;
  for (const [path, used] of uses(editor.spec)) {
    const old = await project.contents(project.work.files[used] ?? "");
    if (used.replace(COPY, "") === name.replace(COPY, "") || (old && isMuchTheSame(old, bytes))) {
      return path;
    }
  }
  return undefined;
}

/** A corrected copy takes the place of the old one. Any other fills a section that waits for puzzles, or a new one. */
export async function using(editor: Editor, files: Map<string, Uint8Array>): Promise<Change[]> {
  const isBlank = (puzzle: Path): boolean =>
    !editor.text([...puzzle, "grid"]).trim() && !editor.has([...puzzle, "file"]);
  const waiting = editor
    .tables(["section"])
    .flatMap((section) => editor.tables([...section, "puzzle"]).filter(isBlank));
  const changes: Change[] = [];
  for (const [name, bytes] of files) {
    const isNamed = editor.project.work.text.includes(`"${name}"`) || sectionOf(editor.spec, [name]);
    if (isNamed || !isPuzzles(name, bytes)) {
      continue;
    }
    const copy = await earlierCopy(editor, name, bytes);
    const blank = copy ? undefined : waiting.shift();
    if (blank) {
      changes.push(setting([...blank, "file"], name), setting([...blank, "grid"], null));
    } else {
      changes.push(copy ? setting(copy, name) : { do: "add", path: [], key: "section", value: { file: name } });
    }
  }
  return changes;
}
