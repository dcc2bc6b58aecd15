// The engine, away from the page: a rare puzzle takes seconds to rebuild.

import { expose } from "comlink";
import init, { caption, dailies, readId, Table } from "../../generated/player.js";
import moduleUrl from "../../generated/player_bg.wasm?url";
import type { Caption, Check, Dailies, Drawn, Hint, Mark, Puzzle } from "./types.ts";

const ready = init({ module_or_path: moduleUrl });
const tables = new Map<string, Table>();

async function table(id: string): Promise<Table> {
  await ready;
  const made = tables.get(id) ?? new Table(id);
  tables.set(id, made);
  return made;
}

function flat(marks: readonly Mark[]): Uint16Array {
  return Uint16Array.from(marks.flat());
}

const engine = {
  async readId(typed: string): Promise<string> {
    await ready;
    return readId(typed);
  },
  async dailies(day: string, language: string): Promise<Dailies> {
    await ready;
    return JSON.parse(dailies(day, language));
  },
  async caption(id: string, language: string): Promise<Caption> {
    await ready;
    return JSON.parse(caption(id, language));
  },
  async describe(id: string, language: string): Promise<Puzzle> {
    return JSON.parse((await table(id)).describe(language));
  },
  async draw(id: string, entries: readonly Mark[], notes: readonly Mark[], struck: readonly Mark[]): Promise<Drawn> {
    return JSON.parse((await table(id)).draw(flat(entries), flat(notes), flat(struck)));
  },
  async check(id: string, entries: readonly Mark[], language: string): Promise<Check> {
    return JSON.parse((await table(id)).check(flat(entries), language));
  },
  async hints(id: string, entries: readonly Mark[], language: string): Promise<Hint[]> {
    return JSON.parse((await table(id)).hints(flat(entries), language));
  },
  async answer(id: string): Promise<number[]> {
    return [...(await table(id)).answer()];
  },
};

export type Engine = typeof engine;
expose(engine);
