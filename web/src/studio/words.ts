// The studio's own words, in the language of the browser.

import type { Entries } from "../../generated/studio-entries.ts";
import { capitalised } from "../common/findings.ts";
import { firstWords } from "../common/words.ts";

const words = await firstWords<Entries>("studio");

export const { language: LANGUAGE, t } = words;

/** Of a style or a theme, by its keyword. */
export function nameFor(keyword: string): string {
  return words.find(`name_${keyword}`) ?? capitalised(keyword);
}
