// From this week's words to a sheet for each child.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../common/icon.tsx";
import { Dialog } from "../dialog.tsx";
import { type Engine, readings, sentencesIn } from "../engine/quick.ts";
import { Chip } from "../form/fields.tsx";
import { takenOf, WordsAsRead } from "../form/reading.tsx";
import { readFiles } from "../keeping/bundle.ts";
import { DropZone, FileButton } from "../picker.tsx";
import { Refusals, Said } from "../said.tsx";
import { t } from "../words.ts";
import { forgetDraft, useDraft, withFile } from "./draft.ts";
import { fromSentences, fromWords, tried } from "./jobs.ts";
import { useErrand, Waiting } from "./waiting.tsx";

/** A list gives any number of word searches, but only a few ways to cross its words. */
const KINDS = [
  { name: "word-search", label: t("word_search"), count: 24, help: t("word_list_help") },
  { name: "crossword", label: t("crossword"), count: 1, help: t("clue_list_help") },
  { name: "word-fit", label: t("word_fit"), count: 1, help: t("word_list_help") },
  { name: "scramble", label: t("scramble"), count: 1, help: t("word_list_help") },
  { name: "cryptogram", label: t("cryptogram"), count: 1, help: t("sentence_list_help") },
] as const;

export function OwnWords({ starting, onClose }: { starting: Promise<Engine>; onClose: () => void }): JSX.Element {
  const [draft, change] = useDraft();
  const kind = KINDS.find(({ name }) => name === draft.kind) ?? KINDS[0];
  const { words = "", file, layout = "", title = t("title_this_weeks_words") } = draft;
  const { wait, findings, run, begin } = useErrand(starting);
  const [engine, setEngine] = useState<Engine>();
  useEffect(() => void starting.then(setEngine, console.info), [starting]);
  const facts = engine?.catalogue.kinds.find(({ name }) => name === kind.name);
  const hasSentences = facts?.takes.includes("texts");
  const hasClues = hasSentences ? undefined : facts?.hasClues;
  const read = useMemo(
    () => (hasClues !== undefined && (file || words.trim()) ? readings([file ?? words], layout, hasClues) : undefined),
    [file, words, layout, hasClues],
  );
  const lists = hasSentences ? sentencesIn(file ?? words).length : ((read && takenOf(read)?.lists.length) ?? 1);
  const count = draft.count ?? String(lists > 1 ? lists : kind.count);
  // What was wrong with one list says nothing of the next.
  const [refused, setRefused] = useState<unknown>();
  const take = (chosen: File[]): void =>
    void run(async () => {
      setRefused(draft);
      const [first] = await readFiles(chosen);
      return first && change(withFile(first));
    });
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);
  const submit = (event: Event): void => {
    event.preventDefault();
    setRefused(draft);
    begin(async (engine) => {
      const keys = { kind: kind.name, count, ...(layout && { word_layout: layout }) };
      const job = hasSentences ? fromSentences(title, count, file ?? words) : fromWords(title, keys, file ?? words);
      const book = await tried(job, closing.signal)(engine);
      forgetDraft();
      return book;
    });
  };
  return (
    <DropZone class="" onFiles={take}>
      <Dialog title={t("from_your_words")} onClose={onClose}>
        <form class="stack" onSubmit={submit}>
          <fieldset class="chips" aria-label={t("kind")}>
            {KINDS.map((one) => (
              <Chip key={one.name} name="kind" isOn={one === kind} onChoose={() => change({ kind: one.name })}>
                {one.label}
              </Chip>
            ))}
          </fieldset>
          <div class="file-list">
            {file ? (
              <div class="file">
                <span>{file[0]}</span>
                <IconButton
                  icon="close"
                  label={t("leave_out", { name: file[0] })}
                  onClick={() => change({ file: undefined, layout: undefined })}
                />
              </div>
            ) : (
              <label class="field">
                {t("your_own_words")}
                <textarea
                  rows={5}
                  required
                  autofocus
                  value={words}
                  onInput={({ currentTarget: { value } }) =>
                    change({ words: value, ...(!value && { layout: undefined }) })
                  }
                />
                <span class="quiet">{kind.help}</span>
              </label>
            )}
            {!file && <FileButton onFiles={take}>{t("or_word_file")}</FileButton>}
          </div>
          {read && (
            <fieldset class="field">
              <legend>{t("as_they_were_read")}</legend>
              {read.finding && (
                <p class="notice">
                  <Said finding={read.all.length > 0 ? { message: read.finding.message } : read.finding} />
                </p>
              )}
              <WordsAsRead readings={read} onChoose={(chosen) => change({ layout: chosen ?? undefined })} />
            </fieldset>
          )}
          <div class="pair">
            <label class="field">
              {t("title")}
              <input type="text" value={title} onInput={(event) => change({ title: event.currentTarget.value })} />
            </label>
            <label class="field">
              {t("different_sheets")}
              <input
                type="text"
                inputMode="numeric"
                required
                value={count}
                onInput={(event) => change({ count: event.currentTarget.value })}
              />
            </label>
          </div>
          <Refusals findings={refused === draft && !wait ? findings : []} />
          <Waiting wait={wait} />
          <button type="submit" class="primary" aria-disabled={Boolean(wait)}>
            {t("make_the_sheets")}
          </button>
        </form>
      </Dialog>
    </DropZone>
  );
}
