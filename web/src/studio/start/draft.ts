// What was typed in "From your words", until it has become a book.

import { useState } from "preact/hooks";
import { forget, load, save } from "../../common/storage.ts";
import { needsClues } from "../engine/quick.ts";
import { kindFor } from "../files/contents.ts";

const KEY = "words";

export interface Draft {
  kind?: string;
  words?: string;
  title?: string;
  count?: string;
  layout?: string;
  /** In the place of the words. It is not stored, since the user has it. */
  file?: [string, Uint8Array];
}

/** For a browser that refuses to store it. */
let held: Draft | undefined;

function current(): Draft {
  return held ?? (load(KEY) as Draft | undefined) ?? {};
}

export function changeDraft(changes: Draft): Draft {
  held = { ...current(), ...changes };
  save(KEY, { ...held, ...(held.file && { file: undefined, layout: undefined }) });
  return held;
}

export function withFile(file: [string, Uint8Array]): Draft {
  const kind = kindFor(...file);
  // Kinds without clues take the same lists.
  const keepsKind = current().kind && needsClues(kind) === needsClues(current().kind);
  return { file, layout: undefined, ...(!keepsKind && { kind }) };
}

export function useDraft(): [Draft, (changes: Draft) => void] {
  const [draft, setDraft] = useState(current);
  return [draft, (changes) => setDraft(changeDraft(changes))];
}

export function forgetDraft(): void {
  held = undefined;
  forget(KEY);
}
