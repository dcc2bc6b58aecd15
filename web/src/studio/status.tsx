// Under the preview: what the engine is doing, or what it has found.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../common/findings.ts";
import { Icon } from "../common/icon.tsx";
import { useEditor } from "./editor.ts";
import type { Printing } from "./engine/printer.ts";
import { Said } from "./said.tsx";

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

function headline({ view, mistakes, isChecked, isStopped }: Printing, findings: number): string {
  const earlier = view ? " The preview is of the last version that had none." : "";
  if (mistakes.length > 0) {
    return `${mistakes.length === 1 ? "There is a mistake" : `There are ${mistakes.length} mistakes`}.${earlier}`;
  }
  if (isStopped) {
    return "Stopped. The preview may be of an earlier version.";
  }
  if (isChecked && findings > 0) {
    return `Not ready to print: ${view?.summary}.`;
  }
  return view ? `${isChecked ? "Ready to print: " : ""}${view.summary}.` : "";
}

export function Status({ printing, onSeek }: { printing: Printing; onSeek: (finding: Finding) => void }): JSX.Element {
  const { printer, project, findings } = useEditor();
  const { busy, isStopped, isChecked, cover } = printing;
  const shown = useHasLasted(Boolean(busy)) ? busy : undefined;
  const notes = printing.mistakes.length > 0 ? [] : [...printing.notes, ...(cover?.note ? [cover.note] : [])];
  return (
    <section class="status" aria-label="Status" data-state={busy ? "busy" : isChecked ? "checked" : "rest"}>
      <div class="headline">
        {isChecked && !shown && findings.length === 0 && <Icon name="check" />}
        <p role="status">{shown ? `${shown.label}…` : headline(printing, findings.length)}</p>
        {shown && <progress key={shown.label} value={shown.share} aria-label={shown.label} />}
        {shown && (
          <button type="button" onClick={() => printer.stop()}>
            Cancel
          </button>
        )}
        {isStopped && (
          <button type="button" onClick={() => printer.show(project.work)}>
            Go on
          </button>
        )}
      </div>
      {findings.length + notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul tabIndex={0} aria-label="Findings and notes">
          {findings.map((finding) => (
            <li key={finding.message + finding.line} class="notice bad">
              <Said finding={finding} />
              {Boolean(finding.line || finding.path?.length) && (
                <button type="button" onClick={() => onSeek(finding)}>
                  Show
                </button>
              )}
            </li>
          ))}
          {notes.map((note) => (
            <li key={note} class="notice">
              Note: {note}.
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
