// What every field of the form works through.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { LANGUAGES } from "../../generated/shipped.ts";
import { type Finding, findingsOf, type Path } from "../common/findings.ts";
import type { Printer } from "./engine/printer.ts";
import { edit, outline } from "./engine/quick.ts";
import type { Project } from "./keeping/project.ts";
import { naming } from "./rejections.ts";
import type { Aside, Catalogue, Change, Edit, NewValue, Table, Value, Work } from "./types.ts";

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

/** A single value is a list of one. */
export function listOf(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

/** A whole number stands without quotes. Anything else stays text, for the engine to judge. */
export function numberIfWhole(text: string): NewValue {
  return /^(0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text;
}

/** The change that sets the key at the end of a path, or with null removes it. */
export function setting(path: Path, value: NewValue | null): Change {
  return { do: "set", path: path.slice(0, -1), key: String(path.at(-1)), value };
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, at) => path[at] === step);
}

export function fieldId(path: Path): string {
  return `field-${path.join("-")}`;
}

/** What is set aside moves and goes with its section. */
function following(aside: Aside[], change: Change): Aside[] {
  if (change.key !== "section" || change.do === "set" || change.do === "add") {
    return aside;
  }
  if (change.do === "remove") {
    return aside.toSpliced(change.at, 1);
  }
  const from = (at: number): number => (at === change.at ? change.with : at === change.with ? change.at : at);
  const length = Math.max(aside.length, change.at + 1, change.with + 1);
  return Array.from({ length }, (_, at) => aside[from(at)] ?? {});
}

/** What a field can ask of the screen around it. */
export interface Desk {
  /** Tells of something that stands in the way, and belongs to no field. */
  tell: (findings: Finding[]) => void;
  /** Says what the last change did that may not be in sight. */
  inform: (news: string[]) => void;
  /** Goes to a field. */
  show: (path: Path) => void;
}

export class Editor {
  constructor(
    readonly project: Project,
    readonly printer: Printer,
    readonly catalogue: Catalogue,
    readonly spec: Table,
    readonly findings: Finding[],
    readonly desk: Desk,
    /** Changes that `spec` has already, and that are made together with the next ones. */
    private readonly pending: Change[] = [],
  ) {}

  /** Sees the spec as these changes would leave it. */
  after(changes: Change[]): Editor {
    const pending = [...this.pending, ...changes];
    const spec = outline(edit(this.project.work.text, pending)) ?? {};
    return new Editor(this.project, this.printer, this.catalogue, spec, this.findings, this.desk, pending);
  }

  at(path: Path): Value | undefined {
    let value: Value | undefined = this.spec;
    for (const step of path) {
      const [first]: Value[] = listOf(value);
      value = typeof step === "number" ? listOf(value)[step] : isTable(first) ? first[step] : undefined;
    }
    return value;
  }

  has(path: Path): boolean {
    return this.at(path) !== undefined;
  }

  /** Empty if the key is absent. */
  text(path: Path): string {
    return this.words(path).join(", ");
  }

  words(path: Path): string[] {
    return listOf(this.at(path)).flatMap((item) => (typeof item === "object" ? [] : [String(item)]));
  }

  /** The paths of the tables in a list. */
  tables(path: Path): Path[] {
    return listOf(this.at(path)).map((_, at) => [...path, at]);
  }

  get edition(): string {
    return this.text(["edition"]) || "1";
  }

  get language(): string {
    return LANGUAGES.find(({ tag }) => tag === this.text(["language"]))?.tag ?? "en";
  }

  /** Changes to one `field` in a row are undone together. */
  change(own: Change[], field?: Path, more: Partial<Work> = {}): void {
    const asked = [...this.pending, ...own];
    const named = naming(this, asked, more.files);
    const changes = [...named.changes, ...asked];
    try {
      const work = { ...this.project.work, ...more };
      const aside = work.aside && { aside: changes.reduce(following, work.aside) };
      this.project.change({ ...work, text: edit(work.text, changes), ...aside }, field && fieldId(field));
      this.desk.inform(named.news);
    } catch (thrown) {
      this.desk.tell(findingsOf(thrown));
    }
  }

  apply({ changes, ...more }: Edit, field?: Path): void {
    this.change(changes, field, more);
  }

  set(path: Path, value: NewValue | null): void {
    this.change([setting(path, value)]);
  }

  /** The changes that remove those of these keys that a table has. */
  removing(table: Path, keys: readonly string[]): Change[] {
    return keys.filter((key) => this.has([...table, key])).map((key) => setting([...table, key], null));
  }
}

export const CurrentEditor = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(CurrentEditor);
  if (!editor) {
    throw new Error("a field stands outside the form");
  }
  return editor;
}
