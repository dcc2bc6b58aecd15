// What stands above the form and the preview.

import type { JSX } from "preact";
import { IconButton } from "../common/icon.tsx";
import { useEditor } from "./editor.ts";
import { t } from "./words.ts";

const TROUBLES = {
  full: t("unsaved_full"),
  forbidden: t("unsaved_forbidden"),
  newer: t("unsaved_newer"),
  gone: t("unsaved_gone"),
};

export function Unsaved({ trouble }: { trouble: keyof typeof TROUBLES }): JSX.Element {
  const { project } = useEditor();
  return (
    <p class="notice bad" role="alert">
      {TROUBLES[trouble]} {t("unsaved_hint")}{" "}
      {trouble === "gone" && (
        <button type="button" onClick={() => project.saveAgain()}>
          {t("keep_after_all")}
        </button>
      )}
    </p>
  );
}

/** What the last change did. It goes with the next. */
export function News({ lines, onClose }: { lines: string[]; onClose: () => void }): JSX.Element {
  return (
    <div aria-live="polite">
      {lines.length > 0 && (
        <div class="notice news">
          <p>{lines.join(" ")}</p>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
      )}
    </div>
  );
}
