// What taps and keys write into the grid.

import { useRef, useState } from "preact/hooks";
import { entryAt, erased, type Sheet, withEntry, withNoteToggled } from "./progress.ts";
import type { Puzzle } from "./types.ts";

/** Two digits that are typed within this many milliseconds make one number, if the grid has it. */
const ONE_NUMBER = 900;
export const MERCURY = 1;
export const AIR = 0;

export interface Pen {
  /** Whether cells are shaded, and not written in. */
  isShading: boolean;
  /** While the answer hides the entries, nothing changes them. */
  isLocked: boolean;
  cell: number;
  choose: (cell: number) => void;
  isPencil: boolean;
  setPencil: (isPencil: boolean) => void;
  /** What the first tap on a cell shades it with. */
  shade: number;
  setShade: (value: number) => void;
  /** What a tap would make of the cell. */
  nextShade: (cell: number) => number | undefined;
  paint: (cell: number, value: number | undefined, joins?: boolean) => void;
  write: (value: number) => void;
  erase: () => void;
  /** Says whether the key was one of the pen's. */
  press: (event: KeyboardEvent) => boolean;
}

/** By its place on the keyboard too, since Shift turns a digit into another sign. */
function digitOf(event: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export type Refusal = "chooseCell" | "eraseFirst";

export function usePen(puzzle: Puzzle, sheet: Sheet, isLocked: boolean, onRefused: (why: Refusal) => void): Pen {
  const isShading = puzzle.values.includes(AIR);
  const isOpen = (at: number): boolean => puzzle.cells[at]?.printed === null;
  const [cell, choose] = useState(() => puzzle.cells.findIndex((_, at) => isOpen(at)));
  const [isPencil, setPencil] = useState(false);
  const [shade, setShade] = useState(MERCURY);
  const progress = sheet.history.present;
  const lastOne = useRef({ cell: -1, time: 0, before: progress });

  const paint: Pen["paint"] = (at, value, joins) => {
    if (isOpen(at) && !isLocked) {
      sheet.change((now) => withEntry(now, at, value), joins);
    }
  };
  const nextShade: Pen["nextShade"] = (at) => {
    const order = [undefined, shade, shade === MERCURY ? AIR : MERCURY];
    return order[(order.indexOf(entryAt(progress, at)) + 1) % order.length];
  };
  const write = (value: number, before = progress): void => {
    if (isLocked) {
      return;
    }
    if (!isOpen(cell)) {
      onRefused("chooseCell");
    } else if (isPencil && entryAt(before, cell) !== undefined) {
      onRefused("eraseFirst");
    } else if (isPencil) {
      sheet.change(() => withNoteToggled(before, cell, value), before !== progress);
    } else {
      sheet.change(() => withEntry(before, cell, value), before !== progress);
    }
  };
  const erase = (): void => {
    if (!isLocked) {
      isOpen(cell) ? sheet.change((now) => erased(now, cell)) : onRefused("chooseCell");
    }
  };

  const type = (digit: number, time: number): void => {
    const last = lastOne.current;
    const isSecond = last.cell === cell && time - last.time < ONE_NUMBER && puzzle.values.includes(10 + digit);
    lastOne.current = { cell: digit === 1 && !isSecond ? cell : -1, time, before: progress };
    if (isSecond) {
      write(10 + digit, last.before);
    } else if (puzzle.values.includes(digit)) {
      write(digit);
    } else if (digit === 0) {
      erase();
    }
  };
  const press: Pen["press"] = (event) => {
    const key = event.key.toLowerCase();
    const digit = digitOf(event);
    // A is 10.
    const letter = /^[a-g]$/.test(key) ? Number.parseInt(key, 17) : undefined;
    if (key === "backspace" || key === "delete") {
      erase();
    } else if (isShading && (key === " " || key === "enter")) {
      paint(cell, nextShade(cell));
    } else if (isShading && key === "x") {
      paint(cell, AIR);
    } else if (key === " ") {
      setPencil(!isPencil);
    } else if (digit !== undefined) {
      type(digit, event.timeStamp);
    } else if (letter !== undefined && puzzle.values.includes(letter)) {
      write(letter);
    } else {
      return false;
    }
    return true;
  };
  return {
    isShading,
    isLocked,
    cell,
    choose,
    isPencil,
    setPencil,
    shade,
    setShade,
    nextShade,
    paint,
    write,
    erase,
    press,
  };
}
