// What stands above the form and the preview.

import type { JSX } from "preact";
import { IconButton } from "../common/icon.tsx";
import { useEditor } from "./editor.ts";
import { t } from "./words/index.ts";

const TROUBLES = {
  full: t("Your work is not being saved: this browser’s storage is full."),
  forbidden: t("Your work is not being saved: this browser does not allow it."),
  newer: t("Your work is not being saved: a newer thermobook has saved this book."),
  gone: t("This book has been deleted or replaced in another tab, so your work here is not being saved."),
};

export function Unsaved({ trouble }: { trouble: keyof typeof TROUBLES }): JSX.Element {
  const { project } = useEditor();
  return (
    <p class="notice bad" role="alert">
      {TROUBLES[trouble]} {t("Save a copy before you close this tab.")}{" "}
      {trouble === "gone" && (
        <button type="button" onClick={() => project.saveAgain()}>
          {t("Keep this book after all")}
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
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </div>
      )}
    </div>
  );
}
