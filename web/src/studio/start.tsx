// The first screen: what to make, and the books that this browser has.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pictureUrl, takeFocus, today, useListener, useTitle } from "../common/browser.ts";
import { Dialog } from "../common/dialog.tsx";
import { type Finding, findingsOf, Refused } from "../common/findings.ts";
import { Brand, Icon, IconButton, type IconName } from "../common/icon.tsx";
import { freshSeed, locale } from "./defaults.ts";
import { type Engine, reprintSpec, shopSpec, weekSpec, worksheetSpec } from "./engine/quick.ts";
import { type Files, readFiles, toBundle } from "./keeping/bundle.ts";
import { deleteBook, Project, type SavedBook, savedBooks } from "./keeping/project.ts";
import { DropZone, FileButton } from "./picker.tsx";
import { Refusals } from "./said.tsx";
import type { Catalogue } from "./types.ts";

const NOT_LOADED: Finding = {
  message: "the studio could not be loaded",
  hint: "check your connection and load the page again. It needs a browser with WebAssembly",
};

type Maker = (catalogue: Catalogue) => Promise<{ text: string; files?: Files }>;

function Choice({ icon, title, children }: { icon: IconName; title: string; children: string }): JSX.Element {
  return (
    <>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <strong>{title}</strong>
      <span class="quiet">{children}</span>
    </>
  );
}

function Reprint(props: { begin: (make: Maker) => Promise<Finding[]>; onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [findings, setFindings] = useState<Finding[]>([]);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setFindings(await props.begin(async (catalogue) => ({ text: reprintSpec(typed, ...locale(catalogue)) })));
  };
  return (
    <Dialog title="Reprint from an ID" onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          The ID under the puzzle; or several, one to a line
          <textarea
            class="mono"
            rows={3}
            required
            autofocus
            spellcheck={false}
            placeholder="T1-0808CE-2YD4SK3NY"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Refusals findings={findings} />
        <button type="submit" class="primary">
          Rebuild
        </button>
      </form>
    </Dialog>
  );
}

function Shelf(): JSX.Element | null {
  const [books, setBooks] = useState(savedBooks);
  const [doomed, setDoomed] = useState<SavedBook>();
  useListener("storage", () => setBooks(savedBooks()));
  const name = (book: SavedBook): string => book.title || "Untitled";
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const remove = async (book: SavedBook): Promise<void> => {
    await deleteBook(book.id);
    setDoomed(undefined);
    setBooks(savedBooks());
  };
  if (books.length === 0) {
    return null;
  }
  return (
    <section class="stack">
      <h2>Your books</h2>
      <ul class="shelf">
        {books.map((book) => (
          <li key={book.id}>
            <a href={`#book/${book.id}`}>
              <strong>{name(book)}</strong>
              <span class="quiet">{book.changed > 0 && when.format(book.changed)}</span>
            </a>
            <IconButton icon="remove" label={`Delete ${name(book)}`} onClick={() => setDoomed(book)} />
          </li>
        ))}
      </ul>
      <p class="quiet">They are kept in this browser alone. Download a book’s zip to have a copy.</p>
      {doomed && (
        <Dialog title="Delete this book?" onClose={() => setDoomed(undefined)}>
          <p>“{name(doomed)}” and its files will be gone from this browser. This cannot be undone.</p>
          <button type="button" class="primary" onClick={() => remove(doomed)}>
            Delete it
          </button>
        </Dialog>
      )}
    </section>
  );
}

export function Start({ starting, trouble }: { starting: Promise<Engine>; trouble?: string }): JSX.Element {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [findings, setFindings] = useState<Finding[]>(trouble ? [{ message: trouble }] : []);
  const [isWaiting, setWaiting] = useState(false);
  const [isAsking, setAsking] = useState(false);
  useTitle("thermobook: puzzle books, made in your browser");
  useEffect(() => {
    starting.then(
      (engine) => setCatalogue(engine.catalogue),
      () => setFindings([NOT_LOADED]),
    );
  }, [starting]);

  const begin = async (make: Maker): Promise<Finding[]> => {
    setWaiting(true);
    try {
      const engine = await starting.catch(() => Promise.reject(new Refused(NOT_LOADED)));
      const { text, files } = await make(engine.catalogue);
      location.hash = `book/${(await Project.create(text, files)).id}`;
      return [];
    } catch (thrown) {
      setWaiting(false);
      return findingsOf(thrown);
    }
  };
  const start = (make: Maker): void => {
    if (!isWaiting) {
      begin(make).then(setFindings);
    }
  };
  const week = (): void => start(async (known) => ({ text: weekSpec(today(), ...locale(known)) }));
  const worksheets = (): void => start(async (known) => ({ text: worksheetSpec(freshSeed(), ...locale(known)) }));
  const open = (files: File[]): void => start(async () => toBundle(await readFiles(files)));

  return (
    <DropZone class="start" onFiles={open}>
      <header class="row">
        <Brand />
        <a class="button" href="play/">
          Play a puzzle
        </a>
      </header>
      <main>
        <div class="welcome">
          <div class="stack">
            <h1 tabIndex={-1} ref={takeFocus}>
              Puzzle books, ready for the printer
            </h1>
            <p>
              From one worksheet to a year’s paperback with its cover. Every puzzle is proved to have exactly one
              solution. There is no account, and nothing leaves your device.
            </p>
          </div>
          <div class="fan">
            {catalogue?.kinds
              .slice(0, 2)
              .concat(catalogue.kinds.slice(-1))
              .map((kind) => (
                <img key={kind.name} src={pictureUrl(kind.picture)} alt="" />
              ))}
          </div>
        </div>
        <section class="stack">
          <h2>What would you like to make?</h2>
          <Refusals findings={findings} />
          <div class="choices">
            <button type="button" onClick={week}>
              <Choice icon="calendar" title="This week’s puzzles">
                Seven days from today, with answers.
              </Choice>
            </button>
            <button type="button" onClick={worksheets}>
              <Choice icon="sheets" title="Worksheets">
                A different sheet for each child in a class.
              </Choice>
            </button>
            <button type="button" onClick={() => start(async () => ({ text: shopSpec(freshSeed()) }))}>
              <Choice icon="book" title="A book for a shop">
                Pages and cover for Amazon KDP or Lulu.
              </Choice>
            </button>
            <button type="button" onClick={() => setAsking(true)}>
              <Choice icon="print" title="Reprint from an ID">
                A fresh copy of a spoiled puzzle.
              </Choice>
            </button>
            <FileButton multiple onFiles={open}>
              <Choice icon="folder" title="Open a spec">
                A zip from here, or a .toml with its files.
              </Choice>
            </FileButton>
          </div>
          <p role="status" class="quiet">
            {isWaiting && !catalogue && "Loading the studio, about 6 MB. It is needed only once…"}
          </p>
        </section>
        <Shelf />
      </main>
      <footer class="row">
        <span>It works offline after this visit.</span>
        <a href="licences.txt">Licences</a>
      </footer>
      {isAsking && <Reprint begin={begin} onClose={() => setAsking(false)} />}
    </DropZone>
  );
}
