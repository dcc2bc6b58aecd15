// The steps of undo as they are saved: each by how it differs from the one nearer the present.
import type { Mark } from "../../generated/player.js";
import type { Progress } from "./progress.ts";

/** The marks that only one of the lists has. Taken twice, it gives the first list again. */
function difference(one: readonly Mark[], other: readonly Mark[]): Mark[] {
  const without = (marks: readonly Mark[], gone: readonly Mark[]): Mark[] => {
    const known = new Set(gone.map(String));
    return marks.filter((mark) => !known.has(String(mark)));
  };
  return [...without(one, other), ...without(other, one)];
}

function between(one: Progress, other: Progress): Progress {
  return { entries: difference(one.entries, other.entries), notes: difference(one.notes, other.notes) };
}

/** A drag saves at every cell, and only its own step has changed by then. */
const known = new WeakMap<Progress, { nearer: Progress; change: Progress }>();

/** `steps` start with the nearest. */
export function packed(present: Progress, steps: readonly Progress[]): Progress[] {
  return steps.map((step, at) => {
    const [nearer, kept] = [steps[at - 1] ?? present, known.get(step)];
    const change = kept?.nearer === nearer ? kept.change : between(step, nearer);
    known.set(step, { nearer, change });
    return change;
  });
}

export function unpacked(present: Progress, changes: readonly Progress[]): Progress[] {
  const steps: Progress[] = [];
  for (const change of changes) {
    steps.push(between(steps.at(-1) ?? present, change));
  }
  return steps;
}
