// A number in `redraw` would fall on another puzzle once the sections change. So it first gives way to the puzzle's name.

import { type Editor, listOf, setting } from "./editor.ts";
import { outline } from "./engine/quick.ts";
import type { Change, Table } from "./types.ts";

/** The keys of a section that move no puzzle. */
const STILL = ["title", "text", "per_page", "by"];

function movesPuzzles({ path, key }: Change): boolean {
  return path[0] === "section" ? !STILL.includes(key) : path.length === 0 && ["section", "first_number"].includes(key);
}

/** "3, 7" is a list too, and "1,037" one number. */
function entries(spec: Table | null): string[] {
  const parted = (text: string): string[] => (/^\d+(,\d{3})+$/.test(text) ? [text] : text.split(","));
  return listOf(spec?.redraw).flatMap((item) => parted(String(item)).map((part) => part.trim()));
}

/** What must go with these changes, or with a change of the files. */
export function naming({ printer, spec }: Editor, changes: Change[], changesFiles: boolean): Change[] {
  const { view, viewed } = printer.state;
  const typed = entries(spec);
  const isNumber = (entry: string): boolean => !/\p{L}/u.test(entry);
  const isDue = typed.some(isNumber) && (changesFiles || changes.some(movesPuzzles));
  if (!isDue || !view || String(entries(outline(viewed?.text ?? ""))) !== String(typed)) {
    return [];
  }
  // A name that the book does not have has put nothing aside.
  const rejected = [...view.rejected];
  const isIdle = (entry: string): boolean => !isNumber(entry) && entry.toUpperCase() !== rejected[0]?.toUpperCase();
  const areAllUsed = typed.length === rejected.length;
  return [
    setting(
      ["redraw"],
      typed.map((entry) => (!areAllUsed && isIdle(entry) ? entry : (rejected.shift() ?? entry))),
    ),
  ];
}
