// What a drag shades or draws.
import type { Puzzle } from "../../generated/player.js";
import { cellAt } from "./grid.ts";
import { entryAt, withEntry } from "./progress.ts";
import type { Play, Point } from "./slots.ts";
import { distance, type Stroke } from "./stroke.ts";

/** In cells. From this far, a drag keeps to its row or its column. */
const SETTLED = 1.5;

type Paint = (slots: number[], value: number | undefined) => void;

/** For one drag, which is one step of undo. Each call takes the place of the one before. */
export function painter({ pen, progress: before }: Play): Paint {
  let painted: string | undefined;
  return (slots, value) => {
    const changed = slots.filter((slot) => entryAt(before, slot) !== value);
    const wanted = JSON.stringify([changed, value]);
    if (painted === undefined ? changed.length > 0 : wanted !== painted) {
      pen.change(() => changed.reduce((all, slot) => withEntry(all, slot, value), before), painted !== undefined);
      painted = wanted;
    }
  };
}

/** Those of the slots that a drag may write in. Only the eraser changes a mark that it passes. */
export function writable({ puzzle, progress, pen }: Play, slots: number[]): number[] {
  const isFree = (slot: number): boolean => pen.shade === undefined || entryAt(progress, slot) === undefined;
  return slots.filter((slot) => puzzle.slots[slot]?.printed === null && isFree(slot));
}

/** The cells of the start's row or column that the points have come level with. */
function straightened(puzzle: Puzzle, start: Point, points: Point[], isDown: boolean): number[] {
  return [...new Set(points.flatMap(([x, y]) => cellAt(puzzle, isDown ? [start[0], y] : [x, start[1]]) ?? []))];
}

/** It puts the chosen mark along one row or one column. */
export function shadingStroke(play: Play, start: Point): Stroke | undefined {
  const { puzzle, pen } = play;
  const first = cellAt(puzzle, start);
  if (first === undefined) {
    return undefined;
  }
  const paint = painter(play);
  const points = [start];
  let [isDown, isSettled, hasLeft] = [false, false, false];
  const reach = (point: Point): boolean => {
    points.push(point);
    if (!isSettled) {
      isDown = Math.abs(point[1] - start[1]) > Math.abs(point[0] - start[0]);
      isSettled = distance(start, point) >= SETTLED;
    }
    const cells = straightened(puzzle, start, points, isDown);
    hasLeft ||= cells.length > 1;
    paint(hasLeft ? writable(play, cells) : [], pen.shade);
    return true;
  };
  // One that stays within its cell is a tap that slipped.
  return { reach, end: () => hasLeft || pen.paint(first, pen.nextShade(first)) };
}
