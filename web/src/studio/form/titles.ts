// A title that the studio gave follows the book's language, and the kind of puzzle that it names.

import type { Path } from "../../common/findings.ts";
import { type Editor, isTable, listOf, setting } from "../editor.ts";
import type { Catalogue, Change, Table } from "../types.ts";
import { inEachLanguage, type Text } from "../words/index.ts";

/** One title, by language. */
type Row = Record<string, string | undefined>;

/** The labels that a new book takes its title from. */
const LABELS = ["week", "puzzles", "reprint"];
const OWN: Text[] = [
  "My Puzzle Book",
  "Words, numbers and logic, from easy to hard",
  "Picture puzzles",
  "This week’s words",
  "About the author",
];
/** Any other kind's title is its name. */
const OF_KINDS: Record<string, Text> = { "word-search": "Word Searches", maze: "Mazes", nonogram: "Hidden Pictures" };

function labelRow({ languages }: Catalogue, key: string): Row {
  return Object.fromEntries(languages.map(({ name, labels }) => [name, labels[key]]));
}

/** The one to give comes first. */
function kindRows(catalogue: Catalogue, kind: string): Row[] {
  const own = OF_KINDS[kind];
  const key = catalogue.kinds.find(({ name }) => name === kind)?.labelKey ?? "";
  return [...(own ? [inEachLanguage(own)] : []), labelRow(catalogue, key)];
}

function says(row: Row, text: string): boolean {
  return Object.values(row).includes(text);
}

function within(row: Row | undefined, language: string): string | undefined {
  return row?.[language] ?? row?.[language.slice(0, 2)];
}

/** The changes that put the given titles of a spec into another language. */
export function translating(catalogue: Catalogue, spec: Table, language: string): Change[] {
  const rows = [
    ...LABELS.map((key) => labelRow(catalogue, key)),
    ...OWN.map(inEachLanguage),
    ...catalogue.kinds.flatMap(({ name }) => kindRows(catalogue, name)),
  ];
  const inner = ["section", "page"].flatMap((list) =>
    listOf(spec[list]).map((table, at): [Path, unknown] => [[list, at, "title"], isTable(table) && table.title]),
  );
  const titles: [Path, unknown][] = [[["title"], spec.title], [["subtitle"], spec.subtitle], ...inner];
  return titles.flatMap(([path, text]) => {
    const inLanguage = (part: string): string | undefined =>
      within(
        rows.find((row) => says(row, part)),
        language,
      );
    // A section of several kinds has all their names.
    const parts = String(text).split(", ").map(inLanguage);
    const title = inLanguage(String(text)) ?? (parts.every(Boolean) ? parts.join(", ") : undefined);
    return title && title !== text ? [setting(path, title)] : [];
  });
}

/** The changes that rename a section, and a book that has no other, if it is named after the kinds that it had. */
export function renamingAfter(editor: Editor, section: Path, had: string[], kinds: string[]): Change[] {
  const { catalogue } = editor;
  const titleOf = (all: string[], language: string): string =>
    all.map((kind) => within(kindRows(catalogue, kind)[0], language)).join(", ");
  const isGiven = (path: Path): boolean =>
    catalogue.languages.some(({ name }) => titleOf(had, name) === editor.text(path)) ||
    had.some((kind) => kindRows(catalogue, kind).some((row) => says(row, editor.text(path))));
  const paths = [[...section, "title"], ...(editor.tables(["section"]).length === 1 ? [["title"]] : [])];
  return paths.filter(isGiven).map((path) => setting(path, titleOf(kinds, editor.language)));
}
