// The engine in the page itself, for what must answer between two keystrokes. Books are made in the worker.

import * as wasm from "../../../generated/studio.js";
import moduleUrl from "../../../generated/studio_bg.wasm?url";
import type { Catalogue, Change, Offers, Picks } from "../types.ts";
import { LANGUAGE } from "../words/index.ts";

export {
  answers,
  hexColour,
  outline,
  pictures,
  puzzlesIn,
  reprintSpec,
  shopSpec,
  specText,
  topics,
  weekSpec,
  worksheetSpec,
} from "../../../generated/studio.js";

export interface Engine {
  /** Compiled once, for the page and for every worker. */
  module: WebAssembly.Module;
  catalogue: Catalogue;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleUrl);
  // Some hosts do not know the type.
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** Nothing else in this file works before it has finished. */
export async function startEngine(): Promise<Engine> {
  const module = await compile();
  await wasm.default({ module_or_path: module });
  return { module, catalogue: wasm.catalogue(LANGUAGE) };
}

export function edit(text: string, changes: Change[]): string {
  // Half an emoji is no text that Rust would take.
  const whole = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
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
