// What taps and keys write into the grid.

import { useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { runThrough } from "./grid.ts";
import { entryAt, erased, type Sheet, withEntry, withNoteToggled, withTiedEntry } from "./progress.ts";
import { hasGap, lettersOf } from "./spelling.ts";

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
  /** What the first tap puts into a slot. With nothing, it erases. */
  shade: number | undefined;
  setShade: (value: number | undefined) => void;
  /** Where letters are written: the cells of the chosen word, which runs down if it can and is wanted to. */
  word: number[];
  setDown: (isDown: boolean) => void;
  turn: () => void;
  /** From its first cell, filled or not, since a reader spells the whole word. */
  chooseWord: (cells: number[]) => void;
  change: Sheet["change"];
  refuse: (why: Refusal) => void;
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

export type Refusal = "choose_cell" | "erase_first" | "no_such_word";

export function usePen(puzzle: Puzzle, sheet: Sheet, isLocked: boolean, onRefused: (why: Refusal) => void): Pen {
  const isShading = puzzle.input === "shade" || puzzle.input === "lines";
  const isLettering = puzzle.input === "letters";
  const values = puzzle.values.map(({ value }) => value);
  const isOpen = (at: number): boolean => puzzle.slots[at]?.printed === null;
  const [slot, choose] = useState(() => puzzle.slots.findIndex((_, at) => isOpen(at)));
  const [isPencil, setPencil] = useState(false);
  const [shade, setShade] = useState(values[0]);
  const [isDown, setDown] = useState(false);
  const progress = sheet.history.present;
  const lastOne = useRef({ slot: -1, time: 0, before: progress });
  /** The cell to which the last letter has moved the pen. */
  const spelledTo = useRef<number>(undefined);

  const ways = puzzle.isInLines ? [false] : [isDown, !isDown];
  const runs = isLettering ? ways.map((way) => runThrough(puzzle, slot, way)) : [];
  const word = runs.find((run) => run.length > 1) ?? [];
  const runsDown = (cells: number[]): boolean => (cells[1] ?? 0) - (cells[0] ?? 0) > 1;
  const goTo = (cell: number | undefined, cells = word): void => {
    if (cell !== undefined) {
      setDown(runsDown(cells));
      choose(cell);
    }
  };
  const turn = (): void => setDown(!runsDown(word));
  const chooseWord = (cells: number[]): void => goTo(cells[0], cells);

  const change: Pen["change"] = (changed, joins) => {
    if (!isLocked) {
      sheet.change(changed, joins);
    }
  };
  const paint: Pen["paint"] = (at, value, joins) => {
    if (isOpen(at)) {
      change((now) => withTiedEntry(puzzle, now, at, value), joins);
    }
  };
  const nextShade: Pen["nextShade"] = (at) => {
    const order = [undefined, shade, ...values.filter((value) => value !== shade)];
    return shade === undefined ? undefined : order[(order.indexOf(entryAt(progress, at)) + 1) % order.length];
  };
  // A printed letter is typed over, as a reader spells the whole word.
  const writeLetters = (letters: number[]): void => {
    const onward = (): number[] => puzzle.slots.flatMap((other, at) => (other && at > slot ? [at] : []));
    const cells = [slot, ...(puzzle.isInLines ? onward() : word.slice(word.indexOf(slot) + 1))];
    for (const [at, letter] of letters.entries()) {
      paint(cells[at] ?? -1, letter, at > 0 && isOpen(slot));
    }
    spelledTo.current = cells[letters.length];
    goTo(cells[letters.length] ?? cells.at(-1));
  };
  const write = (value: number, before = progress): void => {
    if (isLocked) {
      return;
    }
    if (isLettering) {
      writeLetters([value]);
    } else if (!isOpen(slot)) {
      onRefused("choose_cell");
    } else if (isPencil && entryAt(before, slot) !== undefined) {
      onRefused("erase_first");
    } else if (isPencil) {
      sheet.change(() => withNoteToggled(before, slot, value), before !== progress);
    } else {
      sheet.change(() => withEntry(before, slot, value), before !== progress);
    }
  };
  const erase = (): void => {
    if (isLettering && entryAt(progress, slot) === undefined) {
      const before = puzzle.isInLines
        ? puzzle.slots.map((_, at) => at).findLast((at) => at < slot && isOpen(at))
        : word[word.indexOf(slot) - 1];
      goTo(before);
      paint(before ?? -1, undefined);
    } else if (isLettering) {
      paint(slot, undefined);
    } else if (!isLocked) {
      isOpen(slot) ? sheet.change((now) => erased(now, slot)) : onRefused("choose_cell");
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
  const spell = (key: string): boolean => {
    const letters = lettersOf(puzzle, key);
    // The space in "sea lion" is a part of the word.
    const isInWord = key === " " && spelledTo.current === slot && hasGap(puzzle, word, word.indexOf(slot));
    const isTurn = key === " " || key === "enter";
    if (letters.length > 0 && !isLocked) {
      writeLetters(letters);
    } else if (isInWord) {
      spelledTo.current = undefined;
    } else if (isTurn) {
      turn();
    }
    return letters.length > 0 || isTurn;
  };

  const press: Pen["press"] = (event) => {
    const key = event.key.toLowerCase();
    const digit = digitOf(event);
    // A is 10.
    const letter = /^[a-g]$/.test(key) ? Number.parseInt(key, 17) : undefined;
    if (key === "backspace" || key === "delete") {
      erase();
    } else if (isLettering) {
      return spell(key);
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
    word,
    setDown,
    turn,
    chooseWord,
    change,
    refuse: onRefused,
    nextShade,
    paint,
    write,
    erase,
    press,
  };
}
