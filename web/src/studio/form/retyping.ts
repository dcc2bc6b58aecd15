// When the text is changed by hand, what is set aside must find its section again.

import { isTable, listOf } from "../editor.ts";
import { outline } from "../engine/quick.ts";
import type { Table, Work } from "../types.ts";

const MOST_ADRIFT = 20;

function sectionsOf(text: string): Table[] | undefined {
  const spec = outline(text);
  return spec ? listOf(spec.section).map((section) => (isTable(section) ? section : {})) : undefined;
}

function lines(section: Table): string[] {
  return Object.entries(section).map((entry) => JSON.stringify(entry));
}

/** From 0 to 1: the share of their keys that have the same value. */
function likeness(one: Table, other: Table): number {
  const [first, second] = [lines(one), lines(other)];
  const all = new Set([...first, ...second]).size;
  return all === 0 ? 1 : first.filter((line) => second.includes(line)).length / all;
}

/** For each section, its place among the `old` ones, of which the first `present` were in the text. */
function origins(sections: Table[], old: Table[], present: number): (number | undefined)[] {
  const found: (number | undefined)[] = sections.map(() => undefined);
  const pairs = sections.flatMap((section, at) =>
    old.map((other, from) => ({ at, from, score: likeness(section, other) })),
  );
  pairs.sort((a, b) => b.score - a.score || Math.abs(a.at - a.from) - Math.abs(b.at - b.from));
  // One that was taken out must come back much as it was.
  for (const { at, from } of pairs.filter(({ from, score }) => score > (from < present ? 0 : 0.5))) {
    found[at] ??= found.includes(from) ? undefined : from;
  }
  const left = [...old.keys()].filter((from) => from < present && !found.includes(from));
  const isRewritten = left.length === found.filter((from) => from === undefined).length;
  // Of two that are the same, nobody can tell which is the copy, so both get what it had.
  const twin = (at: number): number | undefined => pairs.find((pair) => pair.at === at && pair.score === 1)?.from;
  return found.map((from, at) => from ?? (isRewritten ? left.shift() : twin(at)));
}

export function retyped(work: Work, text: string): Work {
  const { aside, adrift = [], lastRead, ...rest } = work;
  const before = aside && (sectionsOf(work.text) ?? lastRead);
  if (!aside || !before) {
    return { ...work, text };
  }
  const sections = sectionsOf(text);
  if (!sections) {
    return { ...work, text, lastRead: before };
  }
  const old = [...before.map((section, at) => ({ section, aside: aside[at] ?? {} })), ...adrift];
  const places = origins(
    sections,
    old.map(({ section }) => section),
    before.length,
  );
  const lost = old.filter(({ aside }, from) => !places.includes(from) && Object.keys(aside).length > 0);
  return {
    ...rest,
    text,
    aside: places.map((from) => old[from ?? -1]?.aside ?? {}),
    ...(lost.length > 0 && { adrift: lost.slice(0, MOST_ADRIFT) }),
  };
}
