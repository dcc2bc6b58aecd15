import type { JSX } from "preact";
import { setting, useEditor } from "../editor.ts";
import { hexColour } from "../engine/quick.ts";
import { t } from "../words.ts";
import { Field, type FieldProps, useControl } from "./fields.tsx";

export function ColourField({ path, label }: FieldProps): JSX.Element {
  const editor = useEditor();
  const value = editor.text(path);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    editor.change([setting(path, currentTarget.value || null)], path);
  return (
    <Field path={path} label={label}>
      <div class="colour">
        <input {...useControl(path)} type="text" placeholder={t("as_the_theme")} value={value} onInput={onInput} />
        <input
          type="color"
          aria-label={`${t("pick")}: ${label}`}
          value={hexColour(value) ?? "#ffffff"}
          onInput={onInput}
        />
      </div>
    </Field>
  );
}
