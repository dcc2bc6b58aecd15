// What was typed in "From your words", until it has become a book.

import { useState } from "preact/hooks";
import { forget, load, save } from "../../common/storage.ts";

const KEY = "words";

export interface Draft {
  kind?: string;
  words?: string;
  title?: string;
  count?: string;
}

/** For a browser that refuses to store it. */
let held: Draft | undefined;

export function useDraft(): [Draft, (changes: Draft) => void] {
  const [draft, setDraft] = useState<Draft>(() => held ?? (load(KEY) as Draft | undefined) ?? {});
  const change = (changes: Draft): void => {
    held = { ...(held ?? draft), ...changes };
    save(KEY, held);
    setDraft(held);
  };
  return [draft, change];
}

export function forgetDraft(): void {
  held = undefined;
  forget(KEY);
}
