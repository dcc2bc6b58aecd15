// What a new book gets from the device.

import { LANGUAGE } from "./words.ts";

/** 419 is Latin America. */
const LETTER_REGIONS = "US CA MX PH CL CO VE CR GT PA DO SV NI PR 419".split(" ");

export function freshSeed(): string {
  const digits = crypto.getRandomValues(new Uint8Array(5));
  return [...digits].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The language and the paper. */
export function locale(): [string, string] {
  const hasLetter = navigator.language
    .split("-")
    .slice(1)
    .some((part) => LETTER_REGIONS.includes(part.toUpperCase()));
  return [LANGUAGE, hasLetter ? "letter" : "a4"];
}
