// The first screen: what to make, and the books that this browser has.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pictureUrl, takeFocus, useTitle } from "../../common/browser.ts";
import type { Finding } from "../../common/findings.ts";
import { Brand, Icon, type IconName } from "../../common/icon.tsx";
import type { Engine } from "../engine/quick.ts";
import { contentsOf } from "../files/contents.ts";
import { PICTURES } from "../files/pictures.ts";
import { readFiles } from "../keeping/bundle.ts";
import { DropZone, FileButton } from "../picker.tsx";
import { Refusals } from "../said.tsx";
import type { Catalogue } from "../types.ts";
import { t } from "../words/index.ts";
import { changeDraft, withFile } from "./draft.ts";
import { fromFiles, type Job, mazes, shop, week, worksheets } from "./jobs.ts";
import { OwnWords } from "./own-words.tsx";
import { Reprint } from "./reprint.tsx";
import { Shelf } from "./shelf.tsx";
import { NOT_LOADED, useErrand, Waiting } from "./waiting.tsx";

/** Beside the welcome. */
const SHOWN_KINDS = ["sudoku", "word-search", "maze"];

function Choice({ icon, title, about }: { icon: IconName; title: string; about: string }): JSX.Element {
  return (
    <>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <strong>{title}</strong>
      <span class="quiet">{about}</span>
    </>
  );
}

export function Start({ starting, trouble }: { starting: Promise<Engine>; trouble?: string }): JSX.Element {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [troubles, setTroubles] = useState<Finding[]>(trouble ? [{ message: trouble }] : []);
  const [asking, setAsking] = useState<"id" | "words">();
  const { wait, findings, run, begin } = useErrand(starting);
  useTitle(t("thermobook: puzzle books, made in your browser"));
  useEffect(() => {
    starting.then(
      (engine) => setCatalogue(engine.catalogue),
      () => setTroubles([NOT_LOADED]),
    );
  }, [starting]);
  const open = async (chosen: File[]): Promise<void> => {
    let job: Job | undefined;
    await run(async () => {
      const files = await readFiles(chosen);
      const [first, ...more] = files;
      // Words are shown as they were read before they become a book.
      if (first && more.length === 0 && contentsOf(...first) === "words") {
        changeDraft(withFile(first));
        return setAsking("words");
      }
      job = fromFiles(files);
    });
    await (job && begin(job));
  };
  const close = (): void => setAsking(undefined);

  return (
    <DropZone class="start" onFiles={open}>
      <header class="row">
        <Brand />
        <a class="button" href="play/">
          {t("Play a puzzle")}
        </a>
      </header>
      <main>
        <div class="welcome">
          <div class="stack">
            <h1 tabIndex={-1} ref={takeFocus}>
              {t("Puzzle books, ready for the printer")}
            </h1>
            <p>
              {t(
                "From one worksheet to a year’s paperback with its cover. Every puzzle is proved to have exactly one solution. There is no account, and nothing leaves your device.",
              )}
            </p>
          </div>
          <div class="fan">
            {catalogue?.kinds
              .filter(({ name }) => SHOWN_KINDS.includes(name))
              .map((kind) => (
                <img key={kind.name} src={pictureUrl(kind.picture)} alt="" />
              ))}
          </div>
        </div>
        <section class="stack">
          <h2>{t("What would you like to make?")}</h2>
          <Refusals findings={findings.length > 0 ? findings : troubles} />
          <div class="choices">
            <button type="button" onClick={() => setAsking("words")}>
              <Choice
                icon="pencil"
                title={t("From your words")}
                about={t("Word searches or a crossword, from a pasted list.")}
              />
            </button>
            <button type="button" onClick={() => setAsking("id")}>
              <Choice
                icon="answer"
                title={t("Answer or reprint")}
                about={t("The ID under a puzzle gives its answer, or a fresh copy.")}
              />
            </button>
            <button type="button" onClick={() => begin(week)}>
              <Choice
                icon="calendar"
                title={t("This week’s puzzles")}
                about={t("Seven days from today, with answers.")}
              />
            </button>
            <button type="button" onClick={() => begin(shop)}>
              <Choice icon="book" title={t("A book for a shop")} about={t("Pages and cover for Amazon KDP or Lulu.")} />
            </button>
            <button type="button" onClick={() => begin(worksheets)}>
              <Choice icon="sheets" title={t("Worksheets")} about={t("A different sheet for each child in a class.")} />
            </button>
            <button type="button" onClick={() => begin(mazes)}>
              <Choice icon="maze" title={t("Mazes")} about={t("A dozen: square, round and honeycomb.")} />
            </button>
            <FileButton multiple endings={PICTURES} onFiles={open}>
              <Choice
                icon="picture"
                title={t("From a picture")}
                about={t("A bold drawing becomes a nonogram and a maze.")}
              />
            </FileButton>
            <FileButton multiple onFiles={open}>
              <Choice
                icon="folder"
                title={t("Open a book")}
                about={t("A copy that you saved, or a .toml with its files.")}
              />
            </FileButton>
          </div>
          <Waiting wait={wait} />
        </section>
        <Shelf />
      </main>
      <footer class="row">
        <span>{t("It works offline after this visit.")}</span>
        <a href="licences.txt">{t("Licences")}</a>
      </footer>
      {asking === "id" && <Reprint starting={starting} onClose={close} />}
      {asking === "words" && <OwnWords starting={starting} onClose={close} />}
    </DropZone>
  );
}
