// The engine captions a picture by the name of its file, so a new caption renames that.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEditor } from "../editor.ts";
import { renameFile } from "../files/actions.ts";
import { baseName } from "../keeping/bundle.ts";
import { t } from "../words.ts";

const UNFIT = /^\s*$|[:/\\]/;

export function Caption({ file }: { file: string }): JSX.Element {
  const editor = useEditor();
  const [typed, setTyped] = useState<string>();
  const [, stem = "", ending = ""] = /^(.*?)(\.[^.]*)?$/.exec(baseName(file)) ?? [];
  const isUnfit = typed !== undefined && UNFIT.test(typed);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    setTyped(value);
    if (!UNFIT.test(value)) {
      renameFile(editor, file, value.trim().normalize() + ending);
    }
  };
  return (
    <label class="field caption">
      {t("caption")}
      <input
        type="text"
        aria-label={t("caption_of_name", { name: file })}
        aria-invalid={isUnfit}
        value={typed ?? stem.replaceAll("_", " ")}
        onInput={onInput}
        onBlur={() => isUnfit || setTyped(undefined)}
      />
      {isUnfit && <span class="notice bad">{t("caption_unfit", { signs: ": / \\" })}</span>}
    </label>
  );
}
