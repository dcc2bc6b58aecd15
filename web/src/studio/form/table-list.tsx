// Sections, pages and a setter's puzzles: cards that can be added, moved and removed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { Icon, IconButton } from "../../common/icon.tsx";
import { CurrentEditor, fieldId, startsWith, useEditor } from "../editor.ts";
import type { Project } from "../keeping/project.ts";
import { isPrompt } from "../prompts.ts";
import type { Change, NewValue } from "../types.ts";
import { t } from "../words.ts";
import { Remarks } from "./fields.tsx";

interface Props {
  path: Path;
  /** "Section", and "Add a section". */
  noun: string;
  adding: string;
  fresh: NewValue;
  /** Whether a fresh one would be a mistake. It then joins the book only with its first change. */
  isDrafted?: boolean;
  /** A few words on a card that is shut. */
  summary: (path: Path) => string;
  Fields: (props: { path: Path }) => JSX.Element;
}

/** For each open book and each of its lists. It outlasts a visit to another tab. */
const openCards = new WeakMap<Project, Map<string, number | undefined>>();

function useOpenCard(path: Path): [number | undefined, (at: number | undefined) => void] {
  const { project } = useEditor();
  const cards = openCards.get(project) ?? new Map<string, number | undefined>();
  const list = fieldId(path);
  const [open, setOpen] = useState(cards.has(list) ? cards.get(list) : 0);
  openCards.set(project, cards.set(list, open));
  return [open, setOpen];
}

/** One card is open at a time, which keeps a long book short and quick. */
export function TableList({ path, noun, adding, fresh, isDrafted, summary, Fields }: Props): JSX.Element {
  const editor = useEditor();
  const tables = editor.tables(path);
  const [open, setOpen] = useOpenCard(path);
  const list = { path: path.slice(0, -1), key: String(path.at(-1)) };
  const addition: Change[] = [{ do: "add", ...list, value: fresh }];
  const [draft, setDraft] = useState<number>();
  const move = (at: number, to: number): void => {
    editor.change([{ do: "swap", ...list, at, with: to }]);
    setOpen(open === at ? to : open === to ? at : open);
  };
  const remove = (at: number): void => {
    editor.change(at < tables.length ? [{ do: "remove", ...list, at }] : []);
    setDraft(undefined);
    setOpen(open === undefined || open === at ? undefined : open - Number(open > at));
    document.getElementById(fieldId(path))?.focus();
  };
  const add = (): void => {
    isDrafted ? setDraft(tables.length) : editor.change(addition);
    setOpen(tables.length);
  };
  const card = (table: Path, at: number): JSX.Element => {
    const name = `${noun} ${at + 1}`;
    const own = at < tables.length ? editor : editor.after(addition);
    const isFaulty = editor.findings.some(
      (finding) => startsWith(finding.path ?? [], table) && !isPrompt(editor, finding),
    );
    return (
      <div key={at} class={isFaulty ? "table-card faulty" : "table-card"}>
        <div class="top">
          <button
            type="button"
            id={fieldId(table)}
            class="plain"
            aria-expanded={open === at}
            onClick={() => setOpen(open === at ? undefined : at)}
          >
            <Icon name={open === at ? "down" : "right"} />
            <span>
              <strong>{own.text([...table, "title"]) || name}</strong>
              <span class="quiet">{isFaulty ? t("card_has_mistake") : summary(table)}</span>
            </span>
          </button>
          {tables.length > 1 && at < tables.length && (
            <>
              <IconButton
                icon="earlier"
                label={t("move_up", { name })}
                disabled={at === 0}
                onClick={() => move(at, at - 1)}
              />
              <IconButton
                icon="later"
                label={t("move_down", { name })}
                disabled={at === tables.length - 1}
                onClick={() => move(at, at + 1)}
              />
            </>
          )}
          <IconButton icon="remove" label={t("remove_named", { name })} onClick={() => remove(at)} />
        </div>
        {open === at && (
          <div class="stack">
            <Remarks path={table} isExact />
            <CurrentEditor.Provider value={own}>
              <Fields path={table} />
            </CurrentEditor.Provider>
          </div>
        )}
      </div>
    );
  };
  return (
    <div class="table-list" id={fieldId(path)} tabIndex={-1}>
      <Remarks path={path} isExact />
      {[...tables, ...(draft === tables.length ? [[...path, draft]] : [])].map(card)}
      <button type="button" onClick={add}>
        <Icon name="add" />
        {adding}
      </button>
    </div>
  );
}
