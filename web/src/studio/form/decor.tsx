// What the pages of puzzles have beside them, for the book or for one section.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { type Editor, fieldId, setting, useEditor } from "../editor.ts";
import { library } from "../engine/quick.ts";
import { addFiles } from "../files/actions.ts";
import { PICTURES } from "../files/pictures.ts";
import { FileButton } from "../picker.tsx";
import { sampleOf } from "../samples.ts";
import { LANGUAGE, nameFor, t } from "../words.ts";
import { ColourField } from "./colour-field.tsx";
import { Exhibits } from "./exhibits.tsx";
import { Chip, Group, type Option } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";

const BLANKS: Option[] = [
  ["done", t("blank_done")],
  ["time", t("blank_time")],
  ["date", t("blank_date")],
  ["name", t("blank_name")],
];

export function isInColour(editor: Editor): boolean {
  return editor.text(["ink"]).includes("colour");
}

export function toggled(all: string[], one: string): string[] {
  return all.includes(one) ? all.filter((other) => other !== one) : [...all, one];
}

/** A section has the book's key unless it has its own. */
function holding(editor: Editor, path: Path): Path {
  return editor.has(path) ? path : path.slice(-2);
}

/** A section must say that it does without what the book has. */
function nothing(editor: Editor, path: Path): false | null {
  const rivals = path.at(-1) === "note" ? ["note", "note_file"] : path.slice(-1);
  return path.length > 2 && rivals.some((key) => editor.has(["decor", key])) ? false : null;
}

function Frames({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const frame = editor.text(holding(editor, path)) || "none";
  const choose = (name: string): void => editor.set(path, name === "none" ? nothing(editor, path) : name);
  const take = (files: File[]): void =>
    void addFiles(editor, files, ([name = ""]) => ({ changes: [setting(path, name)] }));
  return (
    <Group path={path} label={t("frame")}>
      <div class="chips pictures frames">
        {[...new Set([...editor.catalogue.frames, frame])].map((name) => (
          <Chip key={name} name={fieldId(path)} isOn={name === frame} onChoose={() => choose(name)}>
            {sampleOf("frame", name) && <img src={sampleOf("frame", name)} alt="" loading="lazy" />}
            {sampleOf("frame", name) ? nameFor(`frame_${name}`) : name}
          </Chip>
        ))}
      </div>
      <FileButton endings={PICTURES} onFiles={take}>
        {t("own_frame")}
      </FileButton>
    </Group>
  );
}

interface SupplyProps {
  path: Path;
  label: string;
  /** For the topic's own, and for the user's. */
  labels: [string, string];
  /** The keys that hold the user's too. */
  rivals?: string[];
  children: JSX.Element;
}

/** A key that is off, on, or a list that the `children` fill. */
function Supply({ path, label, labels, rivals = [], children }: SupplyProps): JSX.Element {
  const editor = useEditor();
  const table = path.slice(0, -1);
  const [wantsOwn, setWantsOwn] = useState(false);
  const hasRival = (at: Path): boolean => rivals.some((key) => editor.has([...at, key]));
  const held = holding(editor, path);
  const value = editor.at(held);
  const hasOwn = hasRival(table) || (value === undefined ? hasRival(["decor"]) : typeof value !== "boolean");
  const chosen = wantsOwn || hasOwn ? 2 : Number(value === true);
  const choose = (at: number): void => {
    setWantsOwn(at === 2);
    editor.change([...editor.removing(table, rivals), setting(path, at === 1 || nothing(editor, path))]);
  };
  return (
    <Group path={chosen === 2 ? [...path, "source"] : path} label={label}>
      <div class="chips">
        {[t("none"), ...labels].map((name, at) => (
          <Chip key={name} name={fieldId(path)} isOn={at === chosen} onChoose={() => choose(at)}>
            {name}
          </Chip>
        ))}
      </div>
      {chosen === 2 && children}
    </Group>
  );
}

function Drawings({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const held = holding(editor, path);
  const names = typeof editor.at(held) === "boolean" ? [] : editor.words(held);
  const listing = (all: string[]) => setting(path, all.length > 0 ? all : nothing(editor, path));
  const toggle = (name: string): void => editor.change([listing(toggled(names, name))]);
  const take = (files: File[]): void =>
    void addFiles(editor, files, (added) => ({ changes: [listing([...names, ...added])] }));
  return (
    <Group path={path} label={t("in_turn")}>
      <Exhibits
        path={path}
        names={names}
        summary={t("built_in_pictures")}
        ask={() => library.art(LANGUAGE, isInColour(editor))}
        of={String(isInColour(editor))}
        onToggle={toggle}
      />
      <div class="chips">
        {names
          .filter((name) => name.includes("."))
          .map((name) => (
            <Chip key={name} isOn onChoose={() => toggle(name)}>
              {name}
            </Chip>
          ))}
      </div>
      <FileButton multiple endings={PICTURES} onFiles={take}>
        {t("add_picture")}
      </FileButton>
    </Group>
  );
}

function Blanks({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const names = editor.words(holding(editor, path)).filter((name) => BLANKS.some(([known]) => known === name));
  const toggle = (name: string): void => {
    const all = toggled(names, name);
    editor.set(path, all.length > 0 ? all : nothing(editor, path));
  };
  return (
    <Group path={path} label={t("blanks")}>
      <div class="chips">
        {BLANKS.map(([name, label]) => (
          <Chip key={name} isOn={names.includes(name)} onChoose={() => toggle(name)}>
            {label}
          </Chip>
        ))}
      </div>
    </Group>
  );
}

/** `table` is the path of the book's table or of a section's. */
export function Decor({ table }: { table: Path }): JSX.Element {
  const editor = useEditor();
  const key = (name: string): Path => [...table, name];
  const background = editor.text(holding(editor, key("background")));
  return (
    <>
      <Frames path={key("frame")} />
      <Supply path={key("picture")} label={t("page_picture")} labels={[t("topics_own"), t("of_my_choice")]}>
        <Drawings path={key("picture")} />
      </Supply>
      <Supply
        path={key("note")}
        label={t("page_note")}
        labels={[t("topics_fact"), t("own_notes")]}
        rivals={["note_file"]}
      >
        <div class="stack">
          {!editor.has(key("note_file")) && <ListField path={key("note")} label={t("notes_in_turn")} as="sentences" />}
          <FileField path={key("note_file")} label={t("file_of_notes")} endings={[".txt"]} rivals={["note"]} />
        </div>
      </Supply>
      <Blanks path={key("fields")} />
      <FileField
        path={key("background")}
        label={t("background")}
        endings={PICTURES}
        value={background === "false" ? "" : background}
      />
      <ColourField path={key("colour")} label={t("colour_of_pages")} />
    </>
  );
}
