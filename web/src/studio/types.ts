// What the studio's own state is made of. The engine's types are generated from its Rust.

import type { Change, Readings as EngineReadings, Table } from "../../generated/studio.js";
import type { Finding, Path } from "../common/findings.ts";

export type {
  Catalogue,
  Change,
  Cover,
  Day,
  KindFacts,
  NewValue,
  Offers,
  Output,
  PagePicture,
  Picks,
  Reading,
  ReadList,
  Table,
  TemplateFacts,
  Value,
  View,
} from "../../generated/studio.js";

export type Readings = Omit<EngineReadings, "finding"> & { finding?: Finding | null };

export type ListName = "kind" | "size" | "style" | "level";

/** A spec and the files beside it: for each path, the key under which its contents are kept. */
export interface Work {
  text: string;
  files: Readonly<Record<string, string>>;
  /** For each section. */
  aside?: Aside[];
  /** While the text is no TOML: the sections to which `aside` belongs. */
  lastRead?: Table[];
  /** Of sections that were taken out of the text, and may be put back. */
  adrift?: { section: Table; aside: Aside }[];
  displaced?: Displaced[];
}

/** Changes to the text, and what else of the work changes with them. */
export type Edit = { changes: Change[] } & Partial<Omit<Work, "text">>;

/** The keys that gave way to the `text` in the field at `path`. */
export interface Displaced {
  path: Path;
  text: string;
  keys: Table;
}

/** What a section had from another source of puzzles, by the name of that source. */
export type Aside = Record<string, Table | undefined>;
