import type { JSX } from "preact";
import { freshSeed } from "../defaults.ts";
import { useEditor } from "../editor.ts";
import { Fold, type Option, SelectField, Switch, TextField } from "./fields.tsx";
import { FilesField } from "./file-fields.tsx";
import { FRESH_COUNT, Section, sectionSummary } from "./section.tsx";
import { TableList } from "./table-list.tsx";

export function PuzzlesPanel(): JSX.Element {
  const editor = useEditor();
  const editions = editor.catalogue.editions.map((number): Option => [String(number), `Edition ${number}`]);
  return (
    <>
      <TextField path={["title"]} label="Title" placeholder="Puzzles" />
      <TextField
        path={["start"]}
        label="First day"
        as="date"
        help="If the puzzles are to have dates, or differ by weekday."
      />
      <TableList
        path={["section"]}
        noun="Section"
        fresh={{ count: FRESH_COUNT }}
        summary={(path) => sectionSummary(editor, path)}
        Fields={Section}
      />
      <div class="field">
        <TextField
          path={["seed"]}
          label="Seed"
          placeholder="daily"
          help="The same seed always gives the same puzzles."
        />
        <button type="button" onClick={() => editor.set(["seed"], freshSeed())}>
          Deal other puzzles
        </button>
      </div>
      <Fold title="Earlier volumes and editions" paths={[["avoid"], ["edition"], ["seed_by_volume"]]}>
        <Switch
          path={["seed_by_volume"]}
          label="Each volume has its own puzzles"
          usual={false}
          help="Changing the volume, under Words, then deals other puzzles."
        />
        <FilesField
          path={["avoid"]}
          label="Manifests of earlier volumes"
          endings={[".json"]}
          help="None of their puzzles will come again."
        />
        <SelectField
          path={["edition"]}
          label="Generators"
          options={editions}
          help="A later edition has more sizes and handsomer layouts. Changing it changes the puzzles."
        />
      </Fold>
    </>
  );
}
