// What a section had under another source or another kind. A look at something else must not cost what was typed.
import type { Path } from "../../common/findings.ts";
import { type Editor, isTable, listOf, numberIfWhole, setting } from "../editor.ts";
import type { Aside, Change, NewValue, Table, Value, Work } from "../types.ts";

/** The form reads numbers as text. */
const NUMBERS = ["count", "size", "effort"];

function asWritten(key: string, value: Value): NewValue {
  if (isTable(value)) {
    return Object.fromEntries(Object.entries(value).map(([inner, item = ""]) => [inner, asWritten(inner, item)]));
  }
  if (Array.isArray(value)) {
    return value.map((item) => asWritten(key, item));
  }
  return typeof value === "string" && NUMBERS.includes(key) ? numberIfWhole(value) : value;
}

/** The changes that would give a section these keys again. */
export function restoring(path: Path, keys: Table): Change[] {
  return Object.entries(keys).flatMap(([key, value]): Change[] => {
    if (key === "puzzle") {
      return listOf(value).map((table) => ({ do: "add", path, key, value: asWritten(key, table) }));
    }
    return value === undefined ? [] : [setting([...path, key], asWritten(key, value))];
  });
}

/** Those of the keys that the section has. */
export function typedIn(editor: Editor, section: Path, keys: readonly string[]): Table {
  const typed = keys.filter((key) => editor.has([...section, key]));
  return Object.fromEntries(typed.map((key) => [key, editor.at([...section, key])]));
}

export function asideOf(editor: Editor, section: Path): Aside {
  return editor.project.work.aside?.[Number(section[1])] ?? {};
}

export function withAside(editor: Editor, section: Path, own: Aside): Partial<Work> {
  const [all, at] = [editor.project.work.aside ?? [], Number(section[1])];
  return {
    aside: Array.from({ length: Math.max(all.length, at + 1) }, (_, other) =>
      other === at ? own : (all[other] ?? {}),
    ),
  };
}
