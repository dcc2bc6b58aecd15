// The first screen: what to make, and the books that this browser has.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeFocus, useTitle } from "../../common/browser.ts";
import type { Finding } from "../../common/findings.ts";
import { Brand, Icon, type IconName } from "../../common/icon.tsx";
import type { Engine } from "../engine/quick.ts";
import { contentsOf } from "../files/contents.ts";
import { PICTURES } from "../files/pictures.ts";
import { readFiles } from "../keeping/bundle.ts";
import { DropZone, FileButton } from "../picker.tsx";
import { Refusals } from "../said.tsx";
import { sampleOf } from "../samples.ts";
import { t } from "../words.ts";
import { changeDraft, withFile } from "./draft.ts";
import { fromFiles, type Job, logicGrids, mazes, shop, week, worksheets } from "./jobs.ts";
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
  const [troubles, setTroubles] = useState<Finding[]>(trouble ? [{ message: trouble }] : []);
  const [asking, setAsking] = useState<"id" | "words">();
  const { wait, findings, run, begin } = useErrand(starting);
  useTitle(t("page_heading"));
  useEffect(() => {
    starting.catch(() => setTroubles([NOT_LOADED]));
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
          {t("play_a_puzzle")}
        </a>
      </header>
      <main>
        <div class="welcome">
          <div class="stack">
            <h1 tabIndex={-1} ref={takeFocus}>
              {t("welcome")}
            </h1>
            <p>{t("welcome_more")}</p>
          </div>
          <div class="fan">
            {SHOWN_KINDS.map((name) => (
              <img key={name} src={sampleOf("kind", name)} alt="" />
            ))}
          </div>
        </div>
        <section class="stack">
          <h2>{t("what_to_make")}</h2>
          <Refusals findings={findings.length > 0 ? findings : troubles} />
          <div class="choices">
            <button type="button" onClick={() => setAsking("words")}>
              <Choice icon="pencil" title={t("from_your_words")} about={t("from_your_words_about")} />
            </button>
            <button type="button" onClick={() => setAsking("id")}>
              <Choice icon="answer" title={t("answer_or_reprint")} about={t("answer_or_reprint_about")} />
            </button>
            <button type="button" onClick={() => begin(week)}>
              <Choice icon="calendar" title={t("this_week")} about={t("this_week_about")} />
            </button>
            <button type="button" onClick={() => begin(shop)}>
              <Choice icon="book" title={t("shop_book")} about={t("shop_book_about")} />
            </button>
            <button type="button" onClick={() => begin(worksheets)}>
              <Choice icon="sheets" title={t("worksheets")} about={t("worksheets_about")} />
            </button>
            <button type="button" onClick={() => begin(mazes)}>
              <Choice icon="maze" title={t("title_of_maze")} about={t("mazes_about")} />
            </button>
            <button type="button" onClick={() => begin(logicGrids)}>
              <Choice icon="hint" title={t("logic_grids")} about={t("logic_grids_about")} />
            </button>
            <FileButton multiple endings={PICTURES} onFiles={open}>
              <Choice icon="picture" title={t("from_a_picture")} about={t("from_a_picture_about")} />
            </FileButton>
            <FileButton multiple onFiles={open}>
              <Choice icon="folder" title={t("open_a_book")} about={t("open_a_book_about")} />
            </FileButton>
          </div>
          <Waiting wait={wait} />
        </section>
        <Shelf />
      </main>
      <footer class="row">
        <span>{t("works_offline")}</span>
        <a href="licences.txt">{t("licences")}</a>
      </footer>
      {asking === "id" && <Reprint starting={starting} onClose={close} />}
      {asking === "words" && <OwnWords starting={starting} onClose={close} />}
    </DropZone>
  );
}
