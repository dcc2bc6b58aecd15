// Fields whose value is a file, which can be chosen, dropped on them, or taken from the book's own.

import type { JSX } from "preact";
import { IconButton } from "../../common/icon.tsx";
import { type Editor, isTable, listOf, numberIfWhole, setting, useEditor } from "../editor.ts";
import { addFiles } from "../files/actions.ts";
import { hasEnding } from "../files/pictures.ts";
import { ownerOf } from "../files/volumes.ts";
import { DropZone, FileButton } from "../picker.tsx";
import type { Edit, NewValue } from "../types.ts";
import { t } from "../words.ts";
import { Field, type FieldProps, Group, type Option, Options, useControl } from "./fields.tsx";
import { displacing, type Follow, followed } from "./rivals.ts";

export const FONTS = [".ttf", ".otf", ".ttc"];

interface Props extends FieldProps {
  /** Without them, any file will do. */
  endings?: readonly string[];
  /** The keys that cannot stand beside this one. */
  rivals?: readonly string[];
}

export function suitable(editor: Editor, endings: Props["endings"]): string[] {
  const fits = (path: string): boolean => (!endings || hasEnding(path, endings)) && !ownerOf(editor.spec, path);
  return Object.keys(editor.project.work.files).filter(fits);
}

function asOptions(paths: string[]): Option[] {
  return paths.map((path) => [path, path]);
}

interface HeldProps {
  label: string;
  paths: string[];
  onChoose: (path: string) => void;
}

/** Those of the book's files that a list could have too. */
export function HeldFiles({ label, paths, onChoose }: HeldProps): JSX.Element | null {
  return paths.length === 0 ? null : (
    <select aria-label={`${t("use_a_file")}: ${label}`} value="" onChange={(e) => onChoose(e.currentTarget.value)}>
      <Options options={[["", t("use_held_file")], ...asOptions(paths)]} value="" />
    </select>
  );
}

/** `value` replaces the key's own, for a key that holds other things than files too. */
export function FileField(props: Props & { value?: string }): JSX.Element {
  const { path, endings, rivals } = props;
  const editor = useEditor();
  const value = props.value ?? editor.text(path);
  const naming = (name: string | undefined): Edit => displacing(editor, path, name || null, rivals);
  const take = (files: File[]): void => void addFiles(editor, files, ([name]) => naming(name));
  return (
    <Field {...props}>
      <DropZone class="with-button" onFiles={take}>
        <select {...useControl(path)} value={value} onChange={(e) => editor.apply(naming(e.currentTarget.value))}>
          <Options options={[["", t("none")], ...asOptions(suitable(editor, endings))]} value={value} />
        </select>
        <FileButton endings={endings} label={`${t("choose_a_file")}: ${props.label}`} onFiles={take}>
          {t("choose_a_file")}
        </FileButton>
      </DropZone>
    </Field>
  );
}

interface Item {
  file: string;
  /** Of a collection of fonts. */
  face: string;
}

function written(items: Item[]): NewValue | null {
  const values = items.map(({ file, face }): NewValue => (face ? { file, face: numberIfWhole(face) } : file));
  return values.length > 1 ? values : (values[0] ?? null);
}

/** Several files, in order. */
export function FilesField(props: Props & { follow?: Follow }): JSX.Element {
  const { path, endings, rivals } = props;
  const editor = useEditor();
  const items = listOf(editor.at(path)).map((item): Item => {
    return isTable(item)
      ? { file: String(item.file ?? ""), face: String(item.face ?? "") }
      : { file: String(item), face: "" };
  });
  const listing = (all: Item[]): Edit => followed(editor, displacing(editor, path, written(all), rivals), props.follow);
  const adding = (names: string[]): Edit => {
    const added = names.filter((name) => !items.some(({ file }) => file === name));
    return listing([...items, ...added.map((file) => ({ file, face: "" }))]);
  };
  const take = (files: File[]): void => void addFiles(editor, files, adding);
  const others = suitable(editor, endings).filter((name) => !items.some(({ file }) => file === name));
  return (
    <Group {...props}>
      <DropZone class="file-list" onFiles={take}>
        {items.map(({ file, face }, at) => (
          <div key={`${at} ${file}`} class="file">
            <span>{file}</span>
            {(face || /\.ttc$/i.test(file)) && (
              <input
                type="text"
                aria-label={t("which_face", { name: file })}
                placeholder={t("face")}
                value={face}
                onInput={(e) =>
                  editor.change([setting(path, written(items.with(at, { file, face: e.currentTarget.value })))], path)
                }
              />
            )}
            <IconButton
              icon="close"
              label={t("leave_out", { name: file })}
              onClick={() => editor.apply(listing(items.toSpliced(at, 1)))}
            />
          </div>
        ))}
        <div class="with-button">
          <HeldFiles label={props.label} paths={others} onChoose={(name) => editor.apply(adding([name]))} />
          <FileButton endings={endings} multiple label={`${t("add_a_file")}: ${props.label}`} onFiles={take}>
            {t("add_a_file")}
          </FileButton>
        </div>
      </DropZone>
    </Group>
  );
}
