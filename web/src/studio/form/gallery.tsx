// Topics and pictures, chosen by looking at them.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Exhibit } from "../../../generated/studio.js";
import { pictureUrl } from "../../common/browser.ts";
import type { Path } from "../../common/findings.ts";
import { Icon, IconButton } from "../../common/icon.tsx";
import { type Editor, setting, useEditor } from "../editor.ts";
import { edit, pictures, settle, topics } from "../engine/quick.ts";
import { addFiles } from "../files/actions.ts";
import { DropZone, FileButton, isPicture, PICTURES } from "../picker.tsx";
import type { Change } from "../types.ts";
import { LANGUAGE, t } from "../words/index.ts";
import { restoring, typedIn } from "./aside.ts";
import { Chip, type FieldProps, Group } from "./fields.tsx";
import { picksAt } from "./picks.ts";

/** Built-in pictures need some room, so a size that has none goes. */
function fitting(editor: Editor, section: Path, names: string[]): Change[] {
  const picks = { ...picksAt(editor, section), style: ["picture"], level: [] };
  const fits = (size: string): boolean => settle(editor.edition, { ...picks, size: [size] }).style[0] === "picture";
  return names.every(isPicture) || picks.size.every(fits) ? [] : editor.removing(section, ["size"]);
}

/** A picture that is the whole puzzle gives just one. */
export function choosing(editor: Editor, path: Path, names: string[]): Change[] {
  const section = path.slice(0, -1);
  const isCounted = path.at(-1) === "pictures" && names.length > 0 && !editor.has([...section, "until"]);
  const counting = [setting([...section, "count"], names.length), ...editor.removing(section, ["style", "level"])];
  return [
    setting(path, names.length > 0 ? names : null),
    ...(isCounted ? [...counting, ...fitting(editor, section, names)] : []),
  ];
}

function toggled(names: string[], name: string): string[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}

/** Hundreds of pictures are drawn only once it is opened. */
function Exhibits({ path, summary, all }: { path: Path; summary: string; all: Exhibit[] }): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const chosen = editor.words(path);
  const titles = chosen.flatMap(
    (name) => all.find((one) => one.name === name)?.title ?? (name.includes(".") ? [] : name),
  );
  const others = chosen.filter((name) => !name.includes(".") && !all.some((one) => one.name === name));
  const shown = [...others.map((name): Exhibit => ({ name, title: name, words: [], picture: null })), ...all];
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{titles.join(", ") || summary}</summary>
      <div class={all[0]?.picture ? "chips exhibits" : "chips exhibits topics"}>
        {isOpen &&
          shown.map(({ name, title, words, picture }) => (
            <Chip
              key={name}
              isOn={chosen.includes(name)}
              onChoose={() => editor.change(choosing(editor, path, toggled(chosen, name)))}
            >
              {picture && <img src={pictureUrl(picture)} alt="" loading="lazy" />}
              {title}
              {words.length > 0 && <small>{words.join(", ")}…</small>}
            </Chip>
          ))}
      </div>
    </details>
  );
}

export function Topics({ path }: { path: Path }): JSX.Element {
  const { language } = useEditor();
  return (
    <Group path={path} label={t("Or built-in topics")}>
      <Exhibits path={path} summary={t("All in turn; or choose…")} all={useMemo(() => topics(language), [language])} />
    </Group>
  );
}

/** The puzzle that one of the book's files gives. */
function Outcome({ path, kind, name }: { path: Path; kind: string; name: string }): JSX.Element {
  const editor = useEditor();
  const [picture, setPicture] = useState<string>();
  const keys = restoring(
    ["section", 0],
    typedIn(editor, path.slice(0, -1), ["size", "style", "level", "words", "topic"]),
  );
  const section: Change = {
    do: "add",
    path: [],
    key: "section",
    value: { kind, [String(path.at(-1))]: name, count: 1 },
  };
  const spec = edit("paper = 'a3'\n", [setting(["language"], editor.language), section, ...keys]);
  useEffect(() => {
    let isWanted = true;
    editor.printer.sample(editor.project.work, spec).then((made) => isWanted && setPicture(made));
    return () => {
      isWanted = false;
    };
  }, [spec, editor.project.work.files[name]]);
  const leaveOut = (): void => editor.change(choosing(editor, path, toggled(editor.words(path), name)));
  return (
    <div class="file outcome">
      {picture && <img src={pictureUrl(picture)} alt={t("The puzzle from {name}", { name })} />}
      <span>{name}</span>
      <IconButton icon="close" label={t("Leave out {name}", { name })} onClick={leaveOut} />
    </div>
  );
}

export function Pictures({ kind, ...props }: FieldProps & { kind: string }): JSX.Element {
  const { path } = props;
  const editor = useEditor();
  const chosen = editor.words(path);
  const take = (files: File[]): void =>
    void addFiles(editor, files, (names) => ({ changes: choosing(editor, path, [...chosen, ...names]) }));
  const all = useMemo(
    () => pictures(kind, LANGUAGE).sort((one, other) => one.title.localeCompare(other.title, LANGUAGE)),
    [kind],
  );
  const isDrawn = kind === "thermo-sudoku";
  return (
    <Group {...props}>
      <DropZone class="file-list" onFiles={take}>
        {chosen
          .filter((name) => name.includes("."))
          .map((name) => (
            <Outcome key={name} path={path} kind={kind} name={name} />
          ))}
        <FileButton multiple endings={isDrawn ? undefined : PICTURES} onFiles={take}>
          <Icon name="picture" />
          {isDrawn ? t("Add a file of thermometers") : t("Drop or choose a picture")}
        </FileButton>
        <Exhibits path={path} summary={t("Built-in pictures…")} all={all} />
      </DropZone>
    </Group>
  );
}
