import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { de } from "./de.ts";
import { en, type Words } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export type { Words };
export const WORDS = { en, de, fr, es };
export type Language = keyof typeof WORDS;
export const LANGUAGES = Object.keys(WORDS) as Language[];
export const CurrentLanguage = createContext<Language>("en");

export function useWords(): { language: Language; words: Words } {
  const language = useContext(CurrentLanguage);
  return { language, words: WORDS[language] };
}

export { fill } from "../../common/fill.ts";
