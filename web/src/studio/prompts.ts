import type { Finding, Path } from "../common/findings.ts";
import type { Editor } from "./editor.ts";

/** Whether the section's kind gives no puzzle until it has the user's words. */
export function lacksWords(editor: Editor, section: Path): boolean {
  const kind = editor.catalogue.kinds.find(({ name }) => name === editor.text([...section, "kind"]));
  const hasSource = ["words", "word_file", "file", "puzzle"].some((key) => editor.has([...section, key]));
  return Boolean(kind?.hasClues && !kind.hasIds) && !hasSource;
}

/** Whether the engine only asks for what has not been typed yet. That stops the book, but is no mistake. */
export function isPrompt(editor: Editor, { path = [], remedies = [] }: Finding): boolean {
  const isEmpty = ["grid", "ids"].includes(String(path.at(-1))) && editor.text(path).trim() === "";
  const isWordless = path[0] === "section" && (path[2] ?? "kind") === "kind" && lacksWords(editor, path.slice(0, 2));
  return isEmpty || isWordless || remedies.some((remedy) => ["remedy-fill_page", "remedy-add_grid"].includes(remedy));
}
