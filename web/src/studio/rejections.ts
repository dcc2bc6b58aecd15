// A number in `redraw` would fall on another puzzle once the sections change. So it first gives way to the puzzle's name.

import { type Editor, listOf, setting } from "./editor.ts";
import { outline } from "./engine/quick.ts";
import { located, usesOf } from "./files/names.ts";
import type { Change, Table, Work } from "./types.ts";
import { t } from "./words.ts";

/** The keys of a section that move no puzzle. */
const STILL = ["title", "text", "per_page", "by"];

function movesPuzzles({ do: deed, path, key }: Change): boolean {
  if (path.length > 0) {
    return path[0] === "section" && !STILL.includes(key);
  }
  return key === "first_number" || (key === "section" && deed !== "add");
}

/** Whether a file of puzzles or of words becomes another. */
function replacesSource({ spec, project }: Editor, files: Work["files"]): boolean {
  const names = [...usesOf(spec, "file"), ...usesOf(spec, "word_file")].flatMap(({ names }) => names.map(located));
  return names.some((name) => files[name] !== project.work.files[name]);
}

/** "3, 7" is a list too, and "1,037" one number. */
function entries(spec: Table | null): string[] {
  const parted = (text: string): string[] => (/^\d+(,\d{3})+$/.test(text) ? [text] : text.split(","));
  return listOf(spec?.redraw).flatMap((item) => parted(String(item)).map((part) => part.trim()));
}

/** What must go with these changes, or with a change of the files; and what the user must be told of it. */
export function naming(
  editor: Editor,
  changes: Change[],
  files?: Work["files"],
): { changes: Change[]; news: string[] } {
  const { view, viewed } = editor.printer.state;
  const typed = entries(editor.spec);
  const isNumber = (entry: string): boolean => !/\p{L}/u.test(entry);
  const isDue = typed.some(isNumber) && (changes.some(movesPuzzles) || (files && replacesSource(editor, files)));
  if (!isDue || !view || String(entries(outline(viewed?.text ?? ""))) !== String(typed)) {
    return { changes: [], news: [] };
  }
  const left = [...view.rejected];
  const news = new Set<string>();
  const names = typed.map((entry) => {
    // A name that the book does not have has put nothing aside.
    const isIdle =
      !isNumber(entry) && typed.length > view.rejected.length && entry.toUpperCase() !== left[0]?.name.toUpperCase();
    const rejected = isIdle ? undefined : left.shift();
    if (rejected?.isPicture && isNumber(entry)) {
      news.add(t("yet_another_picture", { number: entry }));
    }
    return rejected?.name ?? entry;
  });
  return { changes: [setting(["redraw"], names)], news: [...news] };
}
