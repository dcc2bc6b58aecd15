// Topics and shapes take turns beside the kinds, sizes and levels. With three of each, a topic would always
// have the same level. So the form writes such a list several times over, each time turned a little.

import type { Path } from "../../common/findings.ts";
import { type Editor, setting } from "../editor.ts";
import type { Change } from "../types.ts";
import { picksAt } from "./picks.ts";

const KEYS = ["topic", "shape"];
/** A section hardly gets to the end of so many. */
const MOST_PASSES = 60;

function commonFactor(one: number, other: number): number {
  return other === 0 ? one : commonFactor(other, one % other);
}

/** Each once, unless some were written more often than others on purpose. */
export function chosenAt(editor: Editor, path: Path): string[] {
  const written = editor.words(path);
  const names = [...new Set(written)];
  const isEven = names.every(
    (name) => written.filter((other) => other === name).length * names.length === written.length,
  );
  return isEven ? names : written;
}

/** After how many puzzles the fastest of the section's lists comes round, and after how many all of them do. */
function rounds(editor: Editor, section: Path, key: string): [number, number] {
  const { kind, size, style, level } = picksAt(editor, section);
  const takers = editor.catalogue.kinds.filter(({ name, takes }) => kind.includes(name) && takes.includes(key));
  const days = editor.has([...section, "weekday"]) ? editor.words([...section, "days"]).length || 7 : 1;
  const lengths = [days, level.length, style.length, size.length, takers.length].filter((length) => length > 1);
  return [lengths[0] ?? 1, lengths.reduce((all, length) => all * length, 1)];
}

/** Each pass has every name, and starts with the one that repeats the fewest pairings. */
function spread(names: string[], [fastest, all]: [number, number]): string[] {
  if (commonFactor(names.length, all) === 1) {
    return names;
  }
  const list: string[] = [];
  const met = new Map<string, number>();
  const pairings = (name: string, at: number): string[] =>
    [fastest, all].map((round) => `${name} ${round} ${at % round}`);
  const repeats = (pass: string[]): number =>
    pass.flatMap((name, at) => pairings(name, list.length + at)).reduce((sum, pair) => sum + (met.get(pair) ?? 0), 0);
  const passes = names.map((_, turn) => [...names.slice(turn), ...names.slice(0, turn)]);
  while (list.length < names.length * Math.min(all, MOST_PASSES)) {
    for (const name of passes.reduce((best, pass) => (repeats(pass) < repeats(best) ? pass : best))) {
      for (const pair of pairings(name, list.push(name) - 1)) {
        met.set(pair, (met.get(pair) ?? 0) + 1);
      }
    }
  }
  return list;
}

/** The changes after which each topic and each shape of the section meets each level, style, size and kind. */
export function unlocking(editor: Editor, section: Path): Change[] {
  return KEYS.flatMap((key) => {
    const path = [...section, key];
    const names = chosenAt(editor, path);
    const list =
      names.length > 1 && new Set(names).size === names.length && spread(names, rounds(editor, section, key));
    return list && String(list) !== String(editor.words(path)) ? [setting(path, list)] : [];
  });
}
