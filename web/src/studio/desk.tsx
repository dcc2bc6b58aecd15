// An open book: the form beside the preview, or on a phone one or the other.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { historyKey, takeFocus, useListener, useTitle } from "../common/browser.ts";
import { capitalised, type Finding, sentence } from "../common/findings.ts";
import { Brand, IconButton } from "../common/icon.tsx";
import { News, Unsaved } from "./banners.tsx";
import { Dialog } from "./dialog.tsx";
import { Downloads } from "./downloads.tsx";
import { CurrentEditor, Editor } from "./editor.ts";
import { Printer } from "./engine/printer.ts";
import { type Engine, outline } from "./engine/quick.ts";
import { addFiles } from "./files/actions.ts";
import { located, namings } from "./files/names.ts";
import { hasEnding, OTHER_PICTURES, PICTURES } from "./files/pictures.ts";
import { addPictures } from "./form/choosing.ts";
import { pictureKey } from "./form/material.tsx";
import { focusOn, Panels, type Tab, tabOf } from "./form/panels.tsx";
import type { Project } from "./keeping/project.ts";
import { DropZone } from "./picker.tsx";
import { Preview } from "./preview.tsx";
import { Refusals } from "./said.tsx";
import { useSaver } from "./saving.ts";
import { Status } from "./status.tsx";
import { useStore } from "./store.ts";
import type { Work } from "./types.ts";
import { t } from "./words.ts";

export function Desk({ project, engine }: { project: Project; engine: Engine }): JSX.Element {
  const printer = useMemo(() => new Printer(engine.module, (key) => project.contents(key)), [engine, project]);
  const { history, trouble, isCopied } = useStore(project);
  const printing = useStore(printer);
  const work = history.present;
  const spec = useMemo(() => outline(work.text), [work.text]);
  const [tab, setTab] = useState<Tab>(spec ? "Puzzles" : "TOML");
  const [side, setSide] = useState<"form" | "preview">(project.isFinished ? "preview" : "form");
  const [told, setTold] = useState<Finding[]>([]);
  const [sought, setSought] = useState<{ finding: Finding }>();
  const [news, setNews] = useState<{ lines: string[]; work: Work }>();

  const { mistakes, preflight, coverFindings } = printing;
  const editor = useMemo(() => {
    const findings = [...mistakes, ...preflight, ...coverFindings];
    return new Editor(project, printer, engine.catalogue, spec ?? {}, findings, {
      tell: setTold,
      inform: (lines) => {
        const { work } = project;
        lines.length > 0 && setNews((old) => ({ lines: [...(old?.work === work ? old.lines : []), ...lines], work }));
      },
      show: (path) => setSought({ finding: { message: "", path } }),
    });
  }, [project, printer, engine, work, spec, mistakes, preflight, coverFindings]);
  const title = editor.text(["title"]) || t("untitled");
  const saver = useSaver(editor, printing.isStopped);
  const [notes, setNotes] = useState(() => project.notes.splice(0));

  useTitle(`${title} · thermobook`);
  useLayoutEffect(() => void printer.show(work), [printer, work]);
  useEffect(() => () => printer.stop(), [printer]);
  useEffect(() => {
    if (sought) {
      focusOn(sought.finding).then((hasField) => {
        if (!hasField && sought.finding.line) {
          setTab("TOML");
          setSought({ ...sought });
        }
      });
    }
  }, [sought]);
  useListener("keydown", (event) => {
    const wanted = historyKey(event);
    if (wanted) {
      event.preventDefault();
      project[wanted]();
    }
  });

  const seek = (finding: Finding): void => {
    setSide("form");
    setTab((spec && tab !== "TOML" && tabOf(finding)) || "TOML");
    setSought({ finding });
  };
  const takeFiles = async (files: File[]): Promise<void> => {
    const arePictures = files.every(({ name }) => hasEnding(name, [...PICTURES, ...OTHER_PICTURES]));
    const wanted = tab === "Puzzles" && printing.missing.length === 0 && arePictures;
    const path = wanted ? pictureKey(editor) : undefined;
    if (path) {
      setSide("form");
      return addPictures(editor, path, files);
    }
    const names = await addFiles(editor, files);
    const sections = namings({ section: outline(project.work.text)?.section });
    const section = sections.find((one) => one.names.some((name) => names.includes(located(name))))?.path;
    setSide("form");
    setTab(section ? "Puzzles" : "Files");
    setSought(section && { finding: { message: "", path: section } });
  };

  return (
    <CurrentEditor.Provider value={editor}>
      <DropZone class={`desk shows-${side}`} onFiles={takeFiles}>
        <header>
          <a href="./#" aria-label={t("all_books")}>
            <Brand />
          </a>
          <h1 tabIndex={-1} ref={takeFocus}>
            {title}
          </h1>
          <IconButton
            icon="undo"
            label={t("undo")}
            disabled={history.past.length === 0}
            onClick={() => project.undo()}
          />
          <IconButton
            icon="redo"
            label={t("redo")}
            disabled={history.future.length === 0}
            onClick={() => project.redo()}
          />
          <Downloads saver={saver} view={printing.view} />
        </header>
        <main>
          <div class="banners">
            {trouble && <Unsaved trouble={trouble} />}
            <News lines={news?.work === work ? news.lines : []} onClose={() => setNews(undefined)} />
          </div>
          <div class="sides">
            <button type="button" aria-pressed={side === "form"} onClick={() => setSide("form")}>
              {t("edit")}
            </button>
            <button type="button" aria-pressed={side === "preview"} onClick={() => setSide("preview")}>
              {t("preview")}
            </button>
          </div>
          <Panels tab={tab} onTab={setTab} isReadable={spec !== null} />
          <Preview printing={printing} wantsCover={tab === "Cover"} />
          <Status
            printing={printing}
            onSeek={seek}
            onCopy={isCopied ? undefined : (event) => saver.save(event, "zip", ".zip")}
          />
        </main>
        {notes.length > 0 && (
          <Dialog title={t("the_next_volume")} onClose={() => setNotes([])}>
            {notes.map((note) => (
              <p key={note} class="notice">
                {sentence(capitalised(note))}
              </p>
            ))}
          </Dialog>
        )}
        {told.length > 0 && (
          <Dialog title={t("not_yet")} onClose={() => setTold([])}>
            <Refusals findings={told} />
          </Dialog>
        )}
      </DropZone>
    </CurrentEditor.Provider>
  );
}
