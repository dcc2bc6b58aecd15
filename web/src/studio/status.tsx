// Under the preview: what the engine is doing, or what it has found.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../common/findings.ts";
import { Icon } from "../common/icon.tsx";
import { type Editor, useEditor } from "./editor.ts";
import type { Printing } from "./engine/printer.ts";
import { isPrompt } from "./prompts.ts";
import { Said } from "./said.tsx";
import { inOwnWords } from "./words/engine.ts";
import { t } from "./words/index.ts";

/** Work that ends within this many milliseconds is not announced. */
const UNNOTICED = 350;

function useHasLasted(isBusy: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = isBusy ? setTimeout(() => setLasted(true), UNNOTICED) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && hasLasted;
}

function headline({ view, mistakes, isChecked, isStopped }: Printing, editor: Editor): string {
  const summary = inOwnWords(view?.summary ?? "");
  if (mistakes.length > 0 && mistakes.every((finding) => isPrompt(editor, finding))) {
    return t("The book is waiting for something to be filled in.");
  }
  if (mistakes.length > 0) {
    const count =
      mistakes.length === 1 ? t("There is a mistake.") : t("There are {count} mistakes.", { count: mistakes.length });
    return view ? `${count} ${t("The preview is of the last version that had none.")}` : count;
  }
  if (isStopped) {
    return t("Stopped. The preview may be of an earlier version.");
  }
  if (isChecked && view) {
    return editor.findings.length > 0
      ? t("Not ready to print: {summary}.", { summary })
      : t("Ready to print: {summary}.", { summary });
  }
  return view ? `${summary}.` : "";
}

interface Props {
  printing: Printing;
  onSeek: (finding: Finding) => void;
  /** While the user has no copy of this version. */
  onCopy?: (event: MouseEvent) => void;
}

export function Status({ printing, onSeek, onCopy }: Props): JSX.Element {
  const editor = useEditor();
  const { printer, project, findings } = editor;
  const { busy, isStopped, isChecked, cover } = printing;
  const shown = useHasLasted(Boolean(busy)) ? busy : undefined;
  const notes = printing.mistakes.length > 0 ? [] : [...printing.notes, ...(cover?.note ? [cover.note] : [])];
  return (
    <section class="status" aria-label={t("Status")} data-state={busy ? "busy" : isChecked ? "checked" : "rest"}>
      <div class="headline">
        {isChecked && !shown && findings.length === 0 && <Icon name="check" />}
        <p role="status">{shown ? `${shown.label}…` : headline(printing, editor)}</p>
        {shown && <progress key={shown.label} value={shown.share} aria-label={shown.label} />}
        {shown && (
          <button type="button" onClick={() => printer.stop()}>
            {t("Cancel")}
          </button>
        )}
        {isStopped && (
          <button type="button" onClick={() => printer.show(project.work)}>
            {t("Go on")}
          </button>
        )}
      </div>
      {findings.length + notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul tabIndex={0} aria-label={t("Findings and notes")}>
          {findings.map((finding) => (
            <li key={finding.message + finding.line} class={isPrompt(editor, finding) ? "notice" : "notice bad"}>
              <Said finding={finding} />
              {Boolean(finding.line || finding.path?.length) && (
                <button type="button" onClick={() => onSeek(finding)}>
                  {t("Show")}
                </button>
              )}
            </li>
          ))}
          {notes.map((note) => (
            <li key={note} class="notice">
              {t("Note: {note}.", { note: inOwnWords(note) })}
            </li>
          ))}
        </ul>
      )}
      <p class="copy quiet">
        {onCopy ? t("This version is only in this browser.") : t("You have a copy of this version.")}
        {onCopy && (
          <button type="button" onClick={onCopy}>
            {t("Save a copy")}
          </button>
        )}
      </p>
    </section>
  );
}
