// Hands the files of a book to the browser, one for each press.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "./editor.ts";
import { toZip } from "./keeping/bundle.ts";
import type { Output } from "./types.ts";
import { t } from "./words.ts";

const TYPES: Record<string, string> = { pdf: "application/pdf", json: "application/json", zip: "application/zip" };
const LONGEST_NAME = 60;

export interface Saver {
  isBusy: boolean;
  /** `ending` follows the book's name. */
  save: (event: MouseEvent, output: Output | "zip", ending: string) => Promise<void>;
}

function saveAs(name: string, ending: string, bytes: Uint8Array): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["book"];
  const link = document.createElement("a");
  link.download = [...words.join("-")].slice(0, LONGEST_NAME).join("") + ending;
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: TYPES[ending.split(".")[1] ?? ""] }));
  link.click();
  // The browser may ask where to put it first.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}

/** Work with mistakes is zipped too, so that it can always be taken out of the browser. */
async function zip({ project, desk }: Editor): Promise<Uint8Array> {
  const work = project.work;
  const bundle = await project.bundle();
  const lost = Object.keys(work.files).filter((path) => !bundle.files.has(path));
  desk.tell(
    lost.map((path) => ({
      message: t("copy_lacks_file", { path }),
      hint: t("copy_lacks_file_hint"),
    })),
  );
  if (lost.length === 0) {
    project.markCopied(work);
  }
  return toZip(bundle);
}

export function useSaver(editor: Editor, isStopped: boolean): Saver {
  const [isBusy, setBusy] = useState(false);
  const hasBegun = useRef(false);
  const mark = (isOn: boolean): void => {
    hasBegun.current = isOn;
    setBusy(isOn);
  };
  // A file that was cancelled never comes.
  useEffect(() => void (isStopped && mark(false)), [isStopped]);
  const save: Saver["save"] = async (event, output, ending) => {
    // A small file is done before the second click of a double click.
    if (hasBegun.current || event.detail > 1) {
      return;
    }
    mark(true);
    try {
      const file = output === "zip" ? await zip(editor) : await editor.printer.print(editor.project.work, output);
      Array.isArray(file) ? editor.desk.tell(file) : saveAs(editor.project.name, ending, file);
    } finally {
      mark(false);
    }
  };
  return { isBusy, save };
}
