// For a reader with an ID in hand: its answer, or its puzzle again.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../../generated/studio.js";
import { pictureUrl } from "../../common/browser.ts";
import { Dialog } from "../dialog.tsx";
import { type Engine, library } from "../engine/quick.ts";
import { Refusals } from "../said.tsx";
import { t } from "../words.ts";
import { reprint } from "./jobs.ts";
import { useErrand, Waiting } from "./waiting.tsx";

function showFirst(figure: HTMLElement | null): void {
  figure?.scrollIntoView({ block: "nearest" });
}

/** Enter presses the main button, as in a field of one line. With Shift it adds a line. */
function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
}

export function Reprint({ starting, onClose }: { starting: Promise<Engine>; onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [shown, setShown] = useState<Answer[]>([]);
  const { wait, findings, run, begin } = useErrand(starting);
  const take = (field: HTMLTextAreaElement): void => {
    // Spaces alone are an empty field, which the browser asks to have filled.
    if (!field.value.trim()) {
      field.value = "";
    }
    setTyped(field.value);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setShown([]);
    event.submitter?.id === "show-answer" ? run(() => library.answers(typed).then(setShown)) : begin(reprint(typed));
  };
  return (
    <Dialog title={t("answer_or_reprint")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t("id_or_link")}
          <textarea
            class="mono"
            rows={2}
            required
            autofocus
            spellcheck={false}
            placeholder="T1-0808CE-2YD4SK3NY"
            value={typed}
            onInput={({ currentTarget }) => take(currentTarget)}
            onKeyDown={submitOnEnter}
          />
        </label>
        <Refusals findings={findings} />
        <Waiting wait={wait} />
        <div class="pair">
          <button type="submit" id="show-answer" aria-disabled={Boolean(wait)}>
            {t("show_the_answer")}
          </button>
          <button type="submit" class="primary" aria-disabled={Boolean(wait)}>
            {t("rebuild")}
          </button>
        </div>
        {shown.map(({ name, picture }, at) => (
          <figure key={picture} class="answer" ref={at === 0 ? showFirst : undefined}>
            <img src={pictureUrl(picture)} alt={t("the_answer")} />
            <figcaption class="quiet mono">{name}</figcaption>
          </figure>
        ))}
      </form>
    </Dialog>
  );
}
