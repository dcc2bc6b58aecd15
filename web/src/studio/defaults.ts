// What a new book gets from the device.

import { preferredLanguage } from "../common/browser.ts";
import type { Catalogue } from "./types.ts";

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO"];

export function freshSeed(): string {
  const digits = crypto.getRandomValues(new Uint8Array(5));
  return [...digits].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The language and the paper. */
export function locale(catalogue: Catalogue): [string, string] {
  const language = preferredLanguage(catalogue.languages.map(({ name }) => name)) ?? "en";
  const hasLetter = LETTER_REGIONS.includes(navigator.language.split("-")[1]?.toUpperCase() ?? "");
  return [language, hasLetter ? "letter" : "a4"];
}
