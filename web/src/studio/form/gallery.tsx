// Topics and pictures, chosen by looking at them.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Exhibit } from "../../../generated/studio.js";
import { pictureUrl } from "../../common/browser.ts";
import type { Path } from "../../common/findings.ts";
import { Icon, IconButton } from "../../common/icon.tsx";
import { setting, useEditor } from "../editor.ts";
import { edit, pictures, topics } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { DropZone, FileButton } from "../picker.tsx";
import type { Change } from "../types.ts";
import { LANGUAGE, t } from "../words/index.ts";
import { restoring, typedIn } from "./aside.ts";
import { Caption } from "./caption.tsx";
import { addPictures, toggle } from "./choosing.ts";
import { Chip, type FieldProps, Group } from "./fields.tsx";
import { HeldFiles, suitable } from "./file-fields.tsx";

/** Hundreds of pictures are drawn only once it is opened. */
function Exhibits({ path, summary, all }: { path: Path; summary: string; all: Exhibit[] }): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const chosen = [...new Set(editor.words(path))];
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
            <Chip key={name} isOn={chosen.includes(name)} onChoose={() => toggle(editor, path, name)}>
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
  return (
    <div class="file outcome">
      {picture && <img src={pictureUrl(picture)} alt={t("The puzzle from {name}", { name })} />}
      {path.at(-1) === "pictures" ? <Caption file={name} /> : <span>{name}</span>}
      <IconButton icon="close" label={t("Leave out {name}", { name })} onClick={() => toggle(editor, path, name)} />
    </div>
  );
}

export function Pictures({ kind, ...props }: FieldProps & { kind: string }): JSX.Element {
  const { path } = props;
  const editor = useEditor();
  const chosen = [...new Set(editor.words(path))];
  const take = (files: File[]): void => void addPictures(editor, path, files);
  const all = useMemo(
    () => pictures(kind, LANGUAGE).sort((one, other) => one.title.localeCompare(other.title, LANGUAGE)),
    [kind],
  );
  const isDrawn = kind === "thermo-sudoku";
  const held = suitable(editor, isDrawn ? [".json", ".txt"] : PICTURES).filter((name) => !chosen.includes(name));
  return (
    <Group {...props}>
      <DropZone class="file-list" onFiles={take}>
        {chosen
          .filter((name) => name.includes("."))
          .map((name, at) => (
            // By its place, since its name changes with its caption.
            <Outcome key={at} path={path} kind={kind} name={name} />
          ))}
        <FileButton multiple endings={isDrawn ? undefined : PICTURES} onFiles={take}>
          <Icon name="picture" />
          {isDrawn ? t("Add a file of thermometers") : t("Drop or choose a picture")}
        </FileButton>
        <HeldFiles label={props.label} paths={held} onChoose={(name) => toggle(editor, path, name)} />
        <Exhibits path={path} summary={t("Built-in pictures…")} all={all} />
      </DropZone>
    </Group>
  );
}
