import type { Finding, Path } from "../common/findings.ts";
import type { Editor } from "./editor.ts";

/** Whether the section is of crosswords for which nothing has been chosen yet, so that dropped words are for it. */
export function lacksWords(editor: Editor, section: Path): boolean {
  const kind = editor.catalogue.kinds.find(({ name }) => name === editor.text([...section, "kind"]));
  const sources = ["words", "word_file", "file", "puzzle", "topic", "style", "clue_file"];
  return Boolean(kind?.hasFreeForm) && !sources.some((key) => editor.has([...section, key]));
}

/** Whether the engine only asks for what has not been typed yet. That stops the book, but is no mistake. */
export function isPrompt(editor: Editor, { path = [], remedies = [] }: Finding): boolean {
  const isEmpty = ["grid", "ids"].includes(String(path.at(-1))) && editor.text(path).trim() === "";
  return isEmpty || remedies.some((remedy) => ["remedy-fill_page", "remedy-add_grid"].includes(remedy));
}
