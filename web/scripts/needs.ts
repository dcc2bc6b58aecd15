// The large files that the player's engine will ask for, so that a page can fetch them beside the engine.

import type * as Player from "../generated/player.js";
import { catalogues } from "../src/player/catalogues.ts";
import { keysOf } from "../src/player/needs.ts";
import { read } from "./shipped.ts";

const WEEK = [4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, "0")}`);
/** No topic, language or picture decides whether these are needed. */
const FORESEEN = /-part-|\/clues\/|\/(answers|spelling|logic_grids|facts)\.txt$/;
const module = new WebAssembly.Module(Uint8Array.from(read("web/generated/player_bg.wasm")));
let engines = 0;

/** An engine asks for a file only once, so each piece of `work` gets a new one. */
async function askedFor(work: (engine: typeof Player) => void): Promise<string[]> {
  const asked: string[] = [];
  const shippedFile = (path: string): Buffer => {
    asked.push(path);
    return read(path);
  };
  const engine: typeof Player = await import(`../generated/player.js?${engines++}`);
  Object.assign(globalThis, { catalogues, shippedFile });
  engine.initSync({ module });
  work(engine);
  return asked.filter((path) => FORESEEN.test(path));
}

/** By the keys of IDs, what all such puzzles of a week need. "today" is for the first page. */
export async function needs(): Promise<Record<string, string[]>> {
  const ids: string[] = [];
  const all: Record<string, string[]> = {};
  all.today = await askedFor((engine) => {
    const puzzles = engine.dailies(WEEK[0] ?? "", "en", false).puzzles;
    for (const { id } of puzzles) {
      ids.push(id);
      new engine.Table(id).free();
    }
  });
  await askedFor((engine) => {
    ids.push(...WEEK.flatMap((day) => engine.dailies(day, "en", true).puzzles.map(({ id }) => id)));
  });
  for (const id of ids) {
    const paths = await askedFor((engine) => new engine.Table(id).describe("en"));
    for (const key of keysOf(id)) {
      all[key] = paths.filter((path) => all[key]?.includes(path) ?? true);
    }
  }
  return all;
}
