// What a reader has written into a grid, and how it is saved.

import { useRef, useState } from "preact/hooks";
import type { Mark, Puzzle } from "../../generated/player.js";
import { useListener } from "../common/browser.ts";
import { changed, type History, redone, undone } from "../common/history.ts";
import { concerns, isNewer, keysAfter, load, save, type Trouble } from "../common/storage.ts";
import { packed, unpacked } from "./steps.ts";

export interface Progress {
  entries: readonly Mark[];
  /** Those under an entry are kept, and show again if it is erased. */
  notes: readonly Mark[];
}

export const UNTOUCHED: Progress = { entries: [], notes: [] };
const KEY = "play.";

export function entryAt(progress: Progress, slot: number): number | undefined {
  return progress.entries.find(([at]) => at === slot)?.[1];
}

export function notesAt(progress: Progress, slot: number): number[] {
  const notes = progress.notes.filter(([at]) => at === slot);
  return notes.map(([, value]) => value).sort((a, b) => a - b);
}

/** With no value, the entry goes. */
export function withEntry(progress: Progress, slot: number, value: number | undefined): Progress {
  const others = progress.entries.filter(([at]) => at !== slot);
  return { ...progress, entries: value === undefined ? others : [...others, [slot, value]] };
}

/** The same for the slot and all that are tied to it, as the cells of one number are in a codeword. */
export function withTiedEntry(
  { slots }: Puzzle,
  progress: Progress,
  slot: number,
  value: number | undefined,
): Progress {
  const tie = slots[slot]?.tie ?? undefined;
  const tied = tie === undefined ? [slot] : slots.flatMap((other, at) => (other?.tie === tie ? [at] : []));
  return tied.filter((at) => slots[at]?.printed === null).reduce((all, at) => withEntry(all, at, value), progress);
}

export function withNoteToggled(progress: Progress, slot: number, value: number): Progress {
  const others = progress.notes.filter((note) => note[0] !== slot || note[1] !== value);
  return { ...progress, notes: others.length < progress.notes.length ? others : [...others, [slot, value]] };
}

/** The entry goes first, and then the pencil marks. */
export function erased(progress: Progress, slot: number): Progress {
  if (entryAt(progress, slot) !== undefined) {
    return withEntry(progress, slot, undefined);
  }
  return { ...progress, notes: progress.notes.filter(([at]) => at !== slot) };
}

function marks(stored: unknown): Mark[] {
  const isMark = (item: unknown): item is Mark =>
    Array.isArray(item) && item.length === 2 && item.every(Number.isSafeInteger);
  return Array.isArray(stored) ? stored.filter(isMark) : [];
}

function progressIn(record: Record<string, unknown> | undefined): Progress {
  return { entries: marks(record?.entries), notes: marks(record?.notes) };
}

export function isSaved(id: string): boolean {
  return load(KEY + id) !== undefined || isNewer(KEY + id);
}

export function savedProgress(id: string): Progress {
  const { entries, notes } = progressIn(load(KEY + id));
  return { entries: [...new Map(entries)], notes };
}

function savedHistory(id: string): History<Progress> {
  const [record, present] = [load(KEY + id), savedProgress(id)];
  const steps = (stored: unknown): Progress[] => unpacked(present, Array.isArray(stored) ? stored.map(progressIn) : []);
  return { past: steps(record?.undo).reverse(), present, future: steps(record?.redo) };
}

/** The IDs of the puzzles that were begun, the latest first. */
export function begunIds(): string[] {
  const time = (id: string): number => Number(load(KEY + id)?.changed ?? 0);
  const ids = keysAfter(KEY).filter((id) => savedProgress(id).entries.length + savedProgress(id).notes.length > 0);
  return ids.sort((a, b) => time(b) - time(a));
}

export interface Sheet {
  history: History<Progress>;
  trouble: Trouble | undefined;
  change: (change: (progress: Progress) => Progress, joins?: boolean) => void;
  undo: () => void;
  redo: () => void;
}

/** Every change is saved at once, and one from another tab is taken over. */
export function useSheet(id: string): Sheet {
  const [history, setHistory] = useState(() => savedHistory(id));
  const [trouble, setTrouble] = useState<Trouble>();
  // Two changes may come before the page is drawn again.
  const latest = useRef(history);
  const show = (next: History<Progress>): void => {
    latest.current = next;
    setHistory(next);
  };
  const keep = (next: History<Progress>): void => {
    show(next);
    const { past, present, future } = next;
    const steps = { undo: packed(present, past.toReversed()), redo: packed(present, future) };
    setTrouble(save(KEY + id, { ...present, ...steps, changed: Date.now() }));
  };
  useListener("storage", (event) => {
    if (concerns(event, KEY + id)) {
      show(changed(latest.current, savedProgress(id)));
    }
  });
  return {
    history,
    trouble,
    change: (change, joins) => keep(changed(latest.current, change(latest.current.present), joins)),
    undo: () => keep(undone(latest.current)),
    redo: () => keep(redone(latest.current)),
  };
}
