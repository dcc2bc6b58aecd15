// What is too large for local storage: a book's files and its history. docs/site.md lists the keys.

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";

/** A file that is this many milliseconds old and in no step of the history is thrown away. */
const FORGOTTEN = 24 * 60 * 60 * 1000;

let store: UseStore | undefined;

function vault(): UseStore {
  store ??= createStore("thermobook", "books");
  return store;
}

/** It starts with the time. */
export function freshId(): string {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${chance.toString(36)}`;
}

export async function put(book: string, key: string, value: unknown): Promise<void> {
  await set(`${book}/${key}`, value, vault());
}

/** Nothing if it is not there, or if the browser forbids looking. */
export async function take<T>(book: string, key: string): Promise<T | undefined> {
  try {
    return await get<T>(`${book}/${key}`, vault());
  } catch {
    return undefined;
  }
}

async function throwAway(book: string, isWaste: (key: string) => boolean): Promise<void> {
  try {
    const own = (await keys<string>(vault())).filter((key) => key.startsWith(`${book}/`));
    await delMany(
      own.filter((key) => isWaste(key.slice(book.length + 1))),
      vault(),
    );
  } catch (error) {
    console.info("thermobook could not tidy its storage:", error);
  }
}

export function throwAwayAll(book: string): Promise<void> {
  return throwAway(book, () => true);
}

/** A young file may be another tab's, which has not yet saved the work that names it. */
export function throwAwayUnused(book: string, used: Set<string>): Promise<void> {
  const isOld = (key: string): boolean => Date.now() - Number.parseInt(key, 36) > FORGOTTEN;
  return throwAway(book, (key) => !used.has(key) && isOld(key));
}
