// The engine, away from the page: a rare puzzle takes seconds to rebuild.

import { expose } from "comlink";
import { NEEDS } from "../../generated/needs.ts";
import type { Caption, Check, Dailies, Drawn, Hint, Marks, Puzzle } from "../../generated/player.js";
import init, { caption, dailies, readId, speak, spellings, Table } from "../../generated/player.js";
import moduleUrl from "../../generated/player_bg.wasm?url";
import { fetchShipped, filesOf, supplyEngine } from "../common/shipped.ts";
import { catalogues } from "./catalogues.ts";
import { keysOf } from "./needs.ts";

/** What any puzzle needs, and a mistyped ID. */
const USUAL_WORDS = /^(book|grammar|errors\/id)\.ftl$/;

supplyEngine();
Object.assign(globalThis, { catalogues });

const ready = init({ module_or_path: moduleUrl });
const tables = new Map<string, Table>();

/** The words arrive beside the module. Any that do not are asked for again when they are needed. */
async function readyIn(language: string): Promise<void> {
  await Promise.all([ready, Promise.allSettled(filesOf(language, USUAL_WORDS).map(fetchShipped))]);
  speak(language);
}

/** All at once, where the engine would ask for one after another. With no ID, those of today's puzzles. */
function fetchNeeds(id: string): Promise<unknown> {
  const paths = (id ? keysOf(id) : ["today"]).flatMap((key) => NEEDS[key] ?? []);
  return Promise.allSettled(paths.map(fetchShipped));
}

async function table(id: string): Promise<Table> {
  await Promise.all([ready, fetchNeeds(id)]);
  const made = tables.get(id) ?? new Table(id);
  tables.set(id, made);
  return made;
}

const engine = {
  wake(id: string): void {
    fetchNeeds(id);
  },
  async readId(typed: string, language: string): Promise<string> {
    await Promise.all([readyIn(language), fetchNeeds(typed)]);
    return readId(typed);
  },
  async spellings(link: string, names: string[]): Promise<string[]> {
    await ready;
    return spellings(link, names);
  },
  async dailies(day: string, language: string, areWordy: boolean): Promise<Dailies> {
    await Promise.all([readyIn(language), fetchNeeds("")]);
    return dailies(day, language, areWordy);
  },
  async caption(id: string, language: string): Promise<Caption> {
    await ready;
    return caption(id, language);
  },
  async describe(id: string, language: string): Promise<Puzzle> {
    return (await table(id)).describe(language);
  },
  async draw(id: string, marks: Marks): Promise<Drawn> {
    return (await table(id)).draw(marks);
  },
  async check(id: string, marks: Marks, language: string): Promise<Check> {
    return (await table(id)).check(marks, language);
  },
  async hints(id: string, marks: Marks, language: string): Promise<Hint[]> {
    return (await table(id)).hints(marks, language);
  },
  async answer(id: string): Promise<number[]> {
    return [...(await table(id)).answer()];
  },
};

export type Engine = typeof engine;
expose(engine);
