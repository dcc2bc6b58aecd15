// Keeps the preview in step with the work, and makes its files, through a worker that can be stopped.

import { type Remote, wrap } from "comlink";
import type { Volume } from "../../../generated/studio.js";
import { type Finding, findingsOf, isNotFetched, isRefusal, NotFetched } from "../../common/findings.ts";
import { Store } from "../store.ts";
import type { Cover, Output, View, Work } from "../types.ts";
import { LANGUAGE, t } from "../words.ts";
import { NOT_FETCHED } from "./failures.ts";
import { newWorker } from "./quick.ts";
import type { WorkerEngine } from "./worker.ts";

/** Preflight and the cover wait this many milliseconds for the next keystroke. */
const REST = 450;
/** A rejection outlasts its puzzle, which may come back. That is nothing to see to. */
const IDLE_REJECTION = "build-redraw_unknown";

export interface Printing {
  /** Of the last book that had no mistake. */
  view?: View;
  viewed?: Work;
  cover?: Cover;
  /** While there are any, the preview is of an earlier version. */
  mistakes: Finding[];
  preflight: Finding[];
  coverFindings: Finding[];
  notes: string[];
  /** Files that the spec names and the book lacks. */
  missing: string[];
  busy?: { label: string; share?: number };
  isChecked: boolean;
  isStopped: boolean;
}

/** One worker, and what it has been told. */
class Session {
  readonly worker = newWorker();
  readonly engine: Remote<WorkerEngine> = wrap(this.worker);
  readonly files = new Map<string, string>();
  /** The work that it has taken up, and the end of its taking up any. */
  work?: Work;
  running?: Promise<void>;
  hasBook = false;
}

