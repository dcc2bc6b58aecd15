// Cells to write in or to shade: a table to touch, and to walk through by keyboard.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { type InputProps, isDrawing, slotAttributes, type Way } from "./slots.ts";
import { useWords } from "./words/index.ts";

/** A drag over cells, which all get what a tap would give the first. */
interface Stroke {
  first: number;
  last: number;
  value: number | undefined;
  hasMoved: boolean;
}

/** The next cell that way, beyond any gap in the grid. */
function neighbour(puzzle: Puzzle, cell: number, [down, right]: Way): number {
  let row = Math.floor(cell / puzzle.width) + down;
  let column = (cell % puzzle.width) + right;
  while (row >= 0 && row < puzzle.height && column >= 0 && column < puzzle.width) {
    if (puzzle.slots[row * puzzle.width + column]) {
      return row * puzzle.width + column;
    }
    row += down;
    column += right;
  }
  return cell;
}

function cellUnder(event: MouseEvent): number | undefined {
  const at = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-slot");
  return at ? Number(at) : undefined;
}

export function Cells({ play, style }: InputProps): JSX.Element {
  const { puzzle, pen, hint } = play;
  const { words } = useWords();
  const stroke = useRef<Stroke | undefined>(undefined);
  const onPointerDown = (event: PointerEvent): void => {
    const first = cellUnder(event);
    const isStroke =
      pen.isShading && first !== undefined && puzzle.slots[first]?.printed === null && event.button === 0;
    stroke.current = isStroke ? { first, last: first, value: pen.nextShade(first), hasMoved: false } : undefined;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const cell = cellUnder(event);
    const now = stroke.current;
    if (!now || !isDrawing(event, play) || cell === undefined || cell === now.last) {
      return;
    }
    if (!now.hasMoved) {
      pen.paint(now.first, now.value);
    }
    pen.paint(cell, now.value, true);
    stroke.current = { ...now, last: cell, hasMoved: true };
  };
  const onClick = (cell: number): void => {
    pen.choose(cell);
    if (pen.isShading && !stroke.current?.hasMoved) {
      pen.paint(cell, pen.nextShade(cell));
    }
    stroke.current = undefined;
  };

  const cellAt = (cell: number): JSX.Element => {
    const isLookedAt = hint?.cells.includes(cell) ?? false;
    if (!puzzle.slots[cell]) {
      return <td key={cell} class={isLookedAt ? "gap hinted" : "gap"} />;
    }
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are among the slot's attributes
      <td
        key={cell}
        {...slotAttributes(play, words, cell, isLookedAt, (way) => neighbour(puzzle, cell, way))}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a cell of the grid below
        role="gridcell"
        tabIndex={cell === pen.slot ? 0 : -1}
        aria-selected={cell === pen.slot}
        onClick={() => onClick(cell)}
      />
    );
  };
  return (
    <table
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA builds a grid
      role="grid"
      aria-label={words.grid}
      class={pen.isShading ? "shading" : ""}
      style={style}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
    >
      <tbody>
        {puzzle.rowNames.map((name, row) => (
          <tr key={name}>{puzzle.columnNames.map((_, column) => cellAt(row * puzzle.width + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
