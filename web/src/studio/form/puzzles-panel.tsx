import type { JSX } from "preact";
import { freshSeed } from "../defaults.ts";
import { setting, useEditor } from "../editor.ts";
import { t } from "../words/index.ts";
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
      <TextField path={["title"]} label={t("Title")} placeholder={t("Puzzles")} />
      <TextField
        path={["start"]}
        label={t("First day")}
        as="date"
        follow={reordering}
        help={t("If the puzzles are to have dates, or differ by weekday.")}
      />
      <TableList
        path={["section"]}
        noun={t("Section")}
        adding={t("Add a section")}
        fresh={{ count: FRESH_COUNT }}
        summary={(path) => sectionSummary(editor, path)}
        Fields={Section}
      />
      {hasNew && (
        <div class="field">
          <TextField
            path={["seed"]}
            label={t("Seed")}
            placeholder="daily"
            help={t("The same seed always gives the same puzzles.")}
          />
          <button type="button" onClick={deal}>
            {t("Deal other puzzles")}
          </button>
        </div>
      )}
      {hasNew && <NextVolume />}
      <Series />
    </>
  );
}
