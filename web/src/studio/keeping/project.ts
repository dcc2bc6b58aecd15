// A book that is being worked on. Every change is saved at once, and can be undone.

import { begun, changed, type History, redone, undone } from "../../common/history.ts";
import { concerns, forget, keysAfter, load, save, type Trouble, troubleOf } from "../../common/storage.ts";
import { outline } from "../engine/quick.ts";
import { Store } from "../store.ts";
import type { Table, Work } from "../types.ts";
import type { Bundle, Files } from "./bundle.ts";
import { freshId, put, take, throwAwayAll, throwAwayUnused } from "./vault.ts";

const KEY = "book.";
const HISTORY = "history-1";
/** Typing in one field is one step until it rests for this many milliseconds. */
const ONE_STEP = 1500;
const HISTORY_REST = 250;

export interface SavedBook {
  id: string;
  title: string;
  changed: number;
  isCopied: boolean;
  /** Whether its latest version lasts only as long as this tab. */
  isUnsaved?: boolean;
}

function savedWork(id: string): Work | undefined {
  // The keys keep their order, by which versions are compared.
  const { format, title, changed, isCopied, text, files, ...kept } = load(KEY + id) ?? {};
  return typeof text === "string" ? { text, files: { ...(files as Work["files"]) }, ...kept } : undefined;
}

/** Those of this visit, which the storage may have refused. */
const opened = new Map<string, Project>();

/** Those that would be lost with this tab, whichever screen it shows. */
export function unsavedBooks(): Project[] {
  return [...opened.values()].filter(({ state }) => state.trouble);
}

/** The unsaved ones first, and then the latest. */
export function savedBooks(): SavedBook[] {
  const unsaved = unsavedBooks().map(
    ({ id, name, state: { isCopied } }): SavedBook => ({ id, title: name, changed: 0, isCopied, isUnsaved: true }),
  );
  const others = keysAfter(KEY).filter((id) => !unsaved.some((book) => book.id === id));
  const books = others.map((id) => {
    const { title, changed, isCopied } = load(KEY + id) ?? {};
    return { id, title: String(title ?? ""), changed: Number(changed ?? 0), isCopied: isCopied === true };
  });
  return [...unsaved, ...books.sort((a, b) => b.changed - a.changed)];
}

export function isNewerBook(id: string): boolean {
  return keysAfter(KEY).includes(id) && !savedWork(id);
}

/** The room that it leaves goes to those that found none. */
export async function deleteBook(id: string): Promise<void> {
  opened.delete(id);
  forget(KEY + id);
  await throwAwayAll(id);
  for (const project of unsavedBooks().filter(({ state }) => state.trouble === "full")) {
    await project.saveAgain();
  }
}

interface State {
  history: History<Work>;
  /** Why the spec, or one of its files, is not saved. */
  trouble?: Trouble | "gone";
  /** Whether the user has this very version in a file. */
  isCopied: boolean;
}

/** A volume is told from another by its number, and a reprint by its first ID. */
function nameOf(spec: Table): string {
  const [first] = [spec.section ?? []].flat() as (Table | undefined)[];
  const [id, ...more] = spec.one_sided ? [first?.ids ?? []].flat() : [];
  return [spec.title, spec.volume, id, more.length > 0 && `+${more.length}`].filter(Boolean).join(" ");
}

function wasCopied(id: string): boolean {
  return load(KEY + id)?.isCopied === true;
}

export class Project extends Store<State> {
  /** The files of all its steps are held here too, since the storage may refuse them and another tab may delete them. */
  private readonly held = new Map<string, Promise<Uint8Array | undefined>>();
  /** Why the storage has refused some. */
  private readonly unsaved = new Map<string, Trouble>();
  private last = { field: "", time: 0 };
  private timer?: number;
  /** On the shelf, and of its files. */
  name = "";
  /** What its owner must see to, said once as it opens. */
  notes: string[] = [];
  /** Whether a phone opens it on its pages, since all was said before it was made. */
  isFinished = false;

  private constructor(
    readonly id: string,
    history: History<Work>,
  ) {
    super({ history, isCopied: wasCopied(id) });
    this.name = String(load(KEY + id)?.title ?? "");
    // Else the browser may clear its storage when it likes.
    navigator.storage?.persist?.().catch(console.info);
    opened.set(id, this);
    for (const work of [history.present, ...history.past, ...history.future]) {
      this.hold(work);
    }
    addEventListener("storage", (event) => concerns(event, KEY + id) && this.adopt());
    // A page that comes back from the browser's cache has missed those events.
    addEventListener("pageshow", () => this.state.trouble ?? this.adopt());
  }

  static async create({
    text,
    files = new Map(),
    isCopied,
    ...kept
  }: Pick<Bundle, "text"> & Partial<Bundle>): Promise<Project> {
    const project = new Project(freshId(), begun({ text, files: {} }));
    project.keep(begun({ text, files: await project.store(files), ...kept }), isCopied);
    return project;
  }

