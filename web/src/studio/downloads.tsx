// The files of a book.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../common/icon.tsx";
import { Dialog } from "./dialog.tsx";
import type { Saver } from "./saving.ts";
import type { Output, View } from "./types.ts";
import { t } from "./words/index.ts";

interface Download {
  output: Output | "zip";
  label: string;
  about: string;
  /** What follows the title in the file's name. */
  ending: string;
  /** Whether it is only for a book with a cover, or only for one without. */
  forShop?: boolean;
}

const BOOK: Download = { output: "all", label: t("The book"), about: t("Every page, as PDF"), ending: ".pdf" };
const DOWNLOADS: Download[] = [
  BOOK,
  {
    output: "cover",
    label: t("The cover"),
    about: t("Back, spine and front, with bleed"),
    ending: "-cover.pdf",
    forShop: true,
  },
  { output: "answers", label: t("The key"), about: t("Only the answers"), ending: "-answers.pdf" },
  { output: "puzzles", label: t("Without the key"), about: t("To hand out"), ending: "-handout.pdf", forShop: false },
  {
    output: "puzzles",
    label: t("Without the key"),
    about: t("The first part, to bind with the key"),
    ending: "-part-1.pdf",
    forShop: true,
  },
  {
    output: "booklet",
    label: t("A booklet"),
    about: t("Two pages to a side, to fold"),
    ending: "-booklet.pdf",
    forShop: false,
  },
  {
    output: "guide",
    label: t("A cover guide"),
    about: t("A blank to design your own on"),
    ending: "-cover-guide.pdf",
    forShop: true,
  },
  {
    output: "manifest",
    label: t("The manifest"),
    about: t("Its puzzles as data, for a next volume to avoid"),
    ending: ".json",
  },
  {
    output: "zip",
    label: t("Everything, as one file"),
    about: t("The whole book with its pictures, to keep and to open again"),
    ending: ".zip",
  },
];
export function Downloads({ saver, view }: { saver: Saver; view: View | undefined }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const download = (event: MouseEvent, { output, ending }: Download): void => {
    setOpen(false);
    saver.save(event, output, ending);
  };
  const offered = DOWNLOADS.filter(({ forShop }) => forShop === undefined || forShop === view?.hasCover);
  return (
    <div class="downloads">
      <button
        type="button"
        class="primary"
        aria-label={t("Download PDF")}
        aria-disabled={saver.isBusy}
        onClick={(event) => download(event, BOOK)}
      >
        {saver.isBusy ? <span class="spinner" /> : <Icon name="download" />}
        <span>
          <span class="roomy">{t("Download PDF")}</span>
          <span class="tight">PDF</span>
        </span>
      </button>
      <button
        type="button"
        class="primary"
        aria-label={t("All downloads")}
        title={t("All downloads")}
        onClick={() => setOpen(true)}
      >
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title={t("Downloads")} onClose={() => setOpen(false)}>
          <div class="menu">
            {offered.map((one) => (
              <button key={one.output} type="button" onClick={(event) => download(event, one)}>
                <strong>{one.label}</strong>
                <span class="quiet">{one.about}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
