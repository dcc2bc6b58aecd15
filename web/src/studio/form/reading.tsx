// The user's words as they were read, and a choice of the other ways to read them.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Reading, Readings, ReadList } from "../types.ts";
import { t } from "../words.ts";
import { Chip } from "./fields.tsx";

const LAYOUTS: Record<string, string> = {
  "one-list": t("layout_one_list"),
  columns: t("layout_columns"),
  rows: t("layout_rows"),
  themes: t("layout_themes"),
  pairs: t("layout_pairs"),
};
/** Of a reading that is only offered: so many lists, and words of each. */
const GLIMPSED = 3;

function some(texts: string[], between: string): string {
  return texts.slice(0, GLIMPSED).join(between) + (texts.length > GLIMPSED ? `${between}…` : "");
}

function glimpse(lists: ReadList[]): string {
  const one = ({ title, words }: ReadList): string =>
    (title ? `${title}: ` : "") +
    some(
      words.map(({ text }) => text),
      ", ",
    );
  return some(lists.map(one), " · ");
}

function List({ title, words }: ReadList): JSX.Element {
  const hasClues = words.some(({ clue }) => clue);
  return (
    <div>
      {title && (
        <p>
          <span class="quiet">{t("title")}</span> <strong>{title}</strong>
        </p>
      )}
      <ul class={hasClues ? "clued" : ""}>
        {words.map(({ text, clue }, at) => (
          <li key={at}>
            <span class="word">{text}</span> {clue && <span>{clue}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function takenOf({ all }: Readings): Reading | undefined {
  return all.find(({ isTaken }) => isTaken);
}

/** `onChoose` gets the `word_layout` to write, or null if the words need none. */
export function WordsAsRead({
  readings,
  onChoose,
}: {
  readings: Readings;
  onChoose: (layout: string | null) => void;
}): JSX.Element {
  const name = useId();
  const lists = takenOf(readings)?.lists;
  const count = lists?.reduce((sum, { words }) => sum + words.length, 0) ?? 0;
  return (
    <div class="reading">
      {lists && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="lists" tabIndex={0}>
            {lists.map((list, at) => (
              <List key={at} {...list} />
            ))}
          </div>
          <p class="quiet">
            {lists.length > 1
              ? t("lists_and_words_count", { lists: lists.length, count })
              : t("words_count", { count })}
          </p>
        </>
      )}
      {readings.all.some(({ isTaken }) => !isTaken) && (
        <fieldset class="chips ways">
          <legend class="quiet">{lists ? t("choose_another_reading") : t("choose_reading")}</legend>
          {readings.all.map(({ asked, layout, lists, isTaken }) => (
            <Chip key={asked} name={name} isOn={isTaken} onChoose={() => onChoose(asked ?? null)}>
              {LAYOUTS[layout ?? ""] ?? t("layout_guessed")}
              <small>{glimpse(lists)}</small>
            </Chip>
          ))}
        </fieldset>
      )}
    </div>
  );
}
