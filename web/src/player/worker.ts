// The engine, away from the page: a rare puzzle takes seconds to rebuild.

import { expose } from "comlink";
import type { Caption, Check, Dailies, Drawn, Hint, Marks, Puzzle } from "../../generated/player.js";
import init, { caption, dailies, readId, spellings, Table } from "../../generated/player.js";
import moduleUrl from "../../generated/player_bg.wasm?url";

const SHIPPED = import.meta.glob<string>(
  ["../../../material/**/*.txt", "../../../languages/**/*.ftl", "!**/*LICENSE*"],
  {
    query: "?url",
    import: "default",
    eager: true,
  },
);

/** The engine asks in the middle of its work, so this waits. In a worker that holds up nothing else. */
function shippedText(path: string): string {
  const url = new URL(SHIPPED[`../../../${path}`] ?? "", import.meta.url).href;
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=utf-8");
  request.send();
  if (request.status !== 200) {
    throw new Error(`${path} could not be loaded`);
  }
  return request.responseText;
}
Object.assign(globalThis, { shippedText });

const ready = init({ module_or_path: moduleUrl });
const tables = new Map<string, Table>();

async function table(id: string): Promise<Table> {
  await ready;
  const made = tables.get(id) ?? new Table(id);
  tables.set(id, made);
  return made;
}

const engine = {
  async readId(typed: string): Promise<string> {
    await ready;
    return readId(typed);
  },
  async spellings(link: string, names: string[]): Promise<string[]> {
    await ready;
    return spellings(link, names);
  },
  async dailies(day: string, language: string): Promise<Dailies> {
    await ready;
    return dailies(day, language);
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
