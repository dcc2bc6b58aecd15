// Reading and writing the kind, size, style and level of a section or of a weekday.

import { capitalised, type Path } from "../../common/findings.ts";
import { type Editor, numberIfWhole, setting } from "../editor.ts";
import type { Change, Day, ListName, NewValue, Picks } from "../types.ts";
import { LANGUAGE } from "../words.ts";

export const LISTS: readonly ListName[] = ["kind", "size", "style", "level"];
const DAY_NAMES = new Intl.DateTimeFormat(LANGUAGE, { weekday: "long" });
/** Each with its name. 1 January 2024 was a Monday. */
export const WEEKDAYS: Record<string, string> = Object.fromEntries(
  "mon tue wed thu fri sat sun"
    .split(" ")
    .map((day, at) => [day, capitalised(DAY_NAMES.format(new Date(2024, 0, at + 1)))]),
);

export function picksAt(editor: Editor, path: Path): Picks {
  const list = (name: ListName): string[] => {
    const items = editor.at([...path, name]);
    return [items ?? []].flat(2).map(String);
  };
  const prefill = editor.at([...path, "prefill"]) === true;
  return { kind: list("kind"), size: list("size"), style: list("style"), level: list("level"), prefill };
}

/** Only what differs is written, so that the rest stays as it was typed. */
export function writing(editor: Editor, path: Path, picks: Picks): Change[] {
  const before = picksAt(editor, path);
  const changes = LISTS.filter((name) => String(before[name]) !== String(picks[name])).map((name) => {
    const values = picks[name].map(numberIfWhole);
    return setting([...path, name], values.length > 1 ? values : (values[0] ?? null));
  });
  return before.prefill === picks.prefill
    ? changes
    : [...changes, setting([...path, "prefill"], picks.prefill || null)];
}

/** How the daily puzzles of these picks' kind rise through a week. */
export function usualWeek(editor: Editor, picks: Picks): Day[] | undefined {
  const { kinds, editions } = editor.catalogue;
  const kind = picks.kind.length > 0 ? kinds.find(({ name }) => name === String(picks.kind)) : kinds[0];
  return kind?.weeks[editions.indexOf(Number(editor.edition))];
}

export function hasWeek(editor: Editor, section: Path, week: Day[] | undefined): boolean {
  return Object.keys(WEEKDAYS).every((day) => {
    const { kind, size, style, level } = picksAt(editor, [...section, "weekday", day]);
    const usual = week?.find((usual) => usual.day === day);
    return kind.length === 0 && usual && `${size} ${style} ${level}` === `${usual.size} ${usual.style} ${usual.level}`;
  });
}

export function writingWeek(section: Path, week: Day[]): Change[] {
  return week.map(({ day, ...recipe }) => {
    const value: NewValue = { ...recipe, size: numberIfWhole(recipe.size) };
    return setting([...section, "weekday", day], value);
  });
}

export function sizeLabel(size: string): string {
  return size.includes("x") ? size.replace("x", "×") : `${size}×${size}`;
}

export function levelLabel({ catalogue }: Editor, level: string): string {
  return catalogue.levels.find(([name]) => name === level)?.[1] ?? level;
}
