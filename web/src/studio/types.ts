// What the studio's own state is made of. The engine's types are generated from its Rust.

import type { Table } from "../../generated/studio.js";

export type {
  Catalogue,
  Change,
  Cover,
  Day,
  NewValue,
  Offers,
  Output,
  PagePicture,
  Picks,
  Table,
  TemplateFacts,
  Value,
  View,
} from "../../generated/studio.js";

export type ListName = "kind" | "size" | "style" | "level";

/** A spec and the files beside it: for each path, the key under which its contents are kept. */
export interface Work {
  text: string;
  files: Readonly<Record<string, string>>;
  /** For each section. */
  aside?: Aside[];
}

/** What a section had from another source of puzzles, by the name of that source. */
export type Aside = Record<string, Table | undefined>;
