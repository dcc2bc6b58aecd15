// The engine away from the page, for long work.

import { expose, transfer } from "comlink";
import init, { type Advance, Press, themePicture, type Volume } from "../../../generated/studio.js";
import type { Cover, Output, View } from "../types.ts";

let ready: Promise<Press>;

const engine = {
  /** The first call. */
  start(module: WebAssembly.Module): void {
    ready = init({ module_or_path: module }).then(() => new Press());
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
  async advance(spread: number): Promise<Advance> {
    return (await ready).advance(spread);
  },
  async view(spread: number): Promise<View> {
    return (await ready).view(spread);
  },
  async cover(pages: number): Promise<Cover> {
    return (await ready).cover(pages);
  },
  async check(): Promise<string[]> {
    return (await ready).check();
  },
  async print(output: Output): Promise<Uint8Array> {
    const bytes = (await ready).print(output);
    return transfer(bytes, [bytes.buffer]);
  },
  async sample(text: string): Promise<string> {
    return (await ready).sample(text);
  },
  async nextVolume(text: string, name: string): Promise<Volume> {
    return (await ready).nextVolume(text, name, new Date().getFullYear());
  },
  async themePicture(theme: string): Promise<string> {
    await ready;
    return themePicture(theme);
  },
};

export type WorkerEngine = typeof engine;
expose(engine);
