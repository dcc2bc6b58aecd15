// The studio's own words, in the language of the browser. Each text is found by its English.
import { preferredLanguage } from "../../common/browser.ts";
import { fill } from "../../common/fill.ts";
import { capitalised } from "../../common/findings.ts";
import { FORM } from "./form.ts";
import { SCREENS } from "./screens.ts";

/** German, French and Spanish. */
export type Translations = readonly [string, string, string];

const TEXTS = { ...SCREENS, ...FORM };
const LANGUAGES = ["de", "fr", "es", "en"] as const;

export const LANGUAGE = preferredLanguage(LANGUAGES) ?? "en";

/** Nothing in English. */
export function ownOf(translations: Translations | undefined): string | undefined {
  return (translations as readonly string[] | undefined)?.[LANGUAGES.indexOf(LANGUAGE)];
}

export type Text = keyof typeof TEXTS;

/** For what is printed in a book, which has a language of its own. */
export function inEachLanguage(text: Text): Record<string, string> {
  return Object.fromEntries(LANGUAGES.map((language, at) => [language, TEXTS[text][at] ?? text]));
}

export function t(text: Text, values: Record<string, string | number> = {}): string {
  return fill(ownOf(TEXTS[text]) ?? text, values);
}

/** Of a style or a theme, by its keyword. */
export function nameFor(keyword: string): string {
  const name = capitalised(keyword);
  return ownOf((TEXTS as Record<string, Translations>)[name]) ?? name;
}
