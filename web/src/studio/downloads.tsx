// The files of a book.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../common/icon.tsx";
import { Dialog } from "./dialog.tsx";
import type { Saver } from "./saving.ts";
import type { Output, View } from "./types.ts";
import { t } from "./words.ts";

interface Download {
  output: Output | "zip";
  label: string;
  about: string;
  /** What follows the title in the file's name. */
  ending: string;
  /** Whether it is only for a book with a cover, or only for one without. */
  forShop?: boolean;
}

const BOOK: Download = { output: "all", label: t("the_book"), about: t("the_book_about"), ending: ".pdf" };
const DOWNLOADS: Download[] = [
  BOOK,
  {
    output: "cover",
    label: t("the_cover"),
    about: t("the_cover_about"),
    ending: "-cover.pdf",
    forShop: true,
  },
  { output: "answers", label: t("the_key"), about: t("the_key_about"), ending: "-answers.pdf" },
  { output: "puzzles", label: t("without_the_key"), about: t("handout_about"), ending: "-handout.pdf", forShop: false },
  {
    output: "puzzles",
    label: t("without_the_key"),
    about: t("first_part_about"),
    ending: "-part-1.pdf",
    forShop: true,
  },
  {
    output: "booklet",
    label: t("booklet"),
    about: t("booklet_about"),
    ending: "-booklet.pdf",
    forShop: false,
  },
  {
    output: "guide",
    label: t("cover_guide"),
    about: t("cover_guide_about"),
    ending: "-cover-guide.pdf",
    forShop: true,
  },
  {
    output: "manifest",
    label: t("manifest"),
    about: t("manifest_about"),
    ending: ".json",
  },
  {
    output: "zip",
    label: t("zip"),
    about: t("zip_about"),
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
        aria-label={t("download_pdf")}
        aria-disabled={saver.isBusy}
        onClick={(event) => download(event, BOOK)}
      >
        {saver.isBusy ? <span class="spinner" /> : <Icon name="download" />}
        <span>
          <span class="roomy">{t("download_pdf")}</span>
          <span class="tight">PDF</span>
        </span>
      </button>
      <button
        type="button"
        class="primary"
        aria-label={t("all_downloads")}
        title={t("all_downloads")}
        onClick={() => setOpen(true)}
      >
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title={t("downloads")} onClose={() => setOpen(false)}>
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
