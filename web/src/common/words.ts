// A page's own words, from languages/LANG/site.

import { LANGUAGES } from "../../generated/shipped.ts";
import { bundleOf, fill, type Values } from "./fluent.ts";
import { fetchShipped, filesOf } from "./shipped.ts";

type Page = "player" | "studio";
/** For each key, the values that it takes. */
type AnyEntries = Record<string, [] | [Values]>;

export interface Words<Entries extends AnyEntries> {
  language: string;
  t: <Key extends keyof Entries & string>(key: Key, ...values: Entries[Key]) => string;
  /** For a key that is made from one of the engine's keywords, and may have no entry. */
  find: (key: string) => string | undefined;
}

export async function loadWords<Entries extends AnyEntries>(page: Page, language: string): Promise<Words<Entries>> {
  const files = await Promise.all(filesOf(language, new RegExp(`^site/${page}`)).map(fetchShipped));
  const bundle = bundleOf(
    language,
    files.map((file) => new TextDecoder().decode(file)),
  );
  return { language, t: (key, ...values) => fill(bundle, key, values[0]) ?? key, find: (key) => fill(bundle, key) };
}

/** In the `chosen` language, or else the browser's. Without a connection, in any that is at hand. */
export async function firstWords<Entries extends AnyEntries>(page: Page, chosen?: unknown): Promise<Words<Entries>> {
  const tags = LANGUAGES.map(({ tag }) => tag);
  const wished = [String(chosen), ...navigator.languages].flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  const known = wished.flatMap((wish) => tags.filter((tag) => tag.toLowerCase() === wish.toLowerCase()));
  for (const language of new Set([...known, ...tags])) {
    const words = await loadWords<Entries>(page, language).catch(() => undefined);
    if (words) {
      return words;
    }
  }
  document.getElementById("wordless")?.removeAttribute("hidden");
  return new Promise(() => {});
}