  static async open(id: string): Promise<Project | undefined> {
    const work = savedWork(id);
    if (!work || opened.has(id)) {
      return opened.get(id);
    }
    const kept = await take<History<Work>>(id, HISTORY);
    const isSame = JSON.stringify(kept?.present) === JSON.stringify(work);
    const history = kept ? changed(kept, work) : begun(work);
    const steps = [...history.past, work, ...(kept?.future ?? [])];
    throwAwayUnused(id, new Set([HISTORY, ...steps.flatMap((step) => Object.values(step.files))]));
    return new Project(id, kept && isSame ? kept : history);
  }

  get work(): Work {
    return this.state.history.present;
  }

  /** Takes over what another tab has saved. Undo goes back to this tab's own version. */
  private adopt(): void {
    const work = savedWork(this.id);
    if (!work) {
      // Nobody was working on it here, so deleting it lost nothing.
      if (!this.isWatched && !this.state.trouble && opened.get(this.id) === this) {
        opened.delete(this.id);
      }
      this.set({ trouble: "gone" });
      return;
    }
    this.set({ isCopied: wasCopied(this.id), trouble: this.state.trouble === "gone" ? undefined : this.state.trouble });
    if (JSON.stringify(work) !== JSON.stringify(this.work)) {
      this.hold(work);
      this.set({ history: changed(this.state.history, work, this.joins("another tab")) });
    }
  }

  private hold(work: Work): void {
    for (const key of Object.values(work.files)) {
      this.contents(key);
    }
  }

  private joins(field: string): boolean {
    const joins = field !== "" && field === this.last.field && Date.now() - this.last.time < ONE_STEP;
    this.last = { field, time: Date.now() };
    return joins;
  }

  private keep(history: History<Work>, isCopied = false): void {
    const work = history.present;
    this.hold(work);
    const spec = outline(work.text);
    this.name = spec ? nameOf(spec) : this.name;
    if (this.state.trouble === "gone") {
      this.set({ history, isCopied });
      return;
    }
    const ofSpec = save(KEY + this.id, { ...work, title: this.name, changed: Date.now(), isCopied });
    const ofFiles = Object.values(work.files).map((key) => this.unsaved.get(key));
    this.set({ history, isCopied, trouble: ofSpec ?? ofFiles.find(Boolean) });
    clearTimeout(this.timer);
    // The steps back are a comfort: where they cannot be kept, the work itself says so first.
    this.timer = window.setTimeout(() => put(this.id, HISTORY, history).catch(console.info), HISTORY_REST);
  }

  /** Changes to one `field` in a row are undone together. */
  change(work: Work, field = ""): void {
    if (JSON.stringify(work) !== JSON.stringify(this.work)) {
      this.keep(changed(this.state.history, work, this.joins(field)));
    }
  }

  markCopied(work: Work): void {
    if (work === this.work) {
      this.keep(this.state.history, true);
    }
  }

  /** With those of its files that the browser still has. */
  async bundle(): Promise<Bundle> {
    const { text, files: keys, aside, displaced } = this.work;
    const files: Files = new Map();
    for (const [path, key] of Object.entries(keys)) {
      const bytes = await this.contents(key);
      if (bytes) {
        files.set(path, bytes);
      }
    }
    return { text, files, aside, displaced };
  }

  undo(): void {
    this.joins("");
    this.keep(undone(this.state.history));
  }

  redo(): void {
    this.joins("");
    this.keep(redone(this.state.history));
  }

  /** With its files: after another tab has deleted it, or once there is room. */
  async saveAgain(): Promise<void> {
    this.unsaved.clear();
    for (const [key, held] of this.held) {
      const bytes = await held;
      await (bytes && this.put(key, bytes));
    }
    this.set({ trouble: undefined });
    this.keep(this.state.history, this.state.isCopied);
  }

  private async put(key: string, bytes: Uint8Array): Promise<void> {
    await put(this.id, key, bytes).catch((error) => this.unsaved.set(key, troubleOf(error)));
  }

  /** Keeps files, and gives the key of each for a `Work`. */
  async store(files: Map<string, Uint8Array>): Promise<Work["files"]> {
    const keys = new Map<string, string>();
    for (const [path, bytes] of files) {
      const key = freshId();
      this.held.set(key, Promise.resolve(bytes));
      await (this.state.trouble === "gone" || this.put(key, bytes));
      keys.set(path, key);
    }
    return Object.fromEntries(keys);
  }

  contents(key: string): Promise<Uint8Array | undefined> {
    const bytes = this.held.get(key) ?? take<Uint8Array>(this.id, key);
    this.held.set(key, bytes);
    return bytes;
  }
}
