// What word searches, crosswords, mazes and nonograms are made from.

import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, useEditor } from "../editor.ts";
import { WORD_FILES } from "../files/contents.ts";
import type { Catalogue, KindFacts } from "../types.ts";
import { t } from "../words.ts";
import { Categories } from "./categories.tsx";
import { TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { Pictures, Topics } from "./gallery.tsx";
import { ListField } from "./list-field.tsx";
import { Messages, OwnWords, WordLanguage } from "./own-words.tsx";
import { Stories } from "./stories.tsx";

export const MATERIAL = [
  "topic",
  "words",
  "word_file",
  "word_layout",
  "word_language",
  "clue_file",
  "message",
  "texts",
  "text_file",
  "dictionary",
  "categories",
  "shape",
  "pictures",
  "signs",
  "story",
  "count_by",
];

/** The first of these kinds that takes the key. */
export function takerOf({ kinds }: Catalogue, names: string[], key: string): KindFacts | undefined {
  return kinds.find(({ name, takes }) => names.includes(name) && takes.includes(key));
}

/** Where a picture goes that is dropped beside its field. */
export function pictureKey(editor: Editor): Path | undefined {
  const paths = editor.tables(["section"]).flatMap((section) => ["pictures", "shape"].map((key) => [...section, key]));
  const takes = (path: Path): boolean => {
    const kind = takerOf(editor.catalogue, editor.words([...path.slice(0, -1), "kind"]), String(path.at(-1)));
    return kind !== undefined && !kind.hasLayouts;
  };
  return paths.filter(takes).find((path) => document.getElementById(fieldId(path)));
}

/** The fields of the keys that the section's kinds take, or that it has. */
export function Material({ section }: { section: Path }): JSX.Element {
  const editor = useEditor();
  const key = (name: string): Path => [...section, name];
  const taker = (name: string): KindFacts | undefined => takerOf(editor.catalogue, editor.words(key("kind")), name);
  const shows = (name: string): boolean => Boolean(taker(name)) || editor.has(key(name));
  const rivals = (name: string): string[] =>
    ["topic", "words", "word_file"].filter((key) => key !== name && shows(key));
  const hasClues = editor.catalogue.kinds.some(
    (kind) => kind.hasClues && editor.words(key("kind")).includes(kind.name),
  );
  const hasOwnWords = editor.has(key("words")) || editor.has(key("word_file"));
  const pictures = (name: string, label: string): JSX.Element | undefined => {
    const kind = taker(name) ?? editor.catalogue.kinds.find((one) => one.takes.includes(name) && !one.hasLayouts);
    return kind && shows(name) ? <Pictures path={key(name)} label={label} kind={kind} /> : undefined;
  };
  return (
    <>
      {(shows("words") || shows("word_file")) && <OwnWords section={section} rivals={rivals} hasClues={hasClues} />}
      {(editor.has(key("topic")) || (shows("topic") && !hasOwnWords)) && <Topics path={key("topic")} />}
      {shows("clue_file") && (
        <FileField
          path={key("clue_file")}
          label={t("own_clue_file")}
          help={t("own_clue_file_help")}
          endings={WORD_FILES}
        />
      )}
      {shows("message") && <Messages section={section} />}
      {shows("texts") && (
        <ListField path={key("texts")} as="sentences" label={t("own_sentences")} help={t("own_sentences_help")} />
      )}
      {shows("text_file") && <FileField path={key("text_file")} label={t("file_of_sentences")} endings={WORD_FILES} />}
      {shows("dictionary") && (
        <FileField
          path={key("dictionary")}
          label={t("own_dictionary")}
          help={t("own_dictionary_help")}
          endings={[".txt", ".dic"]}
        />
      )}
      {shows("categories") && <Categories path={key("categories")} />}
      <WordLanguage section={section} />
      {pictures("shape", t("shapes"))}
      {pictures("pictures", t("pictures"))}
      {shows("story") && <Stories path={key("story")} />}
      {shows("signs") && <TextField path={key("signs")} label={t("only_these_signs")} placeholder="+ − × ÷" />}
    </>
  );
}
