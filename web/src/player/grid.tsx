// The engine's picture of the grid, under a table of cells to touch and to walk through by keyboard.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pictureUrl } from "../common/browser.ts";
import { AIR, type Pen } from "./pen.ts";
import { entryAt, type Progress } from "./progress.ts";
import { spokenCell, spokenClues } from "./spoken.ts";
import type { Puzzle } from "./types.ts";
import { useWords } from "./words/index.ts";

/** Rows down and columns to the right. */
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** On a grid that is wider than this, only every second column is named. */
const ALL_NAMED = 12;
/** In cells. A margin that is wider than this holds clues. */
const BARE_MARGIN = 0.4;

interface Props {
  puzzle: Puzzle;
  picture: string;
  progress: Progress;
  pen: Pen;
  zoom: number;
  wrong: readonly number[];
  hinted: readonly number[];
}

/** A drag over cells, which all get what a tap would give the first. */
interface Stroke {
  first: number;
  last: number;
  value: number | undefined;
  hasMoved: boolean;
}

/** The next cell that way, beyond any gap in the grid. */
function neighbour(puzzle: Puzzle, cell: number, [down, right]: [number, number]): number {
  let row = Math.floor(cell / puzzle.width) + down;
  let column = (cell % puzzle.width) + right;
  while (row >= 0 && row < puzzle.height && column >= 0 && column < puzzle.width) {
    if (puzzle.cells[row * puzzle.width + column]) {
      return row * puzzle.width + column;
    }
    row += down;
    column += right;
  }
  return cell;
}

function cellUnder(event: MouseEvent): number | undefined {
  const at = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell");
  return at ? Number(at) : undefined;
}

function percent(share: number): string {
  return `${100 * share}%`;
}

export function Grid({ puzzle, picture, progress, pen, zoom, wrong, hinted }: Props): JSX.Element {
  const { words } = useWords();
  const table = useRef<HTMLTableElement>(null);
  const stroke = useRef<Stroke | undefined>(undefined);
  const url = useMemo(() => pictureUrl(picture), [picture]);
  const element = (cell: number | undefined): HTMLElement | null | undefined =>
    table.current?.querySelector(`[data-cell="${cell}"]`);
  const bringIntoView = (cell: number | undefined): void => {
    const frame = table.current?.closest(".frame");
    const [inner, outer] = [element(cell), frame].map((part) => part?.getBoundingClientRect());
    if (inner && outer) {
      frame?.scrollBy(inner.x - outer.x - (outer.width - inner.width) / 2, inner.y - outer.y - outer.height / 2);
    }
  };
  useLayoutEffect(() => bringIntoView(pen.cell), [zoom]);
  useEffect(() => bringIntoView(hinted[0] ?? wrong[0]), [hinted[0], wrong[0]]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (arrow) {
      element(neighbour(puzzle, pen.cell, arrow))?.focus();
    }
    if (arrow || pen.press(event)) {
      event.preventDefault();
    }
  };
  const onPointerDown = (event: PointerEvent): void => {
    const first = cellUnder(event);
    const isStroke =
      pen.isShading && first !== undefined && puzzle.cells[first]?.printed === null && event.button === 0;
    stroke.current = isStroke ? { first, last: first, value: pen.nextShade(first), hasMoved: false } : undefined;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const cell = cellUnder(event);
    const now = stroke.current;
    const isScrolling = zoom > 1 && event.pointerType === "touch";
    if (!now || event.buttons !== 1 || isScrolling || cell === undefined || cell === now.last) {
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
  const onContextMenu = (event: MouseEvent, cell: number): void => {
    if (pen.isShading) {
      event.preventDefault();
      pen.paint(cell, entryAt(progress, cell) === AIR ? undefined : AIR);
    }
  };

  const cellAt = (cell: number): JSX.Element => {
    if (!puzzle.cells[cell]) {
      return <td key={cell} class="gap" />;
    }
    const flags = [wrong.includes(cell) && "wrong", hinted.includes(cell) && "hinted"] as const;
    const label = [spokenCell(puzzle, progress, cell, words), ...flags.map((flag) => flag && words[flag])];
    return (
      <td
        key={cell}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a cell of the grid below
        role="gridcell"
        data-cell={cell}
        class={flags.filter(Boolean).join(" ")}
        tabIndex={cell === pen.cell ? 0 : -1}
        aria-selected={cell === pen.cell}
        aria-label={[...label, spokenClues(puzzle, cell, words)].filter(Boolean).join("; ")}
        onFocus={() => pen.choose(cell)}
        onClick={() => onClick(cell)}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => onContextMenu(event, cell)}
      />
    );
  };

  const [left, top, width, height] = puzzle.area;
  const across = { left: percent(-left / width), width: percent(puzzle.width / width) };
  const down = { top: percent(-top / height), height: percent(puzzle.height / height) };
  const isNamed = (column: number): boolean => puzzle.width <= ALL_NAMED || zoom > 1 || column % 2 === 0;
  return (
    <div class={zoom > 1 ? "frame zoomed" : "frame"} style={{ "--shape": width / height }}>
      <div class="sheet" style={{ width: percent(zoom) }}>
        <div class="figure">
          <img src={url} alt="" draggable={false} />
          <table
            ref={table}
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA builds a grid
            role="grid"
            aria-label={words.grid}
            class={pen.isShading ? "shading" : ""}
            style={{ ...across, ...down }}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
          >
            <tbody>
              {puzzle.rowNames.map((name, row) => (
                <tr key={name}>{puzzle.columnNames.map((_, column) => cellAt(row * puzzle.width + column))}</tr>
              ))}
            </tbody>
          </table>
          {zoom > 1 && -Math.min(left, top) > BARE_MARGIN && (
            <>
              <div class="pinned">
                <img src={url} alt="" class="above" style={{ height: down.top }} />
              </div>
              <div class="pinned">
                <img src={url} alt="" class="beside" style={{ width: across.left }} />
              </div>
            </>
          )}
          <div class="names rows" style={down} aria-hidden="true">
            {puzzle.rowNames.map((name) => (
              <span key={name}>{name}</span>
            ))}
          </div>
          <div class="names columns" style={across} aria-hidden="true">
            {puzzle.columnNames.map((name, column) => (
              <span key={name}>{isNamed(column) && name}</span>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
