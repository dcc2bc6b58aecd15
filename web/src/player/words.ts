import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Entries } from "../../generated/player-entries.ts";
import type { Words as AnyWords } from "../common/words.ts";

export type { Entries };
export type Words = AnyWords<Entries>;
export type Translate = Words["t"];

/** The page is rendered only once it has words. */
export const CurrentWords = createContext(undefined as unknown as Words);

export function useWords(): Words {
  return useContext(CurrentWords);
}
