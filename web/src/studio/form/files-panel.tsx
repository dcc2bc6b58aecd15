import type { JSX } from "preact";
import { Icon, IconButton } from "../../common/icon.tsx";
import { useEditor } from "../editor.ts";
import { addFiles, removeFile } from "../files/actions.ts";
import { ownerOf } from "../files/volumes.ts";
import { baseName } from "../keeping/bundle.ts";
import { FileButton } from "../picker.tsx";
import { t } from "../words.ts";

export function FilesPanel(): JSX.Element {
  const editor = useEditor();
  const paths = Object.keys(editor.project.work.files);
  const ownOf = (volume?: string): string[] => paths.filter((path) => ownerOf(editor.spec, path) === volume);
  return (
    <>
      <FileButton class="drop-zone" multiple onFiles={(chosen) => addFiles(editor, chosen)}>
        <Icon name="add" />
        {t("drop_files")}
      </FileButton>
      <p class="quiet">{t("files_help")}</p>
      {editor.printer.state.missing.map((path) => (
        <p key={path} class="notice bad">
          {t("file_missing", { path })}
        </p>
      ))}
      <ul class="file-list">
        {ownOf().map((path) => (
          <li key={path} class="file">
            <span>
              {path}
              {ownOf(path).length > 0 && (
                <small class="quiet">{t("with_own_files", { names: ownOf(path).map(baseName).join(", ") })}</small>
              )}
            </span>
            <IconButton
              icon="remove"
              label={t("remove_named", { name: path })}
              onClick={() => removeFile(editor, path)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
