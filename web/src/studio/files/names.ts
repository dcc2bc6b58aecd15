// Where a spec names files.

import type { Path } from "../../common/findings.ts";
import { isTable, listOf, setting } from "../editor.ts";
import type { Change, Table, Value } from "../types.ts";

const FILE_KEYS = ["file", "word_file", "shape", "pictures", "logo", "image", "back_image"];
const DECOR_KEYS = ["frame", "background", "picture", "note_file"];
const LISTS_OF_TABLES = ["section", "page", "puzzle"];

/** A key, and the files or folders that it holds. */
export interface Naming {
  path: Path;
  names: string[];
  /** Of mazes, where the names stand in these. */
  stories?: string[][];
}

/** Each has two drawings, and may have a title. One needs no list around it. */
export function storiesIn(value: Value | undefined): string[][] {
  const all = Array.isArray(value) ? value : [];
  return (all.some(Array.isArray) || all.length === 0 ? all : [all]).map((story) => listOf(story).map(String));
}

export function namings(table: Table, path: Path = []): Naming[] {
  return Object.entries(table).flatMap(([key, value]): Naming[] => {
    if (key === "story" && Array.isArray(value)) {
      const stories = storiesIn(value);
      return [{ path: [...path, key], names: stories.flatMap((story) => story.slice(0, 2)), stories }];
    }
    if ((path.at(-1) === "decor" ? DECOR_KEYS : FILE_KEYS).includes(key)) {
      return [{ path: [...path, key], names: listOf(value).map(String) }];
    }
    const inner = (at: number): Path => (LISTS_OF_TABLES.includes(key) ? [...path, key, at] : [...path, key]);
    const holdsFiles = LISTS_OF_TABLES.includes(key) || key === "cover" || key === "decor";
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
  return all.flatMap(({ path, names, stories }) => {
    const renamed = names.map((name) => newName(name) ?? name);
    const isSame = renamed.every((name, at) => name === names[at]);
    const retold = stories?.map((story) => story.map((name, at) => (at < 2 && newName(name)) || name));
    return isSame ? [] : [setting(path, retold ?? (renamed.length > 1 ? renamed : (renamed[0] ?? null)))];
  });
}
