// Cells by their position, row by row.
import type { Puzzle } from "../../generated/player.js";
import type { Point, Way } from "./slots.ts";

/** If the grid has one there. */
export function cellAt(puzzle: Puzzle, [x, y]: Point): number | undefined {
  const isInside = x >= 0 && x < puzzle.width && y >= 0 && y < puzzle.height;
  const cell = Math.floor(y) * puzzle.width + Math.floor(x);
  return isInside && hasCell(puzzle, cell) ? cell : undefined;
}

export function hasCell({ letters, slots }: Puzzle, cell: number): boolean {
  return letters.length > 0 ? letters[cell] !== " " : Boolean(slots[cell]);
}

export function middleOf({ width }: Puzzle, cell: number): Point {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

function stepped(puzzle: Puzzle, cell: number, [down, right]: Way, steps: number): number | undefined {
  const [x, y] = middleOf(puzzle, cell);
  return cellAt(puzzle, [x + steps * right, y + steps * down]);
}

/** The next cell that way, beyond any gap in the grid. */
export function neighbour(puzzle: Puzzle, cell: number, way: Way): number {
  for (let steps = 1; steps < Math.max(puzzle.width, puzzle.height); steps += 1) {
    const next = stepped(puzzle, cell, way, steps);
    if (next !== undefined) {
      return next;
    }
  }
  return cell;
}

/** The cells from one gap to the next, through this one. */
export function runThrough(puzzle: Puzzle, cell: number, isDown: boolean): number[] {
  const way: Way = isDown ? [1, 0] : [0, 1];
  const onwards = (from: number, step: number): number[] => {
    const next = stepped(puzzle, from, way, step);
    return next === undefined ? [] : [next, ...onwards(next, step)];
  };
  return [...onwards(cell, -1).reverse(), cell, ...onwards(cell, 1)];
}
