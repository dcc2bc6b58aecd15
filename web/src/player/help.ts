// What the player tells a reader. It holds only for the entries that it was said of.

import { useState } from "preact/hooks";
import type { Hint, Mark, Puzzle } from "../../generated/player.js";
import { engine } from "./engine.ts";
import { type Progress, type Sheet, withEntry } from "./progress.ts";
import { fill, useWords } from "./words/index.ts";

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
  fillIn: () => void;
  showAnswer: () => Promise<void>;
  share: () => Promise<void>;
}

export function useHelp(puzzle: Puzzle, sheet: Sheet): Help {
  const { language, words } = useWords();
  const { entries } = sheet.history.present;
  const [last, setLast] = useState<Said>();
  const said = last?.of === entries && last.language === language ? last : undefined;
  const stage = said?.stage ?? 0;
  const hint = said?.hints?.[stage];
  const say = (text: string, more: Partial<Said> = {}): void => setLast({ of: entries, language, text, ...more });

  const check = async (): Promise<void> => {
    const { text, wrong } = await engine.check(puzzle.id, { entries }, language);
    say(entries.length > 0 ? text : words.noEntries, { wrong });
  };
  const nextHint = async (): Promise<void> => {
    const hints = said?.hints ?? (await engine.hints(puzzle.id, { entries }, language));
    const next = said?.hints ? Math.min(stage + 1, hints.length - 1) : 0;
    if (hints[next]) {
      say(hints[next].text, { hints, stage: next });
    } else {
      const { text, wrong } = await engine.check(puzzle.id, { entries }, language);
      say(wrong.length > 0 ? `${text} ${words.mendFirst}` : text, { wrong });
    }
  };
  const fillIn = (): void => {
    for (const [slot, value] of hint?.placed ?? []) {
      sheet.change((progress) => withEntry(progress, slot, value));
    }
  };
  const showAnswer = async (): Promise<void> => {
    const marks = (await engine.answer(puzzle.id)).map((value, slot): Mark => [slot, value]);
    const all = marks.filter(([slot]) => puzzle.slots[slot]?.printed === null);
    say(words.answerShown, { answer: { entries: all, notes: [] } });
  };
  const share = async (): Promise<void> => {
    const url = new URL(`./#${puzzle.id}`, location.href).href;
    try {
      if (navigator.share) {
        await navigator.share({ title: `${puzzle.kind} · ${puzzle.level}`, url });
      } else {
        await navigator.clipboard.writeText(url);
        say(words.copied);
      }
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        say(fill(words.copyThis, { link: url }));
      }
    }
  };
  const hush = (): void => setLast(undefined);
  const { text, wrong = [], answer } = said ?? {};
  return { text, wrong, hint, stage, answer, say, hush, check, nextHint, fillIn, showAnswer, share };
}
