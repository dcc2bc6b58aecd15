// What web/engine/studio takes and answers.

import type { Path } from "../common/findings.ts";

/** A spec as the form reads it. Numbers and dates are text. */
export type Value = string | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}

/** What the form writes into one. */
export type NewValue = string | number | boolean | NewValue[] | { [key: string]: NewValue };

/** Each names a key of the table at `path`. */
export type Change = { path: Path; key: string } & (
  | { do: "set"; value: NewValue | null }
  | { do: "add"; value: NewValue }
  | { do: "remove"; at: number }
  | { do: "swap"; at: number; with: number }
);

export type ListName = "kind" | "size" | "style" | "level";
/** The lists of a section or of a weekday. An empty one is left to the default. */
export type Picks = Record<ListName, string[]> & { prefill: boolean };

export interface Offers {
  size: string[];
  style: string[];
  level: string[];
  prefill: boolean;
  /** Of each puzzle in a round of the lists. */
  given: Record<ListName, string[]>;
}

export type Week = Record<string, { size: string; style: string; level: string }>;

export interface TemplateFacts {
  name: string;
  paper: string;
  papers: { name: string; measure: string }[];
  hasCover: boolean;
  lessons: boolean;
}

export interface Catalogue {
  /** `weeks` has the daily puzzles of each edition. */
  kinds: { name: string; label: string; picture: string; weeks: Week[] }[];
  editions: number[];
  templates: TemplateFacts[];
  themes: string[];
  languages: { name: string; labels: Record<string, string> }[];
}

export interface PagePicture {
  number: number;
  picture: string;
}

/** A book, open at one spread. */
export interface View {
  spread: number;
  spreads: number;
  pages: [PagePicture | null, PagePicture | null];
  pageCount: number;
  /** A page's width over its height. */
  shape: number;
  isBound: boolean;
  hasCover: boolean;
  parts: { title: string; spread: number }[];
  summary: string;
}

export interface Cover {
  picture: string;
  note: string | null;
}

export type Output = "all" | "puzzles" | "answers" | "booklet" | "cover" | "guide" | "manifest";

/** A spec and the files beside it: for each path, the key under which its contents are kept. */
export interface Work {
  text: string;
  files: Readonly<Record<string, string>>;
  /** For each section. */
  aside?: Aside[];
}

/** What a section had from another source of puzzles, by the name of that source. */
export type Aside = Record<string, Table | undefined>;
