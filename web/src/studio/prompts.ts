import type { Finding } from "../common/findings.ts";
import type { Editor } from "./editor.ts";

/** Whether the engine only asks for what has not been typed yet. That stops the book, but is no mistake. */
export function isPrompt(editor: Editor, { path = [], remedies = [] }: Finding): boolean {
  const isEmpty = ["grid", "ids"].includes(String(path.at(-1))) && editor.text(path).trim() === "";
  return isEmpty || remedies.some((remedy) => ["fillPage", "addGrid"].includes(remedy.do));
}
