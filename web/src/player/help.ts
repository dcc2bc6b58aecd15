// What the player tells a reader. It holds only for the entries that it was said of.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hint, Input, Mark, Puzzle } from "../../generated/player.js";
import { engine } from "./engine.ts";
import { type Progress, type Sheet, withTiedEntry } from "./progress.ts";
import { focusGrid } from "./slots.ts";
import { useWords } from "./words.ts";

interface Said {
  of: readonly Mark[];
  language: string;
  text: string;
  wrong?: number[];
  hints?: Hint[];
  stage?: number;
  answer?: Progress;
}

export interface Help {
  text: string | undefined;
  wrong: readonly number[];
  hint: Hint | undefined;
  /** Of the hint, from 0. */
  stage: number;
  /** While it is shown. It never replaces the reader's entries. */
  answer: Progress | undefined;
  say: (text: string) => void;
  hush: () => void;
  check: () => Promise<void>;
  nextHint: () => Promise<void>;
  /** Gives the slot. */
  fillIn: () => number | undefined;
  /** Writes the right letters into these cells. */
  reveal: (cells: number[]) => Promise<void>;
  showAnswer: () => Promise<void>;
  share: () => Promise<void>;
}

export function useHelp(puzzle: Puzzle, sheet: Sheet): Help {
  const { language, t } = useWords();
  const { entries } = sheet.history.present;
  const [last, setLast] = useState<Said>();
  const said = last?.of === entries && last.language === language ? last : undefined;
  // Else an undo, which brings those entries back, would bring it back with them.
  useLayoutEffect(() => setLast((now) => (now === last ? said : now)), [last, said]);
  const stage = said?.stage ?? 0;
  const hint = said?.hints?.[stage];
  const say = (text: string, more: Partial<Said> = {}): void => setLast({ of: entries, language, text, ...more });
  // Pencil marks and other messages in between do not take a reader back to the first stage.
  const reached = useRef({ of: "", stage: -1 });

  const check = async (): Promise<void> => {
    const { text, wrong } = await engine.check(puzzle.id, { entries }, language);
    const verdicts: Partial<Record<Input, string>> = {
      trace: wrong.length > 0 ? t("off_the_way") : t("on_the_way"),
      seek: t("found", { count: entries.length, all: puzzle.slots.length }),
    };
    say(entries.length > 0 ? (verdicts[puzzle.input] ?? text) : t("no_entries"), { wrong });
  };
  const nextHint = async (): Promise<void> => {
    const hints = said?.hints ?? (await engine.hints(puzzle.id, { entries }, language));
    const position = String(entries.map(String).sort());
    const next = reached.current.of === position ? Math.min(reached.current.stage + 1, hints.length - 1) : 0;
    if (hints[next]) {
      reached.current = { of: position, stage: next };
      say(hints[next].text, { hints, stage: next });
    } else {
      const { text, wrong } = await engine.check(puzzle.id, { entries }, language);
      say(wrong.length > 0 ? `${text} ${t("mend_first")}` : t("no_hint"), { wrong });
    }
  };
  const withAll = (progress: Progress, marks: readonly Mark[]): Progress =>
    marks.reduce((all, [slot, value]) => withTiedEntry(puzzle, all, slot, value), progress);
  const reveal = async (cells: number[]): Promise<void> => {
    const answer = await engine.answer(puzzle.id);
    const marks = cells.map((cell): Mark => [cell, answer[cell] ?? 0]);
    sheet.change((progress) => withAll(progress, marks));
  };
  const fillIn = (): number | undefined => {
    const placed = hint?.placed ?? [];
    sheet.change((progress) => withAll(progress, placed));
    focusGrid();
    return placed[0]?.[0];
  };
  const isZeroShown = puzzle.input !== "trace";
  const showAnswer = async (): Promise<void> => {
    const marks = (await engine.answer(puzzle.id)).map((value, slot): Mark => [slot, value]);
    const all = marks.filter(([slot, value]) => puzzle.slots[slot]?.printed === null && (value > 0 || isZeroShown));
    say(t("answer_shown"), { answer: { entries: all, notes: [] } });
  };
  const share = async (): Promise<void> => {
    const url = new URL(`./#${puzzle.id}`, location.href).href;
    try {
      if (navigator.share) {
        await navigator.share({ title: puzzle.title ?? puzzle.kind, url });
      } else {
        await navigator.clipboard.writeText(url);
        say(t("copied"));
      }
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        say(t("copy_this", { link: url }));
      }
    }
  };
  const hush = (): void => setLast(undefined);
  const { text, wrong = [], answer } = said ?? {};
  return {
    text,
    wrong,
    hint,
    stage,
    answer,
    say,
    hush,
    check,
    nextHint: () => nextHint().catch(() => say(t("hints_not_loaded"))),
    fillIn,
    reveal,
    showAnswer,
    share,
  };
}
