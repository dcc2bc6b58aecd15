import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the page's components. */
export class Store<State> {
  private readonly listeners = new Set<(state: State) => void>();

  constructor(public state: State) {}

  protected set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) {
      listener(this.state);
    }
  }

  protected get isWatched(): boolean {
    return this.listeners.size > 0;
  }

  /** Gives back the way to stop listening. */
  listen(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<State>(store: Store<State>): State {
  const [, setState] = useState(store.state);
  useLayoutEffect(() => store.listen(setState), [store]);
  return store.state;
}
