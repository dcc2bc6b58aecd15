// Questions to an engine in a worker.

import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { isRefusal, NotFetched } from "./findings.ts";

type Methods = Record<string, (...values: unknown[]) => Promise<unknown>>;

/**
 * After anything but a refusal, an engine may hold a lock for ever. So it gets one question at a time, and after such
 * a failure the next goes to a new worker. `prepare` is each worker's first question.
 */
export function inWorker<Engine>(start: () => Worker, prepare?: (engine: Remote<Engine>) => unknown): Remote<Engine> {
  const open = () => {
    const worker = start();
    const engine = wrap<Engine>(worker);
    // One that could not be loaded would never answer.
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener("error", () => reject(new NotFetched("the worker")));
    });
    lost.catch(() => {});
    prepare?.(engine);
    return { worker, methods: engine as unknown as Methods, lost };
  };
  let current: ReturnType<typeof open> | undefined;
  let last: Promise<unknown> = Promise.resolve();
  const ask = async (name: string, values: unknown[]): Promise<unknown> => {
    current ??= open();
    try {
      return await Promise.race([current.methods[name]?.(...values), current.lost]);
    } catch (thrown) {
      if (!isRefusal(thrown)) {
        current.worker.terminate();
        current = undefined;
      }
      throw thrown;
    }
  };
  const inTurn =
    (name: string) =>
    (...values: unknown[]): Promise<unknown> => {
      const answer = last.then(() => ask(name, values));
      last = answer.catch(() => {});
      return answer;
    };
  return new Proxy({}, { get: (_, name: string) => inTurn(name) }) as Remote<Engine>;
}

export interface Answer<T> {
  value?: T;
  thrown?: unknown;
  retry: () => void;
}

/** The latest answer to a question, which is asked again when one of its `inputs` changes. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<{ value?: T; thrown?: unknown }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (thrown) => isWanted && setAnswer({ thrown }),
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, tries]);
  const retry = (): void => {
    setAnswer({});
    setTries(tries + 1);
  };
  return { ...answer, retry };
}
