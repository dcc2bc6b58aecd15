// The project's data, which the site hands out file by file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cargo.ts";

export const FOLDERS = ["fonts", "languages", "material"];

export function read(path: string): Buffer {
  return readFileSync(join(ROOT, path));
}

/** By their paths from the top of the project. */
export function filesIn(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const paths = names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  return paths.filter((path) => /\.(ttf|ftl|txt)$/.test(path) && !/(LICENSE|OFL)\.txt$/.test(path)).sort();
}

/**
 * It follows a file's address after a `?`. The name itself stays, so that a page of the release before still finds
 * a file that it has not needed yet.
 */
export function versionOf(folder: string): string {
  const hash = createHash("sha256");
  for (const path of filesIn(folder)) {
    hash.update(path).update(read(path));
  }
  return hash.digest("hex").slice(0, 8);
}

export interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  /** It has its parent's words where it has none of its own. */
  parent?: string;
  /** From its folder. */
  files: string[];
}

/** In the order of their numbers. */
export function languages(): Language[] {
  const json = (tag: string, name: string) => JSON.parse(String(read(`languages/${tag}/${name}.json`)));
  const folders = readdirSync(join(ROOT, "languages"), { withFileTypes: true }).filter((one) => one.isDirectory());
  const tags = folders.map(({ name }) => name).sort((a, b) => json(a, "frozen").number - json(b, "frozen").number);
  return tags.map((tag) => ({
    tag,
    name: json(tag, "language").names.at(-1),
    parent: json(tag, "frozen").parent,
    files: filesIn(`languages/${tag}`).map((path) => path.slice(`languages/${tag}/`.length)),
  }));
}
