// Under the preview: what the engine is doing, or what it has found.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../common/findings.ts";
import { Icon } from "../common/icon.tsx";
import { type Editor, useEditor } from "./editor.ts";
import { NOT_FETCHED } from "./engine/failures.ts";
import type { Printing } from "./engine/printer.ts";
import { isPrompt } from "./prompts.ts";
import { Said } from "./said.tsx";
import { t } from "./words.ts";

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
  const summary = view?.summary ?? "";
  if (mistakes.includes(NOT_FETCHED)) {
    return t("waiting_for_connection");
  }
  if (mistakes.length > 0 && mistakes.every((finding) => isPrompt(editor, finding))) {
    return t("waiting_for_input");
  }
  if (mistakes.length > 0) {
    const count = t("mistakes", { count: mistakes.length });
    return view ? `${count} ${t("preview_is_old")}` : count;
  }
  if (isStopped) {
    return t("stopped");
  }
  if (isChecked && view) {
    return editor.findings.length > 0 ? t("not_ready", { summary }) : t("ready", { summary });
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
    <section class="status" aria-label={t("status")} data-state={busy ? "busy" : isChecked ? "checked" : "rest"}>
      <div class="headline">
        {isChecked && !shown && findings.length === 0 && <Icon name="check" />}
        <p role="status">{shown ? `${shown.label}…` : headline(printing, editor)}</p>
        {shown && <progress key={shown.label} value={shown.share} aria-label={shown.label} />}
        {shown && (
          <button type="button" onClick={() => printer.stop()}>
            {t("cancel")}
          </button>
        )}
        {isStopped && (
          <button type="button" onClick={() => printer.show(project.work)}>
            {findings.includes(NOT_FETCHED) ? t("try_again") : t("go_on")}
          </button>
        )}
      </div>
      {findings.length + notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul tabIndex={0} aria-label={t("findings_and_notes")}>
          {findings.map((finding) => (
            <li key={finding.message + finding.line} class={isPrompt(editor, finding) ? "notice" : "notice bad"}>
              <Said finding={finding} />
              {Boolean(finding.line || finding.path?.length) && (
                <button type="button" onClick={() => onSeek(finding)}>
                  {t("show")}
                </button>
              )}
            </li>
          ))}
          {notes.map((note) => (
            <li key={note} class="notice">
              {t("note", { note })}
            </li>
          ))}
        </ul>
      )}
      <p class="copy quiet">
        {onCopy ? t("version_not_copied") : t("version_copied")}
        {onCopy && (
          <button type="button" onClick={onCopy}>
            {t("save_a_copy")}
          </button>
        )}
      </p>
    </section>
  );
}
