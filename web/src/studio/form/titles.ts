// A title that the studio gave follows the book's language, and the kind of puzzle that it names.

import { TITLES } from "../../../generated/titles.ts";
import type { Path } from "../../common/findings.ts";
import { type Editor, isTable, listOf, setting } from "../editor.ts";
import type { Catalogue, Change, Table } from "../types.ts";

/** For what is printed in a book, which has a language of its own. */
export function titleIn(language: string, key: string | undefined): string | undefined {
  return TITLES[language]?.[key ?? ""];
}

/** Of a title in any language. */
function keysOf(text: string): string[] {
  return Object.values(TITLES).flatMap((titles) => Object.keys(titles).filter((key) => titles[key] === text));
}

/** The one to give comes first. A kind with no title of its own has its name. */
function kindKeys({ kinds }: Catalogue, kind: string): string[] {
  const keys = [`title_of_${kind.replaceAll("-", "_")}`, kinds.find(({ name }) => name === kind)?.labelKey ?? ""];
  return keys.filter((key) => titleIn("en", key));
}

/** The changes that put the given titles of a spec into another language. */
export function translating(spec: Table, language: string): Change[] {
  const inner = ["section", "page"].flatMap((list) =>
    listOf(spec[list]).map((table, at): [Path, unknown] => [[list, at, "title"], isTable(table) && table.title]),
  );
  const titles: [Path, unknown][] = [[["title"], spec.title], [["subtitle"], spec.subtitle], ...inner];
  const inLanguage = (text: string): string | undefined => {
    const keys = keysOf(text);
    return titleIn(language, keys.find((key) => key.startsWith("title_")) ?? keys[0]);
  };
  return titles.flatMap(([path, text]) => {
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
    all.map((kind) => titleIn(language, kindKeys(catalogue, kind)[0])).join(", ");
  const isGiven = (path: Path): boolean =>
    Object.keys(TITLES).some((language) => titleOf(had, language) === editor.text(path)) ||
    had.some((kind) => kindKeys(catalogue, kind).some((key) => keysOf(editor.text(path)).includes(key)));
  const paths = [[...section, "title"], ...(editor.tables(["section"]).length === 1 ? [["title"]] : [])];
  return paths.filter(isGiven).map((path) => setting(path, titleOf(kinds, editor.language)));
}
