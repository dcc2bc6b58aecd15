// One section: new puzzles, puzzles by their IDs, or a setter's own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, setting, useEditor } from "../editor.ts";
import { offers } from "../engine/quick.ts";
import type { Aside, Change, Edit } from "../types.ts";
import { t } from "../words.ts";
import { asideOf, restoring, typedIn, withAside } from "./aside.ts";
import { Decor } from "./decor.tsx";
import { AGES } from "./exhibits.tsx";
import { Chip, Fold, type Option, SelectField, TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";
import { MATERIAL } from "./material.tsx";
import { LISTS, levelLabel, picksAt } from "./picks.ts";
import { Recipe } from "./recipe.tsx";
import { TableList } from "./table-list.tsx";
import { Days, Weekdays } from "./weekdays.tsx";

export const FRESH_COUNT = 10;

/** Each with the keys that only it has. */
const SOURCES = {
  new: { label: t("new_puzzles"), keys: ["count", "until", ...LISTS, "prefill", "weekday", "effort", ...MATERIAL] },
  ids: { label: t("by_their_ids"), keys: ["ids"] },
  own: { label: t("my_own"), keys: ["file", "puzzle", "by", "kind", "level"] },
};
const ORDERS: Option[] = [
  ["", t("as_they_come")],
  ["level", t("from_easy_to_hard")],
  ["ramp", t("by_effort_alone")],
];
type Source = keyof typeof SOURCES;

export function sourceOf(editor: Editor, path: Path): Source {
  if (editor.has([...path, "file"]) || editor.tables([...path, "puzzle"]).length > 0) {
    return "own";
  }
  return editor.has([...path, "ids"]) ? "ids" : "new";
}

/** Dates run on from the book's start, or from an earlier section's. */
function isDated(editor: Editor, path: Path): boolean {
  const upToHere = editor.tables(["section"]).slice(0, Number(path[1]) + 1);
  return [[], ...upToHere].some((table) => editor.has([...table, "start"]));
}

/** A dated puzzle belongs to its day, so a section's order waits for as long as it has dates. */
export function reordering(editor: Editor): Edit {
  const changes: Change[] = [];
  const aside = editor.tables(["section"]).map((section): Aside => {
    const { undated = {}, ...rest } = asideOf(editor, section);
    const order = { ...undated, ...typedIn(editor, section, ["order"]) };
    const waits = isDated(editor, section) && "order" in order;
    changes.push(
      ...(waits ? editor.removing(section, ["order"]) : "order" in undated ? restoring(section, order) : []),
    );
    return waits ? { ...rest, undated: order } : rest;
  });
  return changes.length > 0 ? { changes, aside } : { changes };
}

export function sectionSummary(editor: Editor, path: Path): string {
  const source = sourceOf(editor, path);
  if (source !== "new") {
    return [SOURCES[source].label, editor.text([...path, "file"])].filter(Boolean).join(" · ");
  }
  const { kinds } = editor.catalogue;
  const { kind, level } = picksAt(editor, path);
  const labels = kind.map((name) => kinds.find((known) => known.name === name)?.label);
  const until = editor.text([...path, "until"]);
  const length = editor.text([...path, "count"]) || (until && t("until_day", { day: until }));
  const mix = editor.has([...path, "weekday"])
    ? t("day_by_day")
    : level.map((name) => levelLabel(editor, name)).join(", ");
  return [length, labels.join(", ") || kinds[0]?.label, mix].filter(Boolean).join(" · ");
}

function useLevels(none: string): Option[] {
  const editor = useEditor();
  const [levels] = useState(
    () => offers(editor.edition, { kind: [], size: [], style: [], level: [], prefill: false }).level,
  );
  return [["", none], ...levels.map((level): Option => [level, levelLabel(editor, level)])];
}

function OwnPuzzle({ path }: { path: Path }): JSX.Element {
  return (
    <>
      <TextField
        path={[...path, "grid"]}
        label={t("the_puzzle_as_text")}
        as="code"
        rivals={["file"]}
        help={t("the_puzzle_as_text_help")}
      />
      <FileField path={[...path, "file"]} label={t("or_a_file_of_puzzles")} rivals={["grid"]} />
      <TextField path={[...path, "title"]} label={t("puzzles_title")} />
      <div class="pair">
        <TextField path={[...path, "by"]} label={t("its_setter")} />
        <SelectField path={[...path, "level"]} label={t("its_level")} options={useLevels(t("as_the_section"))} />
      </div>
    </>
  );
}

function OwnPuzzles({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TableList
        path={[...path, "puzzle"]}
        noun={t("puzzle")}
        adding={t("add_a_puzzle")}
        fresh={{ grid: "" }}
        isDrafted
        summary={(puzzle) => editor.text([...puzzle, "file"])}
        Fields={OwnPuzzle}
      />
      <FileField path={[...path, "file"]} label={t("further_puzzles")} help={t("further_puzzles_help")} />
      <SelectField
        path={[...path, "kind"]}
        label={t("their_kind")}
        options={[
          ["", t("as_they_are_written")],
          ...editor.catalogue.kinds.map((kind): Option => [kind.name, kind.label]),
        ]}
        help={t("their_kind_help")}
      />
      <div class="pair">
        <TextField path={[...path, "by"]} label={t("setter_of_them_all")} />
        <SelectField path={[...path, "level"]} label={t("printed_level")} options={useLevels(t("as_graded"))} />
      </div>
    </>
  );
}

function NewPuzzles({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const dated = isDated(editor, path);
  return (
    <>
      <div class="pair">
        <TextField path={[...path, "count"]} label={t("how_many")} as="number" rivals={["until"]} />
        {(dated || editor.has([...path, "until"])) && (
          <TextField path={[...path, "until"]} label={t("or_up_to")} as="date" rivals={["count"]} />
        )}
      </div>
      <Recipe path={path} isDated={dated} />
      {(dated || editor.has([...path, "days"])) && <Days section={path} />}
      {(dated || editor.has([...path, "weekday"])) && <Weekdays section={path} />}
    </>
  );
}

export function Section({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const source = sourceOf(editor, path);
  const key = (name: string): Path => [...path, name];
  const first: Record<Source, Change> = {
    new: setting(key("count"), FRESH_COUNT),
    ids: setting(key("ids"), []),
    own: { do: "add", path, key: "puzzle", value: { grid: "" } },
  };
  const choose = (chosen: Source): void => {
    const { [chosen]: kept, ...rest } = asideOf(editor, path);
    const aside = withAside(editor, path, { ...rest, [source]: typedIn(editor, path, SOURCES[source].keys) });
    const others = Object.values(SOURCES).flatMap(({ keys }) => keys);
    const filling = kept ? restoring(path, kept) : [first[chosen]];
    editor.change([...editor.removing(path, [...new Set(others)]), ...filling], undefined, aside);
  };
  return (
    <>
      <fieldset class="chips" aria-label={t("source_of_puzzles")}>
        {(Object.keys(SOURCES) as Source[]).map((name) => (
          <Chip key={name} name={fieldId(key("source"))} isOn={name === source} onChoose={() => choose(name)}>
            {SOURCES[name].label}
          </Chip>
        ))}
      </fieldset>
      {source === "new" && <NewPuzzles path={path} />}
      {source === "ids" && <ListField path={key("ids")} label={t("ids")} help={t("ids_help")} as="lines" />}
      {source === "own" && <OwnPuzzles path={path} />}
      <Fold
        title={t("heading_order_and_layout")}
        paths={["title", "text", "per_page", "start", "order", "effort", "ages"].map(key)}
      >
        <TextField path={key("title")} label={t("sections_title")} />
        <TextField path={key("text")} label={t("opening_page_text")} as="passage" help={t("markdown")} />
        <div class="pair">
          <TextField path={key("per_page")} label={t("puzzles_to_a_page")} as="number" placeholder={t("as_fit")} />
          <TextField path={key("start")} label={t("its_own_first_day")} as="date" follow={reordering} />
        </div>
        {(editor.has(key("order")) || !isDated(editor, path)) && (
          <SelectField path={key("order")} label={t("order")} options={ORDERS} />
        )}
        {source === "new" && (
          <SelectField path={key("ages")} label={t("ages")} options={[["", t("ages_of_the_book")], ...AGES]} />
        )}
        {source === "new" && <ListField path={key("effort")} label={t("effort")} as="range" help={t("effort_help")} />}
      </Fold>
      <Fold title={t("own_decor")} paths={[key("decor")]} isLazy>
        <Decor table={key("decor")} />
      </Fold>
    </>
  );
}
