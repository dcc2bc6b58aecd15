// Of some keys a table can have only one. The others wait while a field has a value, and are back when it is emptied.

import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, listOf, setting } from "../editor.ts";
import type { Displaced, Edit, NewValue, Value } from "../types.ts";
import { restoring, typedIn } from "./aside.ts";

const MOST_KEPT = 50;

/** It is known by the field's text, and so follows a table that has moved. */
function displacedBy(editor: Editor, path: Path): Displaced | undefined {
  const all = editor.project.work.displaced ?? [];
  const isHere = (one: Displaced): boolean => fieldId(one.path) === fieldId(path);
  const same = all.filter((one) => one.path.at(-1) === path.at(-1) && one.text === editor.text(path));
  const hasLeft = (one: Displaced): boolean => editor.text(one.path) !== one.text;
  const isRetyped = (one: Displaced): boolean => isHere(one) && editor.has(path) && hasLeft(one);
  return same.find(isHere) ?? same.find(hasLeft) ?? all.find(isRetyped);
}

/** Sets the key at `path` in the place of its `rivals`, or with null gives them their place back. */
export function displacing(editor: Editor, path: Path, value: NewValue | null, rivals: readonly string[] = []): Edit {
  const [table, earlier] = [path.slice(0, -1), displacedBy(editor, path)];
  const present = typedIn(editor, table, rivals);
  const hasRival = Object.keys(present).length > 0;
  const others = (editor.project.work.displaced ?? []).filter((one) => one !== earlier);
  if (!earlier && (value === null || !hasRival)) {
    return { changes: [setting(path, value)] };
  }
  if (value === null) {
    const back = hasRival ? [] : Object.entries(earlier?.keys ?? {}).filter(([key]) => rivals.includes(key));
    return { changes: [setting(path, null), ...restoring(table, Object.fromEntries(back))], displaced: others };
  }
  const now = { path, text: listOf(value as Value).join(", "), keys: hasRival ? present : (earlier?.keys ?? {}) };
  return {
    changes: [setting(path, value), ...editor.removing(table, rivals)],
    displaced: [now, ...others].slice(0, MOST_KEPT),
  };
}

/** What else must change, from the spec as a field's own change leaves it. */
export type Follow = (next: Editor) => Edit;

export function followed(editor: Editor, own: Edit, follow: Follow | undefined): Edit {
  const more = follow?.(editor.after(own.changes));
  return { ...own, ...more, changes: [...own.changes, ...(more?.changes ?? [])] };
}
