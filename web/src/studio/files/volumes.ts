// The spec of an earlier volume stands for its puzzles only while the files that it reads stay as they were.

import { strToU8 } from "fflate";
import type { Volume as NextVolume } from "../../../generated/studio.js";
import { isTable, listOf, setting } from "../editor.ts";
import { edit, outline, specText } from "../engine/quick.ts";
import { baseName, type Files } from "../keeping/bundle.ts";
import type { Change, Table, Value } from "../types.ts";
import { covers, isNamed, located, type Naming, namings, renaming, usesOf } from "./names.ts";

interface Volume {
  path: string;
  /** That of its spec, with a slash unless it is the book's own. */
  folder: string;
  text: string;
  /** The keys that decide its puzzles. */
  read: Naming[];
}

function textOf(path: string, bytes: Uint8Array | undefined): string {
  try {
    return bytes && /\.toml$/i.test(path) ? specText(path, bytes) : "";
  } catch {
    // The book itself says that it cannot be read.
    return "";
  }
}

function avoidedBy(spec: Table, folder = ""): string[] {
  return listOf(spec.avoid).map((name) => located(folder + String(name)));
}

/** Those that a spec avoids, itself or through others. */
function volumesBefore(spec: Table, files: Files): Volume[] {
  const paths = new Set(avoidedBy(spec));
  const volumes: Volume[] = [];
  for (const path of paths) {
    const [text, folder] = [textOf(path, files.get(path)), path.slice(0, -baseName(path).length)];
    const own = outline(text) ?? {};
    volumes.push({ path, folder, text, read: namings({ section: own.section }) });
    for (const earlier of avoidedBy(own, folder)) {
      paths.add(earlier);
    }
  }
  return volumes;
}

function ownFolder(volume: string): string {
  return volume.replace(/\.toml$/i, "/");
}

/** The files that give the earlier volumes copies of their own of those that are `changing`, and their specs for that. */
export function sparing(spec: Table, files: Files, changing: string[]): Files {
  const added: Files = new Map();
  for (const { path, folder, text, read } of volumesBefore(spec, files).filter(
    ({ path }) => !changing.includes(path),
  )) {
    const changes = renaming(read, (name) => {
      const held = [...files].filter(([other]) => covers(folder + name, other));
      if (!held.some(([other]) => changing.includes(other))) {
        return undefined;
      }
      for (const [other, bytes] of held) {
        added.set(ownFolder(path) + other, bytes);
      }
      return ownFolder(baseName(path)) + located(folder + name);
    });
    if (changes.length > 0) {
      added.set(path, strToU8(edit(text, changes)));
    }
  }
  return added;
}

export function isReadByVolume(spec: Table, files: Files, path: string): boolean {
  return sparing(spec, files, [path]).size > 0;
}

/** The earlier volume whose own copy this is. It comes and goes with that. */
export function ownerOf(spec: Table, path: string): string | undefined {
  const owner = avoidedBy(spec).find((volume) => /\.toml$/i.test(volume) && path.startsWith(ownFolder(volume)));
  return owner && !isNamed(spec, path) ? owner : undefined;
}

/** A next volume. The files of puzzles go with the volume before, and their sections wait for new ones. */
export function withoutPuzzleFiles(next: NextVolume, had: Files): NextVolume & { files: Files } {
  // The engine has remarked that each of them is as it was.
  const text = next.text.replace(/^# The same as in the volume before.*\n(?=\s*file\s*=)/gim, "");
  const spec = outline(text) ?? {};
  const uses = usesOf(spec, "file");
  const spent = uses.flatMap(({ names }) => names.map(located));
  const emptying = ({ path }: Naming): Change[] => {
    const table = path.slice(0, -1);
    const blank: Change = table.includes("puzzle")
      ? setting([...table, "grid"], "")
      : { do: "add", path: table, key: "puzzle", value: { grid: "" } };
    return [blank, setting(path, null)];
  };
  const files = [...had, ...sparing(spec, had, spent)].filter(([path]) => !spent.includes(path));
  const hasOthers = (section: Value): boolean =>
    isTable(section) &&
    Boolean(section.ids ?? section.pictures ?? listOf(section.puzzle).some((one) => isTable(one) && one.grid));
  const notes = next.notes.filter(
    ({ key }) => key !== "build-next_has_same_puzzles" || listOf(spec.section).some(hasOthers),
  );
  return { text: edit(text, uses.flatMap(emptying)), notes, files: new Map(files) };
}
