// The engine speaks English. What the form can make it say is translated by its pattern.
import { fill } from "../../common/fill.ts";
import { LANGUAGE, ownOf, type Text, t } from "./index.ts";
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

/** What names a key is said by the form's fields, in English too. */
const REWORDED: [RegExp, Text][] = [
  [/^(?:add one of these lines|set word_layout)/, "choose the right reading under “As they were read”"],
  [
    /^(.+) is the title of its list;/,
    "{a} is the title of its list; if it is one of the words, choose “All are words”",
  ],
  [/^remove count, to get/, "empty “How many”, to get one for each"],
];

/** Any other text stays English. */
export function inOwnWords(text: string): string {
  const [said, reworded] = REWORDED.find(([pattern]) => pattern.test(text)) ?? [];
  if (said && reworded) {
    return t(reworded, { a: requoted(said.exec(text)?.[1] ?? "") });
  }
  const { pattern, own } = PATTERNS.find(({ pattern }) => pattern.test(text)) ?? {};
  const parts = Object.entries(pattern?.exec(text)?.groups ?? {});
  const values = parts.map(([name, part]) => [name, (PARTS[name] ?? requoted)(part)]);
  return own ? fill(own, Object.fromEntries(values)) : text;
}
