// Files come into a book, and leave it. Each of these is one step to undo.

import { findingsOf } from "../../common/findings.ts";
import type { Editor } from "../editor.ts";
import { outline } from "../engine/quick.ts";
import { type Files, freePath, readFiles } from "../keeping/bundle.ts";
import type { Edit } from "../types.ts";
import { isSameFile } from "./contents.ts";
import { Intake } from "./intake.ts";
import { located, namings, renaming } from "./names.ts";
import { ownerOf, sparing } from "./volumes.ts";

/** Nothing that an earlier volume reads is changed by it. */
export async function changeFiles(editor: Editor, added: Files, removed: string[], edit: Edit): Promise<void> {
  const { project } = editor;
  const { files: had } = await project.bundle();
  const fresh = [...added].filter(([path, bytes]) => !isSameFile(had.get(path), bytes));
  const spared = sparing(editor.spec, had, [...fresh.map(([path]) => path), ...removed]);
  const keys = await project.store(new Map([...fresh, ...spared]));
  const kept = Object.entries(project.work.files).filter(([path]) => !removed.includes(path));
  editor.apply({ ...edit, files: { ...Object.fromEntries(kept), ...keys } });
}

/** Puts files beside the spec, together with the changes that `use` them, and gives their paths. */
export async function addFiles(editor: Editor, chosen: File[], use?: (paths: string[]) => Edit): Promise<string[]> {
  try {
    const read = await readFiles(chosen);
    const intake = new Intake(editor, (await editor.project.bundle()).files);
    for (const [name, bytes] of read) {
      intake[use ? "keep" : "place"](name, bytes);
    }
    const paths = [...intake.files.keys()];
    const changes = outline(editor.project.work.text) ? intake.changes : [];
    await changeFiles(editor, intake.files, [], use?.(paths) ?? { changes });
    editor.desk.inform(intake.news);
    return paths;
  } catch (thrown) {
    editor.desk.tell(findingsOf(thrown));
    return [];
  }
}

export function removeFile(editor: Editor, path: string): Promise<void> {
  const own = Object.keys(editor.project.work.files).filter((other) => ownerOf(editor.spec, other) === path);
  return changeFiles(editor, new Map(), [path, ...own], { changes: [] });
}

/** Wherever the spec names it. A run of new names is one step. */
export async function renameFile(editor: Editor, name: string, wanted: string): Promise<void> {
  const { project } = editor;
  const key = project.work.files[located(name)];
  const spared = await project.store(sparing(editor.spec, (await project.bundle()).files, [located(name)]));
  // Another keystroke may have renamed it meanwhile.
  const { files, text } = project.work;
  const old = [located(name), ...Object.keys(files)].find((path) => files[path] === key);
  if (key && old) {
    const { [old]: _, ...others } = files;
    const path = freePath(wanted, (other) => other in others);
    const changes = renaming(namings(outline(text) ?? {}), (used) => (located(used) === old ? path : undefined));
    editor.change(changes, ["name", key], { files: { ...others, ...spared, [path]: key } });
  }
}
