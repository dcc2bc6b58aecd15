// Topics and pictures, chosen by looking at them.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Exhibit } from "../../../generated/studio.js";
import { pictureUrl } from "../../common/browser.ts";
import type { Path } from "../../common/findings.ts";
import { Icon, IconButton } from "../../common/icon.tsx";
import { setting, useEditor } from "../editor.ts";
import { edit, library } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { DropZone, FileButton } from "../picker.tsx";
import type { Change, KindFacts } from "../types.ts";
import { LANGUAGE, t } from "../words.ts";
import { restoring, typedIn } from "./aside.ts";
import { Caption } from "./caption.tsx";
import { addPictures, toggle } from "./choosing.ts";
import { AGES, Exhibits } from "./exhibits.tsx";
import { type FieldProps, Group } from "./fields.tsx";
import { HeldFiles, suitable } from "./file-fields.tsx";
import { picksAt } from "./picks.ts";

/** At which pictures are shown where the section names no size. */
const USUAL_SIDE = 15;

export function Topics({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const { language } = editor;
  const named = editor.words([...path.slice(0, -1), "kind"]);
  const kinds = editor.catalogue.kinds.filter(({ name, takes }) => named.includes(name) && takes.includes("topic"));
  const isNewer = kinds.length > 0 && kinds.every(({ isFilled, hasCells }) => isFilled || !hasCells);
  const edition = isNewer ? String(editor.catalogue.editions.at(-1)) : editor.edition;
  return (
    <Group path={path} label={t("or_built_in_topics")}>
      <Exhibits
        path={path}
        summary={kinds.length > 0 && kinds.every(({ isFilled }) => isFilled) ? t("none") : t("all_topics")}
        ask={() => library.topics(language, edition)}
        of={`${language} ${edition}`}
        ages={editor.text([...path.slice(0, -1), "ages"]) || editor.text(["ages"])}
        remark={({ ages }) => AGES.find(([name]) => name === ages)?.[1] ?? ""}
        onToggle={(name) => toggle(editor, path, name)}
      />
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
  const sides = picksAt(editor, path.slice(0, -1)).size.map((size) => Math.min(...size.split("x").map(Number)));
  // A size that no picture has gives way once one is chosen.
  const ask = async (): Promise<Exhibit[]> => {
    const all = await library.pictures(kind.name, LANGUAGE, editor.edition, sides[0] ?? USUAL_SIDE);
    const suited = all.filter((one) => sides.every((side) => one.sides.includes(side)));
    return (suited.length > 0 ? suited : all).sort((one, other) => one.title.localeCompare(other.title, LANGUAGE));
  };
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
        <Exhibits
          path={path}
          summary={t("built_in_pictures")}
          ask={ask}
          of={`${kind.name} ${editor.edition} ${sides}`}
          onToggle={(name) => toggle(editor, path, name)}
        />
      </DropZone>
    </Group>
  );
}
