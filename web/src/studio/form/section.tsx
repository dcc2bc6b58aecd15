// One section: new puzzles, puzzles by their IDs, or a setter's own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, type Path } from "../../common/findings.ts";
import { type Editor, fieldId, isTable, listOf, numberIfWhole, setting, useEditor } from "../editor.ts";
import { offers } from "../engine/quick.ts";
import type { Change, NewValue, Table, Value } from "../types.ts";
import { Check, Chip, Fold, type Option, SelectField, TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";
import { MATERIAL, Material } from "./material.tsx";
import { LISTS, picksAt } from "./picks.ts";
import { Recipe } from "./recipe.tsx";
import { TableList } from "./table-list.tsx";
import { Weekdays } from "./weekdays.tsx";

export const FRESH_COUNT = 10;

/** Each with the keys that only it has. */
const SOURCES = {
  new: { label: "New puzzles", keys: ["count", "until", ...LISTS, "prefill", "weekday", "effort", ...MATERIAL] },
  ids: { label: "By their IDs", keys: ["ids"] },
  own: { label: "My own", keys: ["file", "puzzle", "by", "kind", "level"] },
};
type Source = keyof typeof SOURCES;

function sourceOf(editor: Editor, path: Path): Source {
  if (editor.has([...path, "file"]) || editor.tables([...path, "puzzle"]).length > 0) {
    return "own";
  }
  return editor.has([...path, "ids"]) ? "ids" : "new";
}

/** The form reads numbers as text. */
const NUMBERS = ["count", "size", "effort"];

function asWritten(key: string, value: Value): NewValue {
  if (isTable(value)) {
    return Object.fromEntries(Object.entries(value).map(([inner, item = ""]) => [inner, asWritten(inner, item)]));
  }
  if (Array.isArray(value)) {
    return value.map((item) => asWritten(key, item));
  }
  return typeof value === "string" && NUMBERS.includes(key) ? numberIfWhole(value) : value;
}

/** The changes that would give a section these keys again. */
function restoring(path: Path, keys: Table): Change[] {
  return Object.entries(keys).flatMap(([key, value]): Change[] => {
    if (key === "puzzle") {
      return listOf(value).map((table) => ({ do: "add", path, key, value: asWritten(key, table) }));
    }
    return value === undefined ? [] : [setting([...path, key], asWritten(key, value))];
  });
}

/** Dates run on from the book's start, or from an earlier section's. */
function isDated(editor: Editor, path: Path): boolean {
  const upToHere = editor.tables(["section"]).slice(0, Number(path[1]) + 1);
  return [[], ...upToHere].some((table) => editor.has([...table, "start"]));
}

export function sectionSummary(editor: Editor, path: Path): string {
  const source = sourceOf(editor, path);
  if (source !== "new") {
    return [SOURCES[source].label, editor.text([...path, "file"])].filter(Boolean).join(" · ");
  }
  const { kinds } = editor.catalogue;
  const { kind, level } = picksAt(editor, path);
  const labels = kind.map((name) => kinds.find((known) => known.name === name)?.label);
  const length = editor.text([...path, "count"]) || `Until ${editor.text([...path, "until"])}`;
  const mix = editor.has([...path, "weekday"]) ? "day by day" : level.join(", ");
  return [length, labels.join(", ") || kinds[0]?.label, mix].filter(Boolean).join(" · ");
}

function useLevels(none: string): Option[] {
  const { edition } = useEditor();
  const [levels] = useState(() => offers(edition, { kind: [], size: [], style: [], level: [], prefill: false }).level);
  return [["", none], ...levels.map((level): Option => [level, capitalised(level)])];
}

function OwnPuzzle({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TextField
        path={[...path, "grid"]}
        label="The puzzle as text"
        as="code"
        also={editor.removing(path, ["file"])}
        help="A line of 81 digits, a grid, or a link from f-puzzles or SudokuPad."
      />
      <FileField path={[...path, "file"]} label="Or a file of puzzles" also={editor.removing(path, ["grid"])} />
      <TextField path={[...path, "title"]} label="Puzzle’s title" />
      <div class="pair">
        <TextField path={[...path, "by"]} label="Its setter" />
        <SelectField path={[...path, "level"]} label="Its level" options={useLevels("As the section")} />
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
        noun="Puzzle"
        fresh={{ grid: "" }}
        summary={(puzzle) => editor.text([...puzzle, "file"])}
        Fields={OwnPuzzle}
      />
      <FileField
        path={[...path, "file"]}
        label="A file of further puzzles"
        help="Each is proved to have one solution."
      />
      <SelectField
        path={[...path, "kind"]}
        label="Their kind"
        options={[
          ["", "As they are written"],
          ...editor.catalogue.kinds.map((kind): Option => [kind.name, kind.label]),
        ]}
        help="Name it if a puzzle comes with its rules in words, and they are the usual ones."
      />
      <div class="pair">
        <TextField path={[...path, "by"]} label="Setter of them all" />
        <SelectField path={[...path, "level"]} label="Printed level" options={useLevels("As graded")} />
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
        <TextField path={[...path, "count"]} label="How many" as="number" also={editor.removing(path, ["until"])} />
        {(dated || editor.has([...path, "until"])) && (
          <TextField path={[...path, "until"]} label="Or up to" as="date" also={editor.removing(path, ["count"])} />
        )}
      </div>
      <Recipe path={path} isDated={dated} />
      {(dated || editor.has([...path, "weekday"])) && <Weekdays section={path} />}
      <Material section={path} />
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
  // A look at another source must not cost what was typed into this one.
  const choose = (chosen: Source): void => {
    const [all, at] = [editor.project.work.aside ?? [], Number(path[1])];
    const { [chosen]: kept, ...rest } = all[at] ?? {};
    const typed = SOURCES[source].keys.filter((name) => editor.has(key(name)));
    const own = { ...rest, [source]: Object.fromEntries(typed.map((name) => [name, editor.at(key(name))])) };
    const aside = Array.from({ length: Math.max(all.length, at + 1) }, (_, other) =>
      other === at ? own : (all[other] ?? {}),
    );
    const others = Object.values(SOURCES).flatMap(({ keys }) => keys);
    const filling = kept ? restoring(path, kept) : [first[chosen]];
    editor.change([...editor.removing(path, [...new Set(others)]), ...filling], undefined, { aside });
  };
  const isRamp = editor.text(key("order")) === "ramp";
  return (
    <>
      <fieldset class="chips" aria-label="Where its puzzles come from">
        {(Object.keys(SOURCES) as Source[]).map((name) => (
          <Chip key={name} name={fieldId(key("source"))} isOn={name === source} onChoose={() => choose(name)}>
            {SOURCES[name].label}
          </Chip>
        ))}
      </fieldset>
      {source === "new" && <NewPuzzles path={path} />}
      {source === "ids" && (
        <ListField path={key("ids")} label="IDs" help="One to a line, as they are printed." as="lines" />
      )}
      {source === "own" && <OwnPuzzles path={path} />}
      <Fold
        title="Heading, order and layout"
        paths={["title", "text", "per_page", "start", "order", "effort"].map(key)}
      >
        <TextField path={key("title")} label="Section’s title" />
        <TextField path={key("text")} label="Words on its opening page" as="passage" help="Markdown." />
        <div class="pair">
          <TextField path={key("per_page")} label="Puzzles to a page" as="number" placeholder="As fit" />
          <TextField path={key("start")} label="Its own first day" as="date" />
        </div>
        {(isRamp || !isDated(editor, path)) && (
          <Check
            path={key("order")}
            label="Sort from light to heavy"
            isOn={isRamp}
            onChange={(isOn) => editor.set(key("order"), isOn ? "ramp" : null)}
          />
        )}
        {source === "new" && (
          <ListField
            path={key("effort")}
            label="Effort"
            as="range"
            help="For puzzles of equal work, the least and the most: 4 to 6."
          />
        )}
      </Fold>
    </>
  );
}
