// One section: new puzzles, puzzles by their IDs, or a setter's own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, setting, useEditor } from "../editor.ts";
import { offers } from "../engine/quick.ts";
import type { Aside, Change, Edit } from "../types.ts";
import { t } from "../words/index.ts";
import { asideOf, restoring, typedIn, withAside } from "./aside.ts";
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
  new: { label: t("New puzzles"), keys: ["count", "until", ...LISTS, "prefill", "weekday", "effort", ...MATERIAL] },
  ids: { label: t("By their IDs"), keys: ["ids"] },
  own: { label: t("My own"), keys: ["file", "puzzle", "by", "kind", "level"] },
};
const ORDERS: Option[] = [
  ["", t("As they come")],
  ["level", t("From easy to hard")],
  ["ramp", t("By effort alone")],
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
  const length = editor.text([...path, "count"]) || (until && t("Until {day}", { day: until }));
  const mix = editor.has([...path, "weekday"])
    ? t("Day by day")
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
        label={t("The puzzle as text")}
        as="code"
        rivals={["file"]}
        help={t("A line of 81 digits, a grid, or a link from f-puzzles or SudokuPad.")}
      />
      <FileField path={[...path, "file"]} label={t("Or a file of puzzles")} rivals={["grid"]} />
      <TextField path={[...path, "title"]} label={t("Puzzle’s title")} />
      <div class="pair">
        <TextField path={[...path, "by"]} label={t("Its setter")} />
        <SelectField path={[...path, "level"]} label={t("Its level")} options={useLevels(t("As the section"))} />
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
        noun={t("Puzzle")}
        adding={t("Add a puzzle")}
        fresh={{ grid: "" }}
        isDrafted
        summary={(puzzle) => editor.text([...puzzle, "file"])}
        Fields={OwnPuzzle}
      />
      <FileField
        path={[...path, "file"]}
        label={t("A file of further puzzles")}
        help={t("Each is proved to have one solution.")}
      />
      <SelectField
        path={[...path, "kind"]}
        label={t("Their kind")}
        options={[
          ["", t("As they are written")],
          ...editor.catalogue.kinds.map((kind): Option => [kind.name, kind.label]),
        ]}
        help={t("Name it if a puzzle comes with its rules in words, and they are the usual ones.")}
      />
      <div class="pair">
        <TextField path={[...path, "by"]} label={t("Setter of them all")} />
        <SelectField path={[...path, "level"]} label={t("Printed level")} options={useLevels(t("As graded"))} />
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
        <TextField path={[...path, "count"]} label={t("How many")} as="number" rivals={["until"]} />
        {(dated || editor.has([...path, "until"])) && (
          <TextField path={[...path, "until"]} label={t("Or up to")} as="date" rivals={["count"]} />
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
      <fieldset class="chips" aria-label={t("Where its puzzles come from")}>
        {(Object.keys(SOURCES) as Source[]).map((name) => (
          <Chip key={name} name={fieldId(key("source"))} isOn={name === source} onChoose={() => choose(name)}>
            {SOURCES[name].label}
          </Chip>
        ))}
      </fieldset>
      {source === "new" && <NewPuzzles path={path} />}
      {source === "ids" && (
        <ListField path={key("ids")} label={t("IDs")} help={t("One to a line, as they are printed.")} as="lines" />
      )}
      {source === "own" && <OwnPuzzles path={path} />}
      <Fold
        title={t("Heading, order and layout")}
        paths={["title", "text", "per_page", "start", "order", "effort"].map(key)}
      >
        <TextField path={key("title")} label={t("Section’s title")} />
        <TextField path={key("text")} label={t("Words on its opening page")} as="passage" help={t("Markdown.")} />
        <div class="pair">
          <TextField path={key("per_page")} label={t("Puzzles to a page")} as="number" placeholder={t("As fit")} />
          <TextField path={key("start")} label={t("Its own first day")} as="date" follow={reordering} />
        </div>
        {(editor.has(key("order")) || !isDated(editor, path)) && (
          <SelectField path={key("order")} label={t("Order")} options={ORDERS} />
        )}
        {source === "new" && (
          <ListField
            path={key("effort")}
            label={t("Effort")}
            as="range"
            help={t("For puzzles of equal work, the least and the most: 4 to 6.")}
          />
        )}
      </Fold>
    </>
  );
}
