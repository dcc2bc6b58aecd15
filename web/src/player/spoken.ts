// A slot in words, for a screen reader.

import type { Puzzle } from "../../generated/player.js";
import { entryAt, notesAt, type Progress } from "./progress.ts";
import type { Translate } from "./words.ts";

/** Its name and what it holds. */
export function spokenSlot(puzzle: Puzzle, progress: Progress, slot: number, t: Translate): string {
  const { name, printed } = puzzle.slots[slot] ?? { name: "", printed: null };
  const named = (held: number): string => puzzle.values.find(({ value }) => value === held)?.name ?? String(held);
  const entry = entryAt(progress, slot);
  const notes = notesAt(progress, slot);
  if (printed !== null) {
    return `${name}, ${t("printed", { value: named(printed) })}`;
  }
  if (entry !== undefined) {
    return `${name}, ${named(entry)}`;
  }
  return `${name}, ${notes.length > 0 ? t("notes", { values: notes.join(" ") }) : t("blank")}`;
}
