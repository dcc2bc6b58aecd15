// From this week's words to a sheet for each child.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../dialog.tsx";
import type { Engine } from "../engine/quick.ts";
import { Chip } from "../form/fields.tsx";
import { Refusals } from "../said.tsx";
import { t } from "../words/index.ts";
import { fromWords } from "./jobs.ts";
import { useErrand, Waiting } from "./waiting.tsx";

/** A list gives any number of word searches, but only a few ways to cross its words. */
const KINDS = [
  { name: "word-search", label: t("Word search"), count: "24", help: t("One to a line, or with commas.") },
  { name: "crossword", label: t("Crossword"), count: "1", help: t("One to a line, each with a colon and its clue.") },
  { name: "word-fit", label: t("Word-fit"), count: "1", help: t("One to a line, or with commas.") },
] as const;

export function OwnWords({ starting, onClose }: { starting: Promise<Engine>; onClose: () => void }): JSX.Element {
  const [kind, setKind] = useState<(typeof KINDS)[number]>(KINDS[0]);
  const [words, setWords] = useState("");
  const [title, setTitle] = useState(t("This week’s words"));
  const [count, setCount] = useState<string>();
  const { wait, findings, begin } = useErrand(starting);
  const submit = (event: Event): void => {
    event.preventDefault();
    begin(fromWords(title, kind.name, words, count ?? kind.count));
  };
  return (
    <Dialog title={t("From your words")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <fieldset class="chips" aria-label={t("Kind")}>
          {KINDS.map((one) => (
            <Chip key={one.name} name="kind" isOn={one === kind} onChoose={() => setKind(one)}>
              {one.label}
            </Chip>
          ))}
        </fieldset>
        <label class="field">
          {t("Your own words")}
          <textarea
            rows={6}
            required
            autofocus
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
          <span class="quiet">{kind.help}</span>
        </label>
        <div class="pair">
          <label class="field">
            {t("Title")}
            <input type="text" value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
          </label>
          <label class="field">
            {t("Different sheets")}
            <input
              type="text"
              inputMode="numeric"
              required
              value={count ?? kind.count}
              onInput={(event) => setCount(event.currentTarget.value)}
            />
          </label>
        </div>
        <Refusals findings={findings} />
        <Waiting wait={wait} />
        <button type="submit" class="primary" aria-disabled={Boolean(wait)}>
          {t("Make the sheets")}
        </button>
      </form>
    </Dialog>
  );
}
