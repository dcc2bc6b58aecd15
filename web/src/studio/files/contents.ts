// What a dropped file holds, and whether it is a corrected copy of another. Its name says nothing of that.

import { strFromU8 } from "fflate";
import { puzzlesIn, readings } from "../engine/quick.ts";

export const WORD_FILES = [".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods"];
// The first three hold words or puzzles in any case. So one with a mistake is used too, and the mistake is shown.
const WORDS_ONLY = /\.(xlsx|xls|ods)$/i;
const PUZZLES_ONLY = /\.(sdk|sdx|ss|opensudoku|non|puz|ipuz)$/i;
const TABLES = /\.[ct]sv$/i;
const PERHAPS_PUZZLES = /\.([ct]sv|txt|jsonl?|xml)$/i;
/** A correction changes at most so many characters, and one in so many. */
const [MOST_MENDED, MENDED_SHARE] = [3, 20];
/** Of those that differ, only so many are compared with each other. */
const COMPARED = 1000;

/** A grid's line, a link, or a row of digits or of single signs. */
function hasGrids(bytes: Uint8Array): boolean {
  return /[\d.]{16}|https?:\S{20}|^(\S ){4}\S|(^|[,;\t])\d[,;\t]+\d[,;\t]+\d([,;\t]|$)/m.test(strFromU8(bytes));
}

/** Nothing for a file that is for the user to place, such as a picture or a page of prose. */
export function contentsOf(name: string, bytes: Uint8Array): "puzzles" | "words" | undefined {
  const isManifest = strFromU8(bytes.subarray(0, 10)) === '{"format":';
  if (PUZZLES_ONLY.test(name) || (PERHAPS_PUZZLES.test(name) && !isManifest && puzzlesIn(bytes))) {
    return "puzzles";
  }
  const isList = (): boolean => readings([[name, bytes]], "", false).all.some(({ isUsable }) => isUsable);
  const isProse = (): boolean => /[.!?]\s*$/.test(strFromU8(bytes)) && !readings([[name, bytes]], "", false).showsClues;
  if (TABLES.test(name)) {
    return hasGrids(bytes) ? "puzzles" : "words";
  }
  return WORDS_ONLY.test(name) || (/\.txt$/i.test(name) && !hasGrids(bytes) && isList() && !isProse())
    ? "words"
    : undefined;
}

export function kindFor(name: string, bytes: Uint8Array): string {
  return readings([[name, bytes]], "", false).showsClues ? "crossword" : "word-search";
}

/** The section that a file gives by itself. */
export function sectionFor(contents: "puzzles" | "words", name: string, bytes: Uint8Array): Record<string, string> {
  return contents === "puzzles" ? { file: name } : { kind: kindFor(name, bytes), word_file: name };
}

export function isSameFile(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one?.length === other.length && one.every((byte, at) => byte === other[at]);
}

function isMended(old: string, fresh: string): boolean {
  const shorter = Math.min(old.length, fresh.length);
  const most = Math.min(MOST_MENDED, shorter / MENDED_SHARE);
  let wrong = Math.abs(old.length - fresh.length);
  // What follows a character that was put in or left out is the same as seen from the end.
  let shifts = false;
  for (let at = 0; at < shorter && wrong <= most; at += 1) {
    shifts ||= old[at] !== fresh[at];
    wrong += Number(shifts && old.at(at - shorter) !== fresh.at(at - shorter));
  }
  return wrong <= most;
}

/** How many of the old ones the fresh ones lack, if they have most of them, as they were or mended. */
function lackedBy(fresh: string[], old: string[]): number | undefined {
  const without = (all: string[], others: Set<string>): string[] => all.filter((one) => !others.has(one));
  const [gone, added] = [without(old, new Set(fresh)), without(fresh, new Set(old)).slice(0, COMPARED)];
  const lacked = gone.filter((one, at) => at >= COMPARED || !added.some((other) => isMended(one, other))).length;
  return 2 * lacked < old.length ? lacked : undefined;
}

/** If the fresh file is a corrected copy: how many puzzles it lacks. Files with a mistake are compared by their lines. */
export function puzzlesLacked(fresh: Uint8Array, old: Uint8Array): number | undefined {
  const lines = (bytes: Uint8Array): string[] =>
    strFromU8(bytes)
      .split(/\r?\n/)
      .filter((line) => /\d/.test(line) && !/r1c1/i.test(line));
  const [now, before] = [puzzlesIn(fresh), puzzlesIn(old)];
  return now && before ? lackedBy(now, before) : lackedBy(lines(fresh), lines(old));
}

/** The same for words. */
export function wordsLacked(fresh: [string, Uint8Array], old: [string, Uint8Array]): number | undefined {
  const words = (file: [string, Uint8Array]): string[] =>
    readings([file], "", false).all[0]?.lists.flatMap(({ words }) => words.map(({ text }) => text.toLowerCase())) ?? [];
  return lackedBy(words(fresh), words(old));
}
