// What taps and keys write into the grid.

import { useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { entryAt, erased, type Sheet, withEntry, withNoteToggled } from "./progress.ts";

/** Two digits that are typed within this many milliseconds make one number, if the grid has it. */
const ONE_NUMBER = 900;
/** What a cross stands for, where slots are shaded or drawn. */
export const NOTHING = 0;

export interface Pen {
  /** Whether a tap shades or draws, and does not choose where to write. */
  isShading: boolean;
  /** While the answer hides the entries, nothing changes them. */
  isLocked: boolean;
  slot: number;
  choose: (slot: number) => void;
  isPencil: boolean;
  setPencil: (isPencil: boolean) => void;
  /** What the first tap puts into a slot. */
  shade: number;
  setShade: (value: number) => void;
  /** What a tap would make of the slot. */
  nextShade: (slot: number) => number | undefined;
  paint: (slot: number, value: number | undefined, joins?: boolean) => void;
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
  const isShading = puzzle.input !== "digits";
  const values = puzzle.values.map(({ value }) => value);
  const isOpen = (at: number): boolean => puzzle.slots[at]?.printed === null;
  const [slot, choose] = useState(() => puzzle.slots.findIndex((_, at) => isOpen(at)));
  const [isPencil, setPencil] = useState(false);
  const [shade, setShade] = useState(values[0] ?? NOTHING);
  const progress = sheet.history.present;
  const lastOne = useRef({ slot: -1, time: 0, before: progress });

  const paint: Pen["paint"] = (at, value, joins) => {
    if (isOpen(at) && !isLocked) {
      sheet.change((now) => withEntry(now, at, value), joins);
    }
  };
  const nextShade: Pen["nextShade"] = (at) => {
    const order = [undefined, shade, ...values.filter((value) => value !== shade)];
    return order[(order.indexOf(entryAt(progress, at)) + 1) % order.length];
  };
  const write = (value: number, before = progress): void => {
    if (isLocked) {
      return;
    }
    if (!isOpen(slot)) {
      onRefused("chooseCell");
    } else if (isPencil && entryAt(before, slot) !== undefined) {
      onRefused("eraseFirst");
    } else if (isPencil) {
      sheet.change(() => withNoteToggled(before, slot, value), before !== progress);
    } else {
      sheet.change(() => withEntry(before, slot, value), before !== progress);
    }
  };
  const erase = (): void => {
    if (!isLocked) {
      isOpen(slot) ? sheet.change((now) => erased(now, slot)) : onRefused("chooseCell");
    }
  };

  const type = (digit: number, time: number): void => {
    const last = lastOne.current;
    const isSecond = last.slot === slot && time - last.time < ONE_NUMBER && values.includes(10 + digit);
    lastOne.current = { slot: digit === 1 && !isSecond ? slot : -1, time, before: progress };
    if (isSecond) {
      write(10 + digit, last.before);
    } else if (values.includes(digit)) {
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
      paint(slot, nextShade(slot));
    } else if (isShading && key === "x") {
      paint(slot, NOTHING);
    } else if (key === " ") {
      setPencil(!isPencil);
    } else if (digit !== undefined) {
      type(digit, event.timeStamp);
    } else if (letter !== undefined && values.includes(letter)) {
      write(letter);
    } else {
      return false;
    }
    return true;
  };
  return {
    isShading,
    isLocked,
    slot,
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
