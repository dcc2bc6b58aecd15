// The spec as it is written: a second view of the same book.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useEditor } from "../editor.ts";
import { t } from "../words.ts";
import { retyped } from "./retyping.ts";

const ID = "spec-text";

/** Counted from one. Says whether the text is on the screen. */
export function selectLine(line: number): boolean {
  const area = document.getElementById(ID);
  if (!(area instanceof HTMLTextAreaElement)) {
    return false;
  }
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 2;
  return true;
}

export function TextPanel(): JSX.Element {
  const { project, findings } = useEditor();
  const gutter = useRef<HTMLDivElement>(null);
  const { text } = project.work;
  const faulty = findings.flatMap(({ line, file }) => (line && !file ? [line] : []));
  const numbers = text.split("\n").map((_, at) => at + 1);
  return (
    <>
      <label for={ID} class="quiet">
        {t("toml_help")}
      </label>
      <div class="code mono">
        <div ref={gutter} class="gutter" aria-hidden="true">
          {numbers.map((number) => (
            <div key={number} class={faulty.includes(number) ? "faulty" : ""}>
              {number}
            </div>
          ))}
        </div>
        <textarea
          id={ID}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => project.change(retyped(project.work, event.currentTarget.value), ID)}
          onScroll={(event) => gutter.current?.scrollTo(0, event.currentTarget.scrollTop)}
        />
      </div>
    </>
  );
}
