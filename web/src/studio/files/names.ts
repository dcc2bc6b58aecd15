// Where a spec names files.

import type { Path } from "../../common/findings.ts";
import { isTable, listOf, setting } from "../editor.ts";
import type { Change, Table } from "../types.ts";

const FILE_KEYS = ["file", "word_file", "shape", "pictures", "logo", "image", "back_image"];
const LISTS_OF_TABLES = ["section", "page", "puzzle"];

/** A key, and the files or folders that it holds. */
export interface Naming {
  path: Path;
  names: string[];
}

export function namings(table: Table, path: Path = []): Naming[] {
  return Object.entries(table).flatMap(([key, value]): Naming[] => {
    if (FILE_KEYS.includes(key)) {
      return [{ path: [...path, key], names: listOf(value).map(String) }];
    }
    const inner = (at: number): Path => (LISTS_OF_TABLES.includes(key) ? [...path, key, at] : [...path, key]);
    const holdsFiles = LISTS_OF_TABLES.includes(key) || key === "cover";
    return listOf(value).flatMap((item, at) => (holdsFiles && isTable(item) ? namings(item, inner(at)) : []));
  });
}

/** Those under one key of the sections and their puzzles. */
export function usesOf({ section }: Table, key: "file" | "word_file"): Naming[] {
  return namings({ section }).filter(({ path }) => path.at(-1) === key);
}

/** The path among a book's files, as the engine finds it. */
export function located(name: string): string {
  const parts: string[] = [];
  for (const part of name.trim().normalize().split(/[\\/]/)) {
    if (part === "..") {
      parts.pop();
    } else if (part !== "" && part !== ".") {
      parts.push(part);
    }
  }
  return parts.join("/");
}

/** Whether the name is of this file, or of a folder that holds it. */
export function covers(name: string, path: string): boolean {
  return `${path}/`.startsWith(`${located(name)}/`);
}

export function isNamed(spec: Table, path: string): boolean {
  return namings(spec).some(({ names }) => names.some((name) => covers(name, path)));
}

/** The changes that give each of these keys the new name of each file, where it has one. */
export function renaming(all: Naming[], newName: (name: string) => string | undefined): Change[] {
  return all.flatMap(({ path, names }) => {
    const renamed = names.map((name) => newName(name) ?? name);
    const isSame = renamed.every((name, at) => name === names[at]);
    return isSame ? [] : [setting(path, renamed.length > 1 ? renamed : (renamed[0] ?? null))];
  });
}
