import type { JSX } from "preact";
import { setting, useEditor } from "../editor.ts";
import { hexColour } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { t } from "../words.ts";
import { Field, SelectField, Switch, TextField, useControl } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { templateOf } from "./look-panel.tsx";

function ColourField({ name, label }: { name: string; label: string }): JSX.Element {
  const editor = useEditor();
  const path = ["cover", name];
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

export function CoverPanel(): JSX.Element {
  const editor = useEditor();
  const stocks = [
    ["white", t("white")],
    ["cream", t("cream")],
  ] as const;
  return (
    <>
      {templateOf(editor)?.hasCover === false && <p class="notice">{t("no_cover")}</p>}
      <div class="pair">
        <ColourField name="colour" label={t("colour")} />
        <ColourField name="accent" label={t("second_colour")} />
      </div>
      <TextField path={["cover", "blurb"]} label={t("words_for_the_back")} as="passage" help={t("markdown")} />
      <TextField path={["cover", "badge"]} label={t("badge")} help={t("badge_help")} />
      <FileField
        path={["cover", "image"]}
        label={t("art_for_the_front")}
        endings={PICTURES}
        help={t("art_for_the_front_help")}
      />
      <FileField path={["cover", "back_image"]} label={t("art_for_the_back")} endings={PICTURES} />
      <Switch path={["cover", "lettering"]} label={t("lettering")} usual />
      <TextField
        path={["cover", "puzzle"]}
        label={t("cover_puzzle")}
        as="number"
        placeholder={t("cover_puzzle_usual")}
      />
      <Switch path={["cover", "barcode"]} label={t("barcode")} usual={false} help={t("barcode_help")} />
      <TextField path={["cover", "price"]} label={t("price")} help={t("price_help")} />
      <SelectField path={["cover", "stock"]} label={t("paper_inside")} options={stocks} />
    </>
  );
}
