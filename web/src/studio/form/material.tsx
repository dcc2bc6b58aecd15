// What word searches, crosswords, mazes and nonograms are made from.

import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, isTable, listOf, useEditor } from "../editor.ts";
import type { Catalogue } from "../types.ts";
import { t } from "../words/index.ts";
import { Field, TextField, useControl } from "./fields.tsx";
import { FilesField } from "./file-fields.tsx";
import { Pictures, Topics } from "./gallery.tsx";
import { displacing } from "./rivals.ts";

export const MATERIAL = ["topic", "words", "word_file", "message", "shape", "pictures", "signs"];

/** The first of these kinds that takes the key. */
export function takerOf({ kinds }: Catalogue, names: string[], key: string): string | undefined {
  return kinds.find(({ name, takes }) => names.includes(name) && takes.includes(key))?.name;
}

/** Where a picture goes that is dropped beside its field. */
export function pictureKey(editor: Editor): Path | undefined {
  const paths = editor.tables(["section"]).flatMap((section) => ["pictures", "shape"].map((key) => [...section, key]));
  const takes = (path: Path): boolean => {
    const kind = takerOf(editor.catalogue, editor.words([...path.slice(0, -1), "kind"]), String(path.at(-1)));
    return kind === "nonogram" || kind === "maze";
  };
  return paths.filter(takes).find((path) => document.getElementById(fieldId(path)));
}

/** The text is kept as it is typed, since the engine reads bullets, commas and clues in it. */
function WordsField({ path, rivals }: { path: Path; rivals: string[] }): JSX.Element {
  const editor = useEditor();
  const lines = listOf(editor.at(path)).flatMap((item) =>
    isTable(item) ? Object.entries(item).map(([word, clue]) => `${word}: ${clue}`) : [String(item)],
  );
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void =>
    editor.apply(displacing(editor, path, value || null, rivals), path);
  return (
    <Field
      path={path}
      label={t("Your own words")}
      help={t("One to a line. For a crossword, add a colon and the clue.")}
    >
      <textarea {...useControl(path)} rows={6} value={lines.join("\n")} onInput={onInput} />
    </Field>
  );
}

/** The fields of the keys that the section's kinds take, or that it has. */
export function Material({ section }: { section: Path }): JSX.Element {
  const editor = useEditor();
  const key = (name: string): Path => [...section, name];
  const taker = (name: string): string | undefined => takerOf(editor.catalogue, editor.words(key("kind")), name);
  const shows = (name: string): boolean => Boolean(taker(name)) || editor.has(key(name));
  const rivals = (name: string): string[] =>
    ["topic", "words", "word_file"].filter((key) => key !== name && shows(key));
  const hasOwnWords = editor.has(key("words")) || editor.has(key("word_file"));
  return (
    <>
      {shows("words") && <WordsField path={key("words")} rivals={rivals("words")} />}
      {shows("word_file") && (
        <FilesField path={key("word_file")} label={t("Or files of words")} rivals={rivals("word_file")} />
      )}
      {(editor.has(key("topic")) || (shows("topic") && !hasOwnWords)) && <Topics path={key("topic")} />}
      {shows("message") && (
        <TextField
          path={key("message")}
          label={t("Hidden message")}
          help={t("The letters left over in a word search begin with it.")}
        />
      )}
      {shows("shape") && <Pictures path={key("shape")} label={t("Shapes")} kind={taker("shape") ?? "maze"} />}
      {shows("pictures") && (
        <Pictures path={key("pictures")} label={t("Pictures")} kind={taker("pictures") ?? "nonogram"} />
      )}
      {shows("signs") && <TextField path={key("signs")} label={t("Only these signs")} placeholder="+ − × ÷" />}
    </>
  );
}
