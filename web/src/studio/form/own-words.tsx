// A section's own words: typed or in files, as they were read, and their language.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { type Editor, isTable, listOf, setting, useEditor } from "../editor.ts";
import { readings, type WordSource } from "../engine/quick.ts";
import { WORD_FILES } from "../files/contents.ts";
import { located } from "../files/names.ts";
import type { Edit } from "../types.ts";
import { LANGUAGE, t } from "../words.ts";
import { asideOf, restoring, typedIn, withAside } from "./aside.ts";
import { Field, Group, type Option, SelectField, useControl } from "./fields.tsx";
import { FilesField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";
import { WordsAsRead } from "./reading.tsx";
import { displacing, followed } from "./rivals.ts";

/** Any other can be typed under TOML. */
const LANGUAGES =
  "az ca cs cy da de el en es et eu fi fr ga hr hu is it lt lv mt nl no pl pt ro ru sk sl sq sv tr uk vi";

/** The keys whose letters follow a language. */
const WORDED = ["words", "word_file", "message", "clue_file", "dictionary", "texts", "text_file"];

function hasAny(editor: Editor, section: Path, keys: string[]): boolean {
  return keys.some((key) => editor.has([...section, key]));
}

/** A layout goes with its words. Their language waits for the next ones. */
export function settlingWords(editor: Editor, section: Path): Edit {
  const { wordless = {}, ...aside } = asideOf(editor, section);
  const changes = hasAny(editor, section, ["words", "word_file"]) ? [] : editor.removing(section, ["word_layout"]);
  const language = typedIn(editor, section, ["word_language"]);
  if (hasAny(editor, section, WORDED)) {
    const isBack = "word_language" in wordless;
    return isBack
      ? { changes: [...changes, ...restoring(section, wordless)], ...withAside(editor, section, aside) }
      : { changes };
  }
  return "word_language" in language
    ? {
        changes: [...changes, setting([...section, "word_language"], null)],
        ...withAside(editor, section, { ...aside, wordless: language }),
      }
    : { changes };
}

interface Props {
  section: Path;
  /** The other keys that could give the section its words. */
  rivals: (key: string) => string[];
}

/** The text is kept as it is typed, since the engine reads bullets, commas and clues in it. */
function Typed({ section, rivals }: Props): JSX.Element {
  const editor = useEditor();
  const path = [...section, "words"];
  const lines = listOf(editor.at(path)).flatMap((item) =>
    isTable(item) ? Object.entries(item).map(([word, clue]) => `${word}: ${clue}`) : [String(item)],
  );
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    const own = displacing(editor, path, value || null, rivals("words"));
    editor.apply(
      followed(editor, own, (next) => settlingWords(next, section)),
      path,
    );
  };
  return (
    <Field path={path} label={t("your_own_words")} help={t("your_own_words_help")}>
      <textarea {...useControl(path)} rows={6} value={lines.join("\n")} onInput={onInput} />
    </Field>
  );
}

/** Those of the section's files of words that the book has. */
function useWordFiles(section: Path): WordSource[] {
  const editor = useEditor();
  const { project } = editor;
  const named = editor
    .words([...section, "word_file"])
    .map((name) => [name, project.work.files[located(name)] ?? ""] as const);
  const [files, setFiles] = useState<WordSource[]>([]);
  useEffect(() => {
    let isWanted = true;
    const reading = named.map(async ([name, key]): Promise<WordSource[]> => {
      const bytes = key && (await project.contents(key));
      return bytes ? [[name, bytes]] : [];
    });
    Promise.all(reading).then((all) => isWanted && setFiles(all.flat()));
    return () => {
      isWanted = false;
    };
  }, [String(named)]);
  return files;
}

function Read({ section, hasClues }: { section: Path; hasClues: boolean }): JSX.Element | null {
  const editor = useEditor();
  const path = [...section, "word_layout"];
  const [typed, ...more] = listOf(editor.at([...section, "words"]));
  // In a list or a table of the spec, each word stands by itself.
  const text = typeof typed === "string" && more.length === 0 ? typed : "";
  const [files, layout] = [useWordFiles(section), editor.text(path)];
  const read = useMemo(
    () => (text || files.length > 0 ? readings(text ? [text] : files, layout, hasClues) : undefined),
    [text, files, layout, hasClues],
  );
  if (!read?.all.length && !layout) {
    return null;
  }
  return (
    <Group path={path} label={t("as_they_were_read")}>
      {read && <WordsAsRead readings={read} onChoose={(chosen) => editor.set(path, chosen)} />}
    </Group>
  );
}

export function OwnWords({ section, rivals, hasClues }: Props & { hasClues: boolean }): JSX.Element {
  return (
    <>
      <Typed section={section} rivals={rivals} />
      <FilesField
        path={[...section, "word_file"]}
        label={t("or_files_of_words")}
        endings={WORD_FILES}
        rivals={rivals("word_file")}
        follow={(next) => settlingWords(next, section)}
      />
      <Read section={section} hasClues={hasClues} />
    </>
  );
}

export function Messages({ section }: { section: Path }): JSX.Element {
  return (
    <ListField
      path={[...section, "message"]}
      as="sentences"
      label={t("hidden_message")}
      help={t("hidden_message_help")}
      follow={(next) => settlingWords(next, section)}
    />
  );
}

export function WordLanguage({ section }: { section: Path }): JSX.Element | null {
  const editor = useEditor();
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(LANGUAGE, { type: "language" });
    const all = LANGUAGES.split(" ").map((tag): Option => [tag, names.of(tag) ?? tag]);
    return all.sort(([, one], [, other]) => one.localeCompare(other, LANGUAGE));
  }, []);
  return hasAny(editor, section, [...WORDED, "word_language"]) ? (
    <SelectField
      path={[...section, "word_language"]}
      label={t("language_of_these_words")}
      options={[["", t("as_the_book")], ...options]}
      help={t("language_of_these_words_help")}
    />
  ) : null;
}
