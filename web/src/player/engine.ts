import { inWorker } from "../common/asking.ts";
import type { Engine } from "./worker.ts";

const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const engine = inWorker<Engine>(start);
// Its module and what the puzzle needs arrive beside the page's words.
engine.wake(location.hash.slice(1)).catch(() => {});
