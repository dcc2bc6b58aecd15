// The engine away from the page, for long work.

import { expose, transfer } from "comlink";
import { DRAWINGS } from "../../../generated/drawings.ts";
import * as wasm from "../../../generated/studio.js";
import { fetchShipped, supplyEngine } from "../../common/shipped.ts";
import type { Cover, Output, View } from "../types.ts";

supplyEngine();

let ready: Promise<wasm.Press>;

/** It waits for the module. */
function whenReady<Values extends unknown[], T>(call: (...values: Values) => T): (...values: Values) => Promise<T> {
  return (...values) => ready.then(() => call(...values));
}

/** The engine would fetch their many files one after another. */
function withDrawings(call: typeof wasm.art): (language: string, isInColour: boolean) => Promise<wasm.Exhibit[]> {
  return async (language, isInColour) => {
    const paths = DRAWINGS.filter((path) => path.includes(isInColour ? "/colour/" : "/black/"));
    await Promise.all([ready, Promise.allSettled(paths.map(fetchShipped))]);
    return call(language, isInColour);
  };
}

const engine = {
  /** The first call. */
  start(module: WebAssembly.Module, language: string): void {
    ready = wasm.default({ module_or_path: module }).then(() => {
      wasm.speak(language);
      return new wasm.Press();
    });
  },
  async setFile(path: string, bytes: Uint8Array | undefined): Promise<void> {
    (await ready).setFile(path, bytes);
  },
  async begin(text: string): Promise<void> {
    (await ready).begin(text);
  },
  async missing(): Promise<string[]> {
    return (await ready).missing();
  },
  async advance(spread: number): Promise<wasm.Advance> {
    return (await ready).advance(spread);
  },
  async view(spread: number): Promise<View> {
    return (await ready).view(spread);
  },
  async cover(pages: number): Promise<Cover> {
    return (await ready).cover(pages);
  },
  async check(): Promise<wasm.Note[]> {
    return (await ready).check();
  },
  async print(output: Output): Promise<Uint8Array> {
    const bytes = (await ready).print(output);
    return transfer(bytes, [bytes.buffer]);
  },
  async sample(text: string): Promise<string> {
    return (await ready).sample(text);
  },
  async nextVolume(text: string, name: string): Promise<wasm.Volume> {
    return (await ready).nextVolume(text, name, new Date().getFullYear());
  },
  answers: whenReady(wasm.answers),
  art: withDrawings(wasm.art),
  labels: whenReady(wasm.labels),
  pictures: whenReady(wasm.pictures),
  reprintSpec: whenReady(wasm.reprintSpec),
  shopSpec: whenReady(wasm.shopSpec),
  stories: withDrawings(wasm.stories),
  topics: whenReady(wasm.topics),
};

export type WorkerEngine = typeof engine;
expose(engine);
