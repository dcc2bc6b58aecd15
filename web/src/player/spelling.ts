// How a word that is typed as it is written goes into cells.
import type { Puzzle } from "../../generated/player.js";

/** As most grids have them: in capitals, and without accents, spaces or signs. */
export function plainLetters(text: string): string {
  return text.toUpperCase().normalize("NFD").replace(/\P{L}/gu, "");
}

const PAIRS: Record<string, string> = { ß: "SS", œ: "OE", æ: "AE" };

/** The values that a key stands for: none if it is no letter of this grid, and two for such as ß. */
export function lettersOf({ values }: Puzzle, key: string): number[] {
  const named = (text: string): number[] => values.filter(({ name }) => name === text).map(({ value }) => value);
  const ways = [named(key.toUpperCase()), named(plainLetters(key)), [...(PAIRS[key] ?? "")].flatMap(named)];
  return ways.find((letters) => letters.length > 0) ?? [];
}

/** Whether the list tells of a gap after so many of a word's cells: by a clue's "(3,4)", or by a word to fit. */
export function hasGap({ listing }: Puzzle, cells: number[], count: number): boolean {
  const sum = (lengths: number[]): number => lengths.reduce((all, length) => all + length, 0);
  return listing
    .flatMap(({ items }) => items)
    .filter(({ label, slots }) => !label || String(slots) === String(cells))
    .map(({ label, text }) =>
      label
        ? (/\(([^()]*)\)$/.exec(text)?.[1]?.match(/\d+/g) ?? []).map(Number)
        : text.split(" ").map((part) => plainLetters(part).length),
    )
    .some((parts) => sum(parts) === cells.length && parts.some((_, at) => sum(parts.slice(0, at)) === count));
}
