import { wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "./worker.ts";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
/** A worker that could not be loaded would never answer. */
const lost = new Promise<never>((_, reject) => {
  worker.addEventListener("error", () => reject(new Error("the worker did not start")));
});

export const engine = wrap<Engine>(worker);

/** The latest answer to a question, which is asked again when one of its `inputs` changes. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): { value?: T; thrown?: unknown } {
  const [answer, setAnswer] = useState<{ value?: T; thrown?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    Promise.race([ask(), lost]).then(
      (value) => isWanted && setAnswer({ value }),
      (thrown) => isWanted && setAnswer({ thrown }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
