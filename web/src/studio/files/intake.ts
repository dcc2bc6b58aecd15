// Where files go that come into a book, and what the spec then makes of them.

import type { Path } from "../../common/findings.ts";
import { type Editor, setting } from "../editor.ts";
import { baseName, type Files, freePath, isInside } from "../keeping/bundle.ts";
import { lacksWords } from "../prompts.ts";
import type { Change } from "../types.ts";
import { t } from "../words.ts";
import { contentsOf, isSameFile, puzzlesLacked, sectionFor, wordsLacked } from "./contents.ts";
import { isNamed, located, type Naming, renaming, usesOf } from "./names.ts";
import { isReadByVolume, ownerOf } from "./volumes.ts";

/** Of one drop. */
export class Intake {
  readonly files: Files = new Map();
  readonly changes: Change[] = [];
  /** What has given way, which the user is told. */
  readonly news: string[] = [];
  /** The files and the empty puzzles whose places have been taken. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly editor: Editor,
    private readonly had: Files,
  ) {}

  /** Beside those that are there. A place where the spec has looked in vain comes first, and no file is there twice. */
  keep(name: string, bytes: Uint8Array): string {
    const twin = this.namesakes(name).find(([, old]) => isSameFile(old, bytes))?.[0];
    const path = this.missing(name) ?? twin ?? freePath(name, (other) => this.had.has(other) || this.files.has(other));
    this.files.set(path, bytes);
    return path;
  }

  /** For a file that was given to no field. One of puzzles or words finds its own use, and any other replaces its namesake. */
  place(name: string, bytes: Uint8Array): void {
    const [namesake, old] = this.namesakes(name)[0] ?? [];
    const { spec } = this.editor;
    const [ofPuzzles, ofWords] = [usesOf(spec, "file"), usesOf(spec, "word_file")];
    const isOther = namesake && isNamed(spec, namesake) && !this.named([...ofPuzzles, ...ofWords]).includes(namesake);
    const contents = isOther ? undefined : contentsOf(name, bytes);
    if (this.missing(name)) {
      this.keep(name, bytes);
    } else if (contents === "puzzles") {
      this.placePuzzles(name, bytes, ofPuzzles);
    } else if (contents === "words") {
      this.placeWords(name, bytes, ofWords);
    } else if (namesake && old && !isSameFile(old, bytes)) {
      this.replace(namesake, name, bytes, []);
    } else {
      this.keep(name, bytes);
    }
  }

  private missing(name: string): string | undefined {
    const paths = this.editor.printer.state.missing.filter((path) => isInside(path) && !this.files.has(path));
    return paths.find((path) => baseName(path).normalize() === name);
  }

  private namesakes(name: string): [string, Uint8Array][] {
    const isFree = (path: string): boolean => !this.files.has(path) && !ownerOf(this.editor.spec, path);
    return [...this.had].filter(([path]) => baseName(path).normalize() === name && isFree(path));
  }

  private named(uses: Naming[]): string[] {
    return uses.flatMap(({ names }) => names.map(located)).filter((path) => !this.taken.has(path));
  }

  private replace(old: string, name: string, bytes: Uint8Array, uses: Naming[]): void {
    const path = baseName(old).normalize() === name ? old : this.keep(name, bytes);
    this.files.set(path, bytes);
    this.taken.add(old);
    this.changes.push(...renaming(uses, (used) => (located(used) === old && path !== old ? path : undefined)));
    this.news.push(path === old ? t("replaced_namesake", { name }) : t("replaced_file", { name, old }));
  }

  /** A corrected copy takes the place of the old one. Any other fills a section that waits for puzzles, or a new one. */
  private placePuzzles(name: string, bytes: Uint8Array, uses: Naming[]): void {
    const used = this.named(uses);
    for (const old of used) {
      const before = this.had.get(old);
      const lacked = before && puzzlesLacked(bytes, before);
      if (lacked !== undefined) {
        this.replace(old, name, bytes, uses);
        this.news.push(...(lacked > 0 ? [t("puzzles_gone", { count: lacked })] : []));
        return;
      }
    }
    // The puzzles of an earlier volume cannot come again.
    const spent = used.filter((path) => isReadByVolume(this.editor.spec, this.had, path));
    const old = spent.find((path) => baseName(path) === name) ?? spent[0];
    if (old) {
      this.replace(old, name, bytes, uses);
      return;
    }
    const [file, blank] = [this.keep(name, bytes), this.takeBlank()];
    this.changes.push(
      ...(blank
        ? [setting([...blank, "file"], file), setting([...blank, "grid"], null)]
        : [{ do: "add", path: [], key: "section", value: sectionFor("puzzles", file, bytes) } as const]),
    );
  }

  /** Lists may well share words, so only a namesake can be a corrected copy that lacks some. */
  private placeWords(name: string, bytes: Uint8Array, uses: Naming[]): void {
    const { editor } = this;
    for (const old of this.named(uses)) {
      const before = this.had.get(old);
      const lacked = before && wordsLacked([name, bytes], [old, before]);
      const isNamesake = baseName(old).normalize() === name;
      const isUnread = before && wordsLacked([old, before], [old, before]) === undefined;
      if (lacked === 0 || (isNamesake && (lacked || isUnread || isReadByVolume(editor.spec, this.had, old)))) {
        this.replace(old, name, bytes, uses);
        this.news.push(...(lacked ? [t("words_gone", { count: lacked })] : []));
        return;
      }
    }
    const file = this.keep(name, bytes);
    const value = sectionFor("words", file, bytes);
    const isWaiting = (section: Path): boolean => lacksWords(editor, section) && !this.taken.has(String(section));
    const waiting = editor.tables(["section"]).find(isWaiting);
    this.taken.add(String(waiting));
    this.changes.push(
      waiting ? setting([...waiting, "word_file"], file) : { do: "add", path: [], key: "section", value },
    );
  }

  private takeBlank(): Path | undefined {
    const { editor } = this;
    const isBlank = (puzzle: Path): boolean =>
      !editor.text([...puzzle, "grid"]).trim() && !editor.has([...puzzle, "file"]) && !this.taken.has(String(puzzle));
    const puzzles = editor.tables(["section"]).flatMap((section) => editor.tables([...section, "puzzle"]));
    const blank = puzzles.find(isBlank);
    this.taken.add(String(blank));
    return blank;
  }
}
