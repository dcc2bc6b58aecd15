// The form's tabs, and the way from a finding to its field.

import type { JSX } from "preact";
import type { Finding } from "../../common/findings.ts";
import { fieldId, useEditor } from "../editor.ts";
import { isPrompt } from "../prompts.ts";
import { t } from "../words.ts";
import { CoverPanel } from "./cover-panel.tsx";
import { DecorPanel } from "./decor-panel.tsx";
import { FilesPanel } from "./files-panel.tsx";
import { LookPanel } from "./look-panel.tsx";
import { PuzzlesPanel } from "./puzzles-panel.tsx";
import { selectLine, TextPanel } from "./text-panel.tsx";
import { WordsPanel } from "./words-panel.tsx";

/** Each with the keys at the top of a spec that it has fields for. */
const PANELS = {
  Puzzles: {
    label: t("puzzles"),
    Panel: PuzzlesPanel,
    keys: "title section start seed seed_by_volume avoid edition redraw first_number",
  },
  Look: {
    label: t("look"),
    Panel: LookPanel,
    keys: "template paper theme language audience ages lessons hints worksheet one_sided outline show_ids answers play_url font heading_font digit_font",
  },
  Decor: { label: t("decor"), Panel: DecorPanel, keys: "decor ink bleed" },
  Words: {
    label: t("words"),
    Panel: WordsPanel,
    keys: "subtitle author introduction dedication page publisher logo series volume isbn year copyright labels",
  },
  Cover: { label: t("cover"), Panel: CoverPanel, keys: "cover" },
  Files: { label: t("files"), Panel: FilesPanel, keys: "" },
  TOML: { label: t("toml"), Panel: TextPanel, keys: "" },
};
export type Tab = keyof typeof PANELS;
const TABS = Object.keys(PANELS) as Tab[];

export function tabOf({ path }: Finding): Tab | undefined {
  return TABS.find((tab) => PANELS[tab].keys.split(" ").includes(String(path?.[0])));
}

/** Opens the cards on the way, and says whether the finding has a field in the tab that is shown. */
export async function focusOn({ path = [], line, file }: Finding): Promise<boolean> {
  if (selectLine(line && !file ? line : 1)) {
    return true;
  }
  let field: HTMLElement | null = null;
  for (let length = 1; length <= path.length; length += 1) {
    const inner = document.getElementById(fieldId(path.slice(0, length)));
    // Only a weekday's fields have no names of their own.
    field = inner ?? (path.includes("weekday") ? field : null);
    if (inner?.ariaExpanded === "false") {
      inner.click();
      await new Promise(requestAnimationFrame);
    }
  }
  field?.focus();
  field?.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? "start" : "center" });
  return field !== null;
}

interface Props {
  tab: Tab;
  onTab: (tab: Tab) => void;
  /** Whether the text is TOML, without which there is no form. */
  isReadable: boolean;
}

export function Panels({ tab, onTab, isReadable }: Props): JSX.Element {
  const editor = useEditor();
  const findings = editor.findings.filter((finding) => !isPrompt(editor, finding));
  const { Panel } = PANELS[tab];
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && TABS.at((TABS.indexOf(tab) + step) % TABS.length);
    if (next) {
      onTab(next);
      document.getElementById(`tab-${next}`)?.focus();
    }
  };
  return (
    <section class="form" aria-label={t("settings")}>
      <div role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls="panel"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onTab(name)}
          >
            {PANELS[name].label}
            {findings.some((finding) => tabOf(finding) === name) && (
              <span class="dot" role="img" aria-label={t("tab_has_mistake")} />
            )}
          </button>
        ))}
      </div>
      <div
        key={tab}
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        class={tab === "TOML" ? "text" : "stack"}
      >
        {isReadable || tab === "TOML" || tab === "Files" ? <Panel /> : <p class="notice">{t("form_cannot_read")}</p>}
      </div>
    </section>
  );
}
