// Lines to draw between two points: tap between them, or drag from one to the other.

import type { CSSProperties, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { middleOf } from "./grid.ts";
import { painter, writable } from "./painting.ts";
import { NOTHING } from "./pen.ts";
import { entryAt } from "./progress.ts";
import { type InputProps, type Play, type Point, percent, slotAttributes, type Way } from "./slots.ts";
import { distance, type Stroke, useStroke } from "./stroke.ts";
import { useWords } from "./words.ts";

/** In cells. A drag reaches a point from this near. */
const REACH = 0.42;

interface Line {
  slot: number;
  ends: [Point, Point];
  middle: Point;
}

function linesOf(puzzle: Puzzle): Line[] {
  return puzzle.slots.flatMap((facts, slot): Line[] => {
    const [from, to] = facts?.ends ?? [];
    return from && to ? [{ slot, ends: [from, to], middle: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] }] : [];
  });
}

/**
 * Left and right go as one reads, so they reach every line. Up and down reach the nearest row, by turns a
 * little to the right and to the left, so that lines of both directions are met and the column is kept.
 */
function neighbour(lines: Line[], from: Line, [down, right]: Way): number {
  if (right) {
    const inOrder = [...lines].sort((one, other) => one.middle[1] - other.middle[1] || one.middle[0] - other.middle[0]);
    return (inOrder[inOrder.indexOf(from) + right] ?? from).slot;
  }
  const lean = from.ends[0][1] === from.ends[1][1] ? -0.01 : 0.01;
  const cost = ({ middle }: Line): number => {
    const ahead = (middle[1] - from.middle[1]) * down;
    return ahead > 0 ? 2 * ahead + Math.abs(middle[0] - from.middle[0] - lean) : Number.POSITIVE_INFINITY;
  };
  return lines.reduce((best, line) => (cost(line) < cost(best) ? line : best), from).slot;
}

/** Those that lie on the straight way between two points. A quick drag passes several. */
function between(lines: Line[], from: Point, to: Point): Line[] {
  const isOnWay = (end: Point): boolean => distance(from, end) + distance(end, to) - distance(from, to) < 1e-6;
  return lines.filter((line) => line.ends.every(isOnWay));
}

/** A drag over marks alone erases those of the chosen sort, after it has doubled lines that can be double. */
function retraced({ puzzle, progress, pen }: Play, slots: number[]): [number[], number | undefined] {
  const own = slots.filter((slot) => (entryAt(progress, slot) === NOTHING) === (pen.shade === NOTHING));
  const single = own.filter((slot) => entryAt(progress, slot) === 1);
  const hasDouble = puzzle.values.some(({ value }) => value === 2);
  return hasDouble && single.length > 0 ? [single, 2] : [own, undefined];
}

export function Lines({ play, style }: InputProps): JSX.Element {
  const { puzzle, pen, hint } = play;
  const { t } = useWords();
  const lines = useMemo(() => linesOf(puzzle), [puzzle]);
  const endNear = (point: Point): Point | undefined =>
    lines.flatMap((line) => line.ends).find((end) => distance(end, point) < REACH);
  const area = useStroke<HTMLFieldSetElement>(play, (): Stroke => {
    const paint = painter(play);
    const passed = new Set<number>();
    let last: Point | undefined;
    const reach = (point: Point): boolean => {
      const end = endNear(point);
      for (const { slot } of last && end && distance(last, end) > 0 ? between(lines, last, end) : []) {
        passed.add(slot);
      }
      last = end ?? last;
      const open = writable(play, [...passed]);
      open.length > 0 ? paint(open, pen.shade) : paint(...retraced(play, [...passed]));
      return passed.size > 0;
    };
    return { reach };
  });
  const box = ([x, y]: Point, across: number, down: number): CSSProperties => ({
    left: percent((x - across / 2) / puzzle.width),
    top: percent((y - down / 2) / puzzle.height),
    width: percent(across / puzzle.width),
    height: percent(down / puzzle.height),
  });

  return (
    <fieldset ref={area} class="lines" aria-label={t("grid")} style={style}>
      {hint?.cells.map((cell) => (
        <div key={cell} class="hinted" style={box(middleOf(puzzle, cell), 1, 1)} />
      ))}
      {lines.map((line) => {
        const [[x, y], [toX, toY]] = line.ends;
        return (
          <button
            key={line.slot}
            type="button"
            tabIndex={line.slot === pen.slot ? 0 : -1}
            {...slotAttributes(play, t, line.slot, false, (way) => neighbour(lines, line, way))}
            style={box(line.middle, Math.max(toX - x, 1), Math.max(toY - y, 1))}
          />
        );
      })}
    </fieldset>
  );
}
