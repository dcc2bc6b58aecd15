// What all the ways to play share: a slot as an element that can be touched, focused and read out.

import type { CSSProperties } from "preact";
import type { Hint, Puzzle } from "../../generated/player.js";
import { NOTHING, type Pen } from "./pen.ts";
import { entryAt, type Progress } from "./progress.ts";
import { spokenSlot } from "./spoken.ts";
import type { Translate } from "./words.ts";

/** Rows down and columns to the right. */
export type Way = [number, number];

/** Across and down, in cells. */
export type Point = readonly [number, number];

export const ARROWS: Record<string, Way> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Play {
  puzzle: Puzzle;
  progress: Progress;
  pen: Pen;
  isZoomed: boolean;
  wrong: readonly number[];
  hint: Hint | undefined;
}

export interface InputProps {
  play: Play;
  /** Where the cells lie in the picture. */
  style: CSSProperties;
}

export interface SlotAttributes {
  "data-slot": number;
  class: string;
  "aria-label": string;
  onFocus: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onClick: () => void;
  onContextMenu?: (event: MouseEvent) => void;
}

export function percent(share: number): string {
  return `${100 * share}%`;
}

export function slotElement(slot: number | undefined): HTMLElement | null {
  return document.querySelector(`[data-slot="${slot}"]`);
}

/** Gives the keyboard to the grid, at its chosen slot. */
export function focusGrid(): HTMLElement | null {
  const chosen = document.querySelector<HTMLElement>(".figure [tabindex='0']");
  chosen?.focus({ preventScroll: true });
  return chosen;
}

/** A button that is clicked leaves the keyboard in the grid. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** `next` finds the slot that an arrow key leads to. */
export function slotAttributes(
  { puzzle, progress, pen, wrong, hint }: Play,
  t: Translate,
  slot: number,
  isLookedAt: boolean,
  next: (way: Way) => number,
): SlotAttributes {
  const isHinted = isLookedAt || hint?.placed.some(([at]) => at === slot);
  const flags = [wrong.includes(slot) && "wrong", isHinted && "hinted"] as const;
  const label = [spokenSlot(puzzle, progress, slot, t), ...flags.map((flag) => flag && t(flag))];
  return {
    "data-slot": slot,
    class: flags.filter(Boolean).join(" "),
    "aria-label": [...label, ...(puzzle.slots[slot]?.clues ?? [])].filter(Boolean).join("; "),
    onFocus: () => pen.choose(slot),
    onKeyDown: (event: KeyboardEvent) => {
      const way = ARROWS[event.key];
      if (!isPlainKey(event)) {
        return;
      }
      if (way) {
        slotElement(next(way))?.focus();
      }
      if (way || pen.press(event)) {
        event.preventDefault();
      }
    },
    onClick: () => {
      pen.choose(slot);
      if (pen.isShading) {
        pen.paint(slot, pen.nextShade(slot));
      }
    },
    onContextMenu: (event: MouseEvent) => {
      // A finger that is held before it draws asks for the menu too.
      if (pen.isShading && !(event instanceof PointerEvent && event.pointerType === "touch")) {
        event.preventDefault();
        pen.paint(slot, entryAt(progress, slot) === NOTHING ? undefined : NOTHING);
      }
    },
  };
}
