// Topics and pictures, chosen by looking at them.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Exhibit } from "../../../generated/studio.js";
import { useAnswer } from "../../common/asking.ts";
import { pictureUrl } from "../../common/browser.ts";
import type { Path } from "../../common/findings.ts";
import { Icon, IconButton } from "../../common/icon.tsx";
import { setting, useEditor } from "../editor.ts";
import { edit, library } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { DropZone, FileButton } from "../picker.tsx";
import { Unanswered } from "../said.tsx";
import type { Change, KindFacts } from "../types.ts";
import { LANGUAGE, t } from "../words.ts";
import { restoring, typedIn } from "./aside.ts";
import { Caption } from "./caption.tsx";
import { addPictures, toggle } from "./choosing.ts";
import { Chip, type FieldProps, Group } from "./fields.tsx";
import { HeldFiles, suitable } from "./file-fields.tsx";

interface ExhibitsProps {
  path: Path;
  summary: string;
  ask: () => Promise<Exhibit[]>;
  /** They are asked for again when this changes. */
  of: string;
}

/** They are fetched only once one is chosen or it is opened, and hundreds of pictures are drawn only then. */
function Exhibits({ path, summary, ask, of }: ExhibitsProps): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const chosen = [...new Set(editor.words(path))];
  const isNeeded = isOpen || chosen.some((name) => !name.includes("."));
  const answer = useAnswer(async () => (isNeeded ? ask() : []), [of, isNeeded]);
  const all = answer.value ?? [];
  const titles = chosen.flatMap(
    (name) => all.find((one) => one.name === name)?.title ?? (name.includes(".") ? [] : name),
  );
  const others = chosen.filter((name) => !name.includes(".") && !all.some((one) => one.name === name));
  const shown = [...others.map((name): Exhibit => ({ name, title: name, words: [], picture: null })), ...all];
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{titles.join(", ") || summary}</summary>
      <Unanswered {...answer} />
      <div class={all[0]?.picture ? "chips exhibits" : "chips exhibits topics"}>
        {isOpen &&
          all.length > 0 &&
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
    <Group path={path} label={t("or_built_in_topics")}>
      <Exhibits path={path} summary={t("all_topics")} ask={() => library.topics(language)} of={language} />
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
      {picture && <img src={pictureUrl(picture)} alt={t("puzzle_from_file", { name })} />}
      {path.at(-1) === "pictures" ? <Caption file={name} /> : <span>{name}</span>}
      <IconButton icon="close" label={t("leave_out", { name })} onClick={() => toggle(editor, path, name)} />
    </div>
  );
}

export function Pictures({ kind, ...props }: FieldProps & { kind: KindFacts }): JSX.Element {
  const { path } = props;
  const editor = useEditor();
  const chosen = [...new Set(editor.words(path))];
  const take = (files: File[]): void => void addPictures(editor, path, files);
  const ask = async (): Promise<Exhibit[]> =>
    (await library.pictures(kind.name, LANGUAGE)).sort((one, other) => one.title.localeCompare(other.title, LANGUAGE));
  const isDrawn = kind.hasLayouts;
  const held = suitable(editor, isDrawn ? [".json", ".txt"] : PICTURES).filter((name) => !chosen.includes(name));
  return (
    <Group {...props}>
      <DropZone class="file-list" onFiles={take}>
        {chosen
          .filter((name) => name.includes("."))
          .map((name, at) => (
            // By its place, since its name changes with its caption.
            <Outcome key={at} path={path} kind={kind.name} name={name} />
          ))}
        <FileButton multiple endings={isDrawn ? undefined : PICTURES} onFiles={take}>
          <Icon name="picture" />
          {isDrawn ? t("add_layout_file") : t("add_picture")}
        </FileButton>
        <HeldFiles label={props.label} paths={held} onChoose={(name) => toggle(editor, path, name)} />
        <Exhibits path={path} summary={t("built_in_pictures")} ask={ask} of={kind.name} />
      </DropZone>
    </Group>
  );
}
