// The engine speaks English. What the form can make it say is translated by its pattern.
import { fill } from "../../common/fill.ts";
import { LANGUAGE, ownOf } from "./index.ts";
import { MESSAGES } from "./messages.ts";

const QUOTES = ownOf(["„$1“", "«\u202f$1\u202f»", "«$1»"]) ?? "$&";

function requoted(part: string): string {
  return part.replace(/^"([^"]*)"$/, QUOTES);
}

/** In a pattern, `{A}` stands for a message of its own and `{L}` for a list. Any other letter stands for text that is kept. */
const PARTS: Record<string, (part: string) => string> = {
  A: inOwnWords,
  L: (list) => new Intl.ListFormat(LANGUAGE).format(list.split(/, | and /).map(requoted)),
};

const PATTERNS = Object.entries(MESSAGES).map(([english, translations]) => {
  const source = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{(\w)\}/g, "(?<$1>.+?)");
  return { pattern: new RegExp(`^${source}$`, "s"), own: ownOf(translations) };
});

/** Any other text stays English. */
export function inOwnWords(text: string): string {
  const { pattern, own } = PATTERNS.find(({ pattern }) => pattern.test(text)) ?? {};
  const parts = Object.entries(pattern?.exec(text)?.groups ?? {});
  const values = parts.map(([name, part]) => [name, (PARTS[name] ?? requoted)(part)]);
  return own ? fill(own, Object.fromEntries(values)) : text;
}
