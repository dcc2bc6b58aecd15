// The files of a book.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../common/dialog.tsx";
import { Icon } from "../common/icon.tsx";
import { type Editor, useEditor } from "./editor.ts";
import { toZip } from "./keeping/bundle.ts";
import type { Output, View } from "./types.ts";

interface Download {
  output: Output | "zip";
  label: string;
  about: string;
  /** What follows the title in the file's name. */
  ending: string;
  /** Whether it is only for a book with a cover, or only for one without. */
  forShop?: boolean;
}

const BOOK: Download = { output: "all", label: "The book", about: "Every page, as PDF", ending: ".pdf" };
const DOWNLOADS: Download[] = [
  BOOK,
  {
    output: "cover",
    label: "The cover",
    about: "Back, spine and front, with bleed",
    ending: "-cover.pdf",
    forShop: true,
  },
  { output: "answers", label: "The key", about: "Only the answers", ending: "-answers.pdf" },
  { output: "puzzles", label: "Without the key", about: "To hand out", ending: "-puzzles.pdf", forShop: false },
  {
    output: "puzzles",
    label: "Without the key",
    about: "The first part, to bind with the key",
    ending: "-puzzles.pdf",
    forShop: true,
  },
  {
    output: "booklet",
    label: "A booklet",
    about: "Two pages to a side, to fold",
    ending: "-booklet.pdf",
    forShop: false,
  },
  {
    output: "guide",
    label: "A cover guide",
    about: "A blank to design your own on",
    ending: "-cover-guide.pdf",
    forShop: true,
  },
  {
    output: "manifest",
    label: "The manifest",
    about: "Its puzzles as data, for a next volume to avoid",
    ending: ".json",
  },
  {
    output: "zip",
    label: "Everything, as a zip",
    about: "The spec and its files, to keep or open elsewhere",
    ending: ".zip",
  },
];
const TYPES: Record<string, string> = { pdf: "application/pdf", json: "application/json", zip: "application/zip" };
const LONGEST_NAME = 60;

function saveAs(title: string, ending: string, bytes: Uint8Array): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["book"];
  const link = document.createElement("a");
  link.download = [...words.join("-")].slice(0, LONGEST_NAME).join("") + ending;
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: TYPES[ending.split(".")[1] ?? ""] }));
  link.click();
  // The browser may ask where to put it first.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}

/** Work with mistakes is zipped too, so that it can always be taken out of the browser. */
async function zip({ project, tell }: Editor): Promise<Uint8Array> {
  const { text, files } = project.work;
  const contents = new Map<string, Uint8Array>();
  const lost: string[] = [];
  for (const [path, key] of Object.entries(files)) {
    const bytes = await project.contents(key);
    if (bytes) {
      contents.set(path, bytes);
    } else {
      lost.push(path);
    }
  }
  tell(
    lost.map((path) => ({ message: `the zip lacks ${path}, which this browser has not kept`, hint: "add it again" })),
  );
  return toZip({ text, files: contents });
}

export function Downloads({ title, view }: { title: string; view: View | undefined }): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const download = async ({ output, ending }: Download): Promise<void> => {
    setOpen(false);
    const file = output === "zip" ? await zip(editor) : await editor.printer.print(editor.project.work, output);
    if (Array.isArray(file)) {
      editor.tell(file);
    } else {
      saveAs(title, ending, file);
    }
  };
  const offered = DOWNLOADS.filter(({ forShop }) => forShop === undefined || forShop === view?.hasCover);
  return (
    <div class="downloads">
      <button type="button" class="primary" aria-label="Download PDF" onClick={() => download(BOOK)}>
        <Icon name="download" />
        <span>
          <span class="roomy">Download </span>PDF
        </span>
      </button>
      <button
        type="button"
        class="primary"
        aria-label="All downloads"
        title="All downloads"
        onClick={() => setOpen(true)}
      >
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title="Downloads" onClose={() => setOpen(false)}>
          <div class="menu">
            {offered.map((one) => (
              <button key={one.output} type="button" onClick={() => download(one)}>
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
