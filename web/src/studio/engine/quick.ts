// The engine in the page itself, for what must answer between two keystrokes. Books are made in the worker.

import * as wasm from "../../../generated/studio.js";
import { inWorker } from "../../common/asking.ts";
import { findingsOf } from "../../common/findings.ts";
import { fetchShipped, filesOf, supplyEngineOnPage } from "../../common/shipped.ts";
import type { Catalogue, Change, Offers, Picks, Readings } from "../types.ts";
import { LANGUAGE } from "../words.ts";
import { compiling } from "./module.ts";
import type { WorkerEngine } from "./worker.ts";

// None of these needs a font or a pack, nor any language but the page's.
export {
  hexColour,
  outline,
  puzzlesIn,
  specText,
  stylesWithoutShape,
  weekSpec,
  worksheetSpec,
} from "../../../generated/studio.js";

export interface Engine {
  /** Compiled once, for the page and for every worker. */
  module: WebAssembly.Module;
  catalogue: Catalogue;
}

let started: Engine | undefined;

export function newWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** For short questions that may need a file fetched. It does not wait for a book that is being made. */
export const library = inWorker<WorkerEngine>(newWorker, (engine) => started && engine.start(started.module, LANGUAGE));

/** Nothing else in this file works before it has finished. */
export async function startEngine(): Promise<Engine> {
  // The engine has English within it.
  const words = filesOf(LANGUAGE, /^(?!site|children)/).filter((path) => !path.startsWith("languages/en/"));
  const [module] = await Promise.all([compiling, ...words.map(fetchShipped)]);
  supplyEngineOnPage();
  await wasm.default({ module_or_path: module });
  wasm.speak(LANGUAGE);
  started = { module, catalogue: wasm.catalogue(LANGUAGE) };
  return started;
}

export function needsClues(kind: string | undefined): boolean {
  return Boolean(started?.catalogue.kinds.find(({ name }) => name === kind)?.hasClues);
}

/** Half an emoji is no text that Rust would take. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** Pasted text, or a file with its name. */
export type WordSource = string | [string, Uint8Array];

/** The words in the `layout` that a spec asks for, if any, and in the others. */
export function readings(sources: WordSource[], layout: string, hasClues: boolean): Readings {
  // The engine refuses a longer one, and needs only to see that it is.
  const sent = ([name, bytes]: [string, Uint8Array]): wasm.WordSource => ({
    name,
    bytes: [...bytes.subarray(0, 2 ** 21)],
  });
  try {
    return wasm.readings(
      sources.map((source) => (typeof source === "string" ? wellFormed(source) : sent(source))),
      layout,
      hasClues,
    );
  } catch (thrown) {
    return { all: [], finding: findingsOf(thrown)[0], showsClues: false };
  }
}

export function sentencesIn(source: WordSource): string[] {
  return typeof source === "string"
    ? wasm.sentences("typed.txt", new TextEncoder().encode(source))
    : wasm.sentences(...source);
}

export function edit(text: string, changes: Change[]): string {
  const whole = (_: string, value: unknown): unknown => (typeof value === "string" ? wellFormed(value) : value);
  return changes.length > 0 ? wasm.edit(text, JSON.parse(JSON.stringify(changes, whole))) : text;
}

/** The days of a week mostly ask the same. */
const offered = new Map<string, Offers>();

/** `section` holds the picks that a weekday's override. */
export function offers(edition: string, picks: Picks, section?: Picks): Offers {
  const question = JSON.stringify([edition, picks, section]);
  const answer = offered.get(question) ?? wasm.offers({ edition, picks, section });
  offered.set(question, answer);
  return answer;
}

/** The picks without those that a new choice has ruled out. */
export function settle(edition: string, picks: Picks, section?: Picks): Picks {
  return wasm.settle({ edition, picks, section });
}
