import type { JSX } from "preact";
import { Icon, IconButton } from "../../common/icon.tsx";
import { useEditor } from "../editor.ts";
import { FileButton } from "../picker.tsx";
import { t } from "../words/index.ts";

export function FilesPanel(): JSX.Element {
  const editor = useEditor();
  const { files } = editor.project.work;
  const remove = (path: string): void =>
    editor.change([], undefined, {
      files: Object.fromEntries(Object.entries(files).filter(([other]) => other !== path)),
    });
  return (
    <>
      <FileButton class="drop-zone" multiple onFiles={(chosen) => editor.addFiles(chosen)}>
        <Icon name="add" />
        {t("Drop files here, or choose them")}
      </FileButton>
      <p class="quiet">
        {t(
          "Pictures, fonts, puzzle files, manifests and templates stay with the book. Puzzles join the book at once; choose any other file at the field where it is to be used. A file of the same name replaces the old one.",
        )}
      </p>
      {editor.printer.state.missing.map((path) => (
        <p key={path} class="notice bad">
          {t("The book names {path}, which is not here.", { path })}
        </p>
      ))}
      <ul class="file-list">
        {Object.keys(files).map((path) => (
          <li key={path} class="file">
            <span>{path}</span>
            <IconButton icon="remove" label={t("Remove {name}", { name: path })} onClick={() => remove(path)} />
          </li>
        ))}
      </ul>
    </>
  );
}
