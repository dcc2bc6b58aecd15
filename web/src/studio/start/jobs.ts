// The books that the first screen starts.
import { today } from "../../common/browser.ts";
import { freshSeed, locale } from "../defaults.ts";
import { numberIfWhole, setting } from "../editor.ts";
import { Printer } from "../engine/printer.ts";
import {
  type Engine,
  edit,
  library,
  outline,
  sentencesIn,
  type WordSource,
  weekSpec,
  worksheetSpec,
} from "../engine/quick.ts";
import { contentsOf, sectionFor } from "../files/contents.ts";
import { isPicture } from "../files/pictures.ts";
import { translating } from "../form/titles.ts";
import { type Bundle, type Files, freeName, toBundle } from "../keeping/bundle.ts";
import type { Change, NewValue } from "../types.ts";
import { LANGUAGE, t } from "../words.ts";

/** It is called once the engine is there. */
export type Job = (engine: Engine) => Promise<Pick<Bundle, "text"> & Partial<Bundle> & { isFinished?: boolean }>;

/** Worksheets with these sections. */
function sheets(title: string, ...sections: Record<string, NewValue>[]): string {
  const adding = sections.map(
    (keys): Change => ({ do: "add", path: [], key: "section", value: { ...keys, per_page: 1 } }),
  );
  const changes: Change[] = [setting(["title"], title), { do: "remove", path: [], key: "section", at: 0 }, ...adding];
  return edit(worksheetSpec(freshSeed(), ...locale()), changes);
}

export const week: Job = async () => ({ text: weekSpec(today(), ...locale()) });

export const worksheets: Job = async () => ({ text: worksheetSpec(freshSeed(), ...locale()) });

export const mazes: Job = async () => ({
  text: sheets(t("title_of_maze"), { kind: "maze", count: 12, size: 14, style: ["square", "hexagon", "circle"] }),
});

export const shop: Job = async () => {
  const text = await library.shopSpec(freshSeed(), new Date().getFullYear());
  const titles = translating(outline(text) ?? {}, LANGUAGE);
  return { text: LANGUAGE === "en" ? text : edit(text, [setting(["language"], LANGUAGE), ...titles]) };
};

export function fromWords(title: string, keys: Record<string, string>, words: WordSource): Job {
  const file = typeof words === "string" ? undefined : ([freeName(words[0], () => false), words[1]] as const);
  const given = Object.entries({ ...keys, ...(file ? { word_file: file[0] } : { words: String(words) }) });
  const section = given.map(([key, text]) => [key, key === "count" ? numberIfWhole(text.trim()) : text]);
  return async () => ({
    text: sheets(title, Object.fromEntries(section)),
    files: new Map(file ? [file] : []),
    isFinished: true,
  });
}

export function fromSentences(title: string, count: string, source: WordSource): Job {
  const name = typeof source === "string" ? undefined : freeName(source[0], () => false);
  const given: Record<string, NewValue> = name ? { text_file: name } : { texts: sentencesIn(source) };
  return async () => ({
    text: sheets(title, { kind: "cryptogram", count: numberIfWhole(count.trim()), ...given }),
    files: new Map(name && typeof source !== "string" ? [[name, source[1]]] : []),
    isFinished: true,
  });
}

/** Its stories are English, whatever the page's language. */
export const logicGrids: Job = async () => {
  const text = sheets(t("logic_grids"), { kind: "logic-grid", style: "children", count: 9 });
  return { text: LANGUAGE.startsWith("en") ? text : edit(text, [setting(["language"], "en")]) };
};

/** Refuses a book with a mistake, before it gets onto the shelf. It never ends once it is `stopped`. */
export function tried(job: Job, stopped: AbortSignal): Job {
  return async (engine) => {
    const book = await job(engine);
    const paths = [...(book.files?.keys() ?? [])].map((path) => [path, path]);
    const printer = new Printer(engine.module, async (path) => book.files?.get(path));
    stopped.throwIfAborted();
    stopped.addEventListener("abort", () => printer.stop());
    const findings = await printer.mistakesIn({ text: book.text, files: Object.fromEntries(paths) });
    printer.stop();
    return findings.length > 0 ? Promise.reject({ findings }) : book;
  };
}

export function reprint(typed: string): Job {
  return async () => ({ text: await library.reprintSpec(typed, ...locale()), isFinished: true });
}

/** A book that was saved. Without a spec: the nonograms and mazes of pictures, and a section for each other file. */
export function fromFiles(files: Files): Job {
  return async () => {
    const names = [...files.keys()].filter(isPicture);
    const sections = [...files].flatMap(([name, bytes]) => {
      const contents = contentsOf(name, bytes);
      return contents ? [sectionFor(contents, name, bytes)] : [];
    });
    if (names.length + sections.length < files.size) {
      return toBundle(files);
    }
    const ofPictures: Record<string, NewValue>[] = [
      { kind: "nonogram", pictures: names, size: 20, count: names.length },
      { kind: "maze", shape: names, size: 25, count: names.length },
    ];
    const title = sections.length > 0 ? t("puzzles") : t("title_pictures");
    return { files, text: sheets(title, ...sections, ...(names.length > 0 ? ofPictures : [])) };
  };
}
