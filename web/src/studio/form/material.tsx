// What word searches, crosswords, mazes and nonograms are made from.

import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { isTable, listOf, setting, useEditor } from "../editor.ts";
import { Field, Fold, TextField, useControl } from "./fields.tsx";
import { FilesField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";

export const MATERIAL = ["topic", "words", "word_file", "message", "shape", "pictures"];

/** The text is kept as it is typed, since the engine reads bullets, commas and clues in it. */
function WordsField({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const lines = listOf(editor.at(path)).flatMap((item) =>
    isTable(item) ? Object.entries(item).map(([word, clue]) => `${word}: ${clue}`) : [String(item)],
  );
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void =>
    editor.change([setting(path, value === "" ? null : value)], path);
  return (
    <Field path={path} label="Your own words" help="One to a line. For a crossword, add a colon and the clue.">
      <textarea {...useControl(path)} rows={6} value={lines.join("\n")} onInput={onInput} />
    </Field>
  );
}

export function Material({ section }: { section: Path }): JSX.Element {
  const key = (name: string): Path => [...section, name];
  return (
    <Fold title="Words and pictures" paths={MATERIAL.map(key)}>
      <WordsField path={key("words")} />
      <FilesField path={key("word_file")} label="Or files of words" />
      <ListField
        path={key("topic")}
        label="Or built-in topics"
        help="Such as animals. If empty, all in turn."
        as="names"
      />
      <TextField
        path={key("message")}
        label="Hidden message"
        help="The letters left over in a word search begin with it."
      />
      <ListField
        path={key("shape")}
        label="Shapes"
        help="Such as heart, or the name of one of the book’s files."
        as="names"
      />
      <ListField
        path={key("pictures")}
        label="Pictures for nonograms"
        help="Such as cat, or the name of one of the book’s files."
        as="names"
      />
    </Fold>
  );
}
