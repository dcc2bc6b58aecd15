import type { JSX } from "preact";
import { Icon, IconButton } from "../../common/icon.tsx";
import { useEditor } from "../editor.ts";
import { addFiles, removeFile } from "../files/actions.ts";
import { ownerOf } from "../files/volumes.ts";
import { baseName } from "../keeping/bundle.ts";
import { FileButton } from "../picker.tsx";
import { t } from "../words/index.ts";

export function FilesPanel(): JSX.Element {
  const editor = useEditor();
  const paths = Object.keys(editor.project.work.files);
  const ownOf = (volume?: string): string[] => paths.filter((path) => ownerOf(editor.spec, path) === volume);
  return (
    <>
      <FileButton class="drop-zone" multiple onFiles={(chosen) => addFiles(editor, chosen)}>
        <Icon name="add" />
        {t("Drop files here, or choose them")}
      </FileButton>
      <p class="quiet">
        {t(
          "Files stay with the book. Puzzles and words join it at once, and a corrected copy takes the place of the old one. Choose any other file at the field where it is to be used; it replaces one of the same name.",
        )}
      </p>
      {editor.printer.state.missing.map((path) => (
        <p key={path} class="notice bad">
          {t("The book names {path}, which is not here.", { path })}
        </p>
      ))}
      <ul class="file-list">
        {ownOf().map((path) => (
          <li key={path} class="file">
            <span>
              {path}
              {ownOf(path).length > 0 && (
                <small class="quiet">
                  {t("With its own {names}", { names: ownOf(path).map(baseName).join(", ") })}
                </small>
              )}
            </span>
            <IconButton
              icon="remove"
              label={t("Remove {name}", { name: path })}
              onClick={() => removeFile(editor, path)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
