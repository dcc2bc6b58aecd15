// What follows when topics, shapes or pictures are chosen for a section.

import type { Path } from "../../common/findings.ts";
import { type Editor, numberIfWhole, setting } from "../editor.ts";
import { settle } from "../engine/quick.ts";
import { addFiles } from "../files/actions.ts";
import { isPicture } from "../files/pictures.ts";
import type { Change, Edit, KindFacts, NewValue } from "../types.ts";
import { t } from "../words.ts";
import { takerOf } from "./material.tsx";
import { picksAt } from "./picks.ts";
import { shaping } from "./shaping.ts";
import { chosenAt, unlocking } from "./turns.ts";

interface Choice extends Edit {
  /** The field that has the names afterwards. */
  path: Path;
  /** What else has changed. */
  news?: string;
}

/** Built-in pictures need some room. */
function fits(editor: Editor, { name, pictureStyle }: KindFacts, size: string): boolean {
  const style = pictureStyle ? [pictureStyle] : [];
  const settled = settle(editor.edition, { kind: [name], size: [size], style, level: [], prefill: false });
  return settled.size.length > 0 && settled.style.length === style.length;
}

/** A count that was one for each picture stays so. */
function listing(editor: Editor, path: Path, names: string[]): Choice {
  const count = [...path.slice(0, -1), "count"];
  const follows = path.at(-1) === "pictures" && Number(editor.text(count)) <= Math.max(editor.words(path).length, 1);
  const changes = [
    setting(path, names.length > 0 ? names : null),
    ...(follows && !editor.has([...path.slice(0, -1), "until"]) ? [setting(count, Math.max(names.length, 1))] : []),
  ];
  const styled = path.at(-1) === "shape" ? shaping(editor.after(changes), path.slice(0, -1)) : { changes: [] };
  const all = [...changes, ...styled.changes];
  return { ...styled, changes: [...all, ...unlocking(editor.after(all), path.slice(0, -1))], path };
}

/** A picture that is the whole puzzle gives just one, at the level that it has. So it may need a section of its own. */
function adding(editor: Editor, path: Path, names: string[]): Choice {
  const section = path.slice(0, -1);
  const picks = picksAt(editor, section);
  const taker = takerOf(editor.catalogue, picks.kind, "pictures");
  const kind = taker?.name ?? "";
  const fitsAt = (size: string): boolean => taker !== undefined && fits(editor, taker, size);
  const isLargeEnough = (table: Path): boolean => names.every(isPicture) || picksAt(editor, table).size.every(fitsAt);
  const isPlain =
    String(picks.kind) === kind &&
    picks.level.length === 0 &&
    picks.style.every((name) => name === taker?.pictureStyle);
  const asksForOne = isPlain && Number(editor.text([...section, "count"])) <= 1 && !editor.has([...section, "until"]);
  const hasRoom = (table: Path): boolean =>
    editor.has([...table, "pictures"]) ? isLargeEnough(table) : table === section && asksForOne;
  const [sections, next] = [editor.tables(["section"]), Number(section[1]) + 1];
  // Any section between would move the dates of those after it, and with them their puzzles.
  const isDated = [[], ...sections].some((table) => editor.has([...table, "start"]));
  const neighbour = ["section", isDated ? sections.length - 1 : next];
  const home = path.at(-1) === "pictures" ? [section, neighbour].find(hasRoom) : section;
  if (home) {
    const own = [...home, ...path.slice(-1)];
    const had = chosenAt(editor, own);
    const listed = listing(editor, own, [...had, ...names.filter((name) => !had.includes(name))]);
    if (path.at(-1) !== "pictures" || isLargeEnough(home)) {
      return listed;
    }
    const news = t("picture_needs_other_size");
    return { changes: [...listed.changes, setting([...home, "size"], null)], path: own, news };
  }
  // A size that is too small for the built-in pictures would spoil the user's too.
  const size = picks.size.findLast(fitsAt);
  const layout = Object.entries({ size, per_page: editor.text([...section, "per_page"]) });
  const value: NewValue = {
    kind,
    pictures: names,
    count: names.length,
    ...Object.fromEntries(layout.flatMap(([key, text]) => (text ? [[key, numberIfWhole(text)]] : []))),
  };
  const list = { path: [], key: "section" };
  const place = isDated ? sections.length : next;
  const moves = [...sections.keys()].slice(place).reverse();
  return {
    changes: [{ do: "add", ...list, value }, ...moves.map((at): Change => ({ do: "swap", ...list, at, with: at + 1 }))],
    path: ["section", place, "pictures"],
  };
}

function editOf({ path: _, news: __, ...edit }: Choice): Edit {
  return edit;
}

function announce(editor: Editor, from: Path, { path, news }: Choice): void {
  if (news) {
    editor.desk.inform([news]);
  }
  if (String(from) !== String(path)) {
    const [own, other] = [Number(path[1]) + 1, Number(from[1]) + 1];
    editor.desk.inform([t("picture_has_own_section", { own, other })]);
    editor.desk.show(path);
  }
}

export function toggle(editor: Editor, path: Path, name: string): void {
  const had = chosenAt(editor, path);
  const others = had.filter((other) => other !== name);
  const choice = had.includes(name) ? listing(editor, path, others) : adding(editor, path, [name]);
  editor.apply(editOf(choice));
  announce(editor, path, choice);
}

export async function addPictures(editor: Editor, path: Path, files: File[]): Promise<void> {
  let choice: Choice = { changes: [], path };
  await addFiles(editor, files, (names) => {
    choice = adding(editor, path, names);
    return editOf(choice);
  });
  editor.desk.show(choice.path);
  announce(editor, path, choice);
}