export class Printer extends Store<Printing> {
  private session?: Session;
  private work?: Work;
  private spread = 0;
  private showsCover = false;
  private timer?: number;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly contents: (key: string) => Promise<Uint8Array | undefined>,
  ) {
    super({
      mistakes: [],
      preflight: [],
      coverFindings: [],
      notes: [],
      missing: [],
      isChecked: false,
      isStopped: false,
    });
  }

  private open(): Session {
    if (!this.session) {
      this.session = new Session();
      this.session.worker.addEventListener("error", () => this.fail(new NotFetched("the worker")));
      this.session.engine.start(this.module, LANGUAGE);
    }
    return this.session;
  }

  /** Ends when the preview has caught up, and never if it is stopped. */
  show(work: Work): Promise<void> {
    const session = this.open();
    this.work = work;
    if (session.work !== work) {
      clearTimeout(this.timer);
      session.running ??= this.catchUp(session).finally(() => {
        session.running = undefined;
      });
    }
    return session.running ?? Promise.resolve();
  }

  private async catchUp(session: Session): Promise<void> {
    while (this.work && session.work !== this.work) {
      session.work = this.work;
      this.set({ busy: this.state.busy ?? { label: t("busy_reading") }, isStopped: false, isChecked: false });
      try {
        await this.make(session, session.work);
      } catch (thrown) {
        const mistakes = this.refusal(thrown);
        this.set({ mistakes, preflight: [], coverFindings: [], missing: await session.engine.missing() });
      }
    }
    this.set({ busy: undefined });
    if (this.state.mistakes.length === 0) {
      this.timer = window.setTimeout(() => this.check(session), REST);
    }
  }

  private async make(session: Session, work: Work): Promise<void> {
    await this.sendFiles(session, work);
    await session.engine.begin(work.text);
    this.set({ mistakes: [], missing: [] });
    for (;;) {
      const step = await session.engine.advance(this.spread);
      if ("view" in step) {
        session.hasBook = true;
        this.spread = step.view.spread;
        this.set({ view: step.view, viewed: work, cover: step.view.hasCover ? this.state.cover : undefined });
        return this.showsCover ? this.drawCover(session) : undefined;
      }
      if (this.work !== work) {
        return;
      }
      this.set({ busy: { label: t("busy_making"), share: step.share } });
    }
  }

  private async sendFiles(session: Session, work: Work): Promise<void> {
    const wanted = new Map(Object.entries(work.files));
    for (const path of new Set([...session.files.keys(), ...wanted.keys()])) {
      const key = wanted.get(path) ?? "";
      if (session.files.get(path) !== key) {
        await session.engine.setFile(path, key ? await this.contents(key) : undefined);
        session.files.set(path, key);
      }
    }
  }

  private async drawCover(session: Session): Promise<void> {
    const view = this.state.view;
    try {
      const cover = view?.hasCover ? await session.engine.cover(view.pageCount) : undefined;
      this.set({ cover, coverFindings: [] });
    } catch (thrown) {
      this.set({ coverFindings: this.refusal(thrown) });
    }
  }

  private async check(session: Session): Promise<void> {
    const work = session.work;
    const outcome = await session.engine.check().then(
      (notes) => ({ notes: notes.filter(({ key }) => key !== IDLE_REJECTION).map(({ text }) => text), preflight: [] }),
      (thrown) => ({ notes: [], preflight: this.refusal(thrown) }),
    );
    if (this.work === work && !this.showsCover) {
      await this.drawCover(session);
    }
    if (this.work === work && this.session === session) {
      this.set({ ...outcome, isChecked: true });
    }
  }

  /** After anything but a refusal, the engine cannot be trusted to go on. */
  private refusal(thrown: unknown): Finding[] {
    return isRefusal(thrown) ? findingsOf(thrown) : this.fail(thrown);
  }

  private fail(thrown: unknown): Finding[] {
    const message = t("engine_failed", {
      cause: findingsOf(thrown)[0]?.message ?? "",
    });
    const hint = t("engine_failed_hint");
    this.stop();
    this.set({ mistakes: [isNotFetched(thrown) ? NOT_FETCHED : { message, hint }] });
    return this.state.mistakes;
  }

  /** What was asked of the worker is never answered. */
  stop(): void {
    clearTimeout(this.timer);
    this.session?.worker.terminate();
    this.session = undefined;
    this.set({ busy: undefined, isStopped: true });
  }

  async turnTo(spread: number): Promise<void> {
    this.spread = spread;
    const session = this.session;
    // A slider asks for many spreads, of which only the last is wanted.
    await new Promise(requestAnimationFrame);
    if (session?.hasBook && this.spread === spread) {
      await session.engine.view(spread).then(
        (view) => this.set({ view }),
        (thrown) => this.fail(thrown),
      );
    }
  }

  setShowsCover(showsCover: boolean): void {
    this.showsCover = showsCover;
    if (showsCover && this.session?.hasBook && !this.state.isChecked) {
      this.drawCover(this.session);
    }
  }

  /** They are known too if the worker fails. */
  mistakesIn(work: Work): Promise<Finding[]> {
    return new Promise((resolve) => {
      this.listen(({ mistakes }) => mistakes.length > 0 && resolve(mistakes));
      this.show(work).then(() => resolve(this.state.mistakes));
    });
  }

  /** The first puzzle of a small spec, with the files of this work. The book itself reports what is wrong. */
  async sample(work: Work, text: string): Promise<string | undefined> {
    await this.show(this.work ?? work);
    return this.open()
      .engine.sample(text)
      .catch((thrown) => void this.refusal(thrown));
  }

  /** The spec that follows this work, which it knows by `name`; or what stands in its way. */
  async nextVolume(work: Work, name: string): Promise<Volume | Finding[]> {
    await this.show(work);
    const { mistakes } = this.state;
    return mistakes.length > 0
      ? mistakes
      : this.open()
          .engine.nextVolume(work.text, name)
          .catch((thrown) => this.refusal(thrown));
  }

  /** A file of this very work, or what stands in its way. */
  async print(work: Work, output: Output): Promise<Uint8Array | Finding[]> {
    await this.show(work);
    if (this.state.mistakes.length > 0) {
      return this.state.mistakes;
    }
    const session = this.open();
    clearTimeout(this.timer);
    this.set({ busy: { label: t("busy_printing") } });
    const file = await session.engine.print(output).catch((thrown) => this.refusal(thrown));
    if (!session.running) {
      this.set({ busy: undefined });
    }
    if (!this.state.isChecked && !session.running) {
      this.check(session);
    }
    return file;
  }
}
