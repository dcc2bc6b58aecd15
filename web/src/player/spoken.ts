// A cell in words, for a screen reader.

import { AIR, MERCURY } from "./pen.ts";
import { entryAt, notesAt, type Progress } from "./progress.ts";
import type { Puzzle } from "./types.ts";
import { fill, type Words } from "./words/index.ts";

/** Its name and what it holds. */
export function spokenCell(puzzle: Puzzle, progress: Progress, cell: number, words: Words): string {
  const { name, printed } = puzzle.cells[cell] ?? { name: "", printed: null };
  const shades: Record<number, string> = puzzle.values.includes(AIR)
    ? { [AIR]: words.air, [MERCURY]: words.mercury }
    : {};
  const entry = entryAt(progress, cell);
  const notes = notesAt(progress, cell);
  if (printed !== null) {
    return `${name}, ${fill(words.printed, { value: shades[printed] ?? printed })}`;
  }
  if (entry !== undefined) {
    return `${name}, ${shades[entry] ?? entry}`;
  }
  return `${name}, ${notes.length > 0 ? fill(words.notes, { values: notes.join(" ") }) : words.blank}`;
}

/** The clues that it takes part in. */
export function spokenClues(puzzle: Puzzle, cell: number, words: Words): string {
  const clues = puzzle.clues.filter((clue) => clue.cells.includes(cell));
  const sentences = clues.map(({ sort, cells, label }) => {
    const names = cells.map((at) => puzzle.cells[at]?.name ?? "");
    return fill(words[sort], { label, cells: names.join(", "), first: names[0] ?? "", last: names.at(-1) ?? "" });
  });
  return sentences.join("; ");
}
