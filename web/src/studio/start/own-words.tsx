// From this week's words to a sheet for each child.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../dialog.tsx";
import type { Engine } from "../engine/quick.ts";
import { Chip } from "../form/fields.tsx";
import { Refusals } from "../said.tsx";
import { t } from "../words/index.ts";
import { forgetDraft, useDraft } from "./draft.ts";
import { fromWords, tried } from "./jobs.ts";
import { useErrand, Waiting } from "./waiting.tsx";

/** A list gives any number of word searches, but only a few ways to cross its words. */
const KINDS = [
  { name: "word-search", label: t("Word search"), count: "24", help: t("One to a line, or with commas.") },
  { name: "crossword", label: t("Crossword"), count: "1", help: t("One to a line, each with a colon and its clue.") },
  { name: "word-fit", label: t("Word-fit"), count: "1", help: t("One to a line, or with commas.") },
] as const;

export function OwnWords({ starting, onClose }: { starting: Promise<Engine>; onClose: () => void }): JSX.Element {
  const [draft, change] = useDraft();
  const kind = KINDS.find(({ name }) => name === draft.kind) ?? KINDS[0];
  const { words = "", title = t("This week’s words"), count = kind.count } = draft;
  const { wait, findings, begin } = useErrand(starting);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);
  const submit = (event: Event): void => {
    event.preventDefault();
    begin(async (engine) => {
      const book = await tried(fromWords(title, kind.name, words, count), closing.signal)(engine);
      forgetDraft();
      return book;
    });
  };
  return (
    <Dialog title={t("From your words")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <fieldset class="chips" aria-label={t("Kind")}>
          {KINDS.map((one) => (
            <Chip key={one.name} name="kind" isOn={one === kind} onChoose={() => change({ kind: one.name })}>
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
            onInput={(event) => change({ words: event.currentTarget.value })}
          />
          <span class="quiet">{kind.help}</span>
        </label>
        <div class="pair">
          <label class="field">
            {t("Title")}
            <input type="text" value={title} onInput={(event) => change({ title: event.currentTarget.value })} />
          </label>
          <label class="field">
            {t("Different sheets")}
            <input
              type="text"
              inputMode="numeric"
              required
              value={count}
              onInput={(event) => change({ count: event.currentTarget.value })}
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
