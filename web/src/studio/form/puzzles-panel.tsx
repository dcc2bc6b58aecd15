import type { JSX } from "preact";
import { freshSeed } from "../defaults.ts";
import { setting, useEditor } from "../editor.ts";
import { t } from "../words.ts";
import { TextField } from "./fields.tsx";
import { FRESH_COUNT, reordering, Section, sectionSummary, sourceOf } from "./section.tsx";
import { NextVolume, Series } from "./series.tsx";
import { TableList } from "./table-list.tsx";

export function PuzzlesPanel(): JSX.Element {
  const editor = useEditor();
  const hasNew = editor.tables(["section"]).some((path) => sourceOf(editor, path) === "new");
  const deal = (): void => editor.change([setting(["seed"], freshSeed()), ...editor.removing([], ["redraw"])]);
  return (
    <>
      <TextField path={["title"]} label={t("title")} placeholder={t("puzzles")} />
      <TextField path={["start"]} label={t("first_day")} as="date" follow={reordering} help={t("first_day_help")} />
      <TableList
        path={["section"]}
        noun={t("section")}
        adding={t("add_a_section")}
        fresh={{ count: FRESH_COUNT }}
        summary={(path) => sectionSummary(editor, path)}
        Fields={Section}
      />
      {hasNew && (
        <div class="field">
          <TextField path={["seed"]} label={t("seed")} placeholder="daily" help={t("seed_help")} />
          <button type="button" onClick={deal}>
            {t("deal_other_puzzles")}
          </button>
        </div>
      )}
      {hasNew && <NextVolume />}
      <Series />
    </>
  );
}
