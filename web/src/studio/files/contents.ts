// What a dropped file holds, and whether it is a corrected copy of another. Its name says nothing of that.

import { strFromU8 } from "fflate";
import { puzzlesIn } from "../engine/quick.ts";

/** These can be nothing else, so one with a mistake is used too, and the mistake is shown. */
const PUZZLES_ONLY = /\.(csv|tsv|sdk|sdx|ss|opensudoku|non)$/i;
const PERHAPS_PUZZLES = /\.(txt|jsonl?|xml)$/i;
/** A correction changes at most so many characters, and one in so many. */
const [MOST_MENDED, MENDED_SHARE] = [3, 20];
/** Of those that differ, only so many are compared with each other. */
const COMPARED = 1000;

export function isPuzzles(name: string, bytes: Uint8Array): boolean {
  const isManifest = strFromU8(bytes.subarray(0, 10)) === '{"format":';
  return PUZZLES_ONLY.test(name) || (PERHAPS_PUZZLES.test(name) && !isManifest && Boolean(puzzlesIn(bytes)));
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
