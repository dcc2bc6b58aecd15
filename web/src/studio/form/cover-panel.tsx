import type { JSX } from "preact";
import { setting, useEditor } from "../editor.ts";
import { hexColour } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { t } from "../words/index.ts";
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
        <input {...useControl(path)} type="text" placeholder={t("The theme’s")} value={value} onInput={onInput} />
        <input
          type="color"
          aria-label={`${t("Pick")}: ${label}`}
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
    ["white", t("White")],
    ["cream", t("Cream, which makes a thicker spine")],
  ] as const;
  return (
    <>
      {templateOf(editor)?.hasCover === false && (
        <p class="notice">
          {t("Only a book for a print shop has a cover. Under Look, choose what this one is made for.")}
        </p>
      )}
      <div class="pair">
        <ColourField name="colour" label={t("Colour")} />
        <ColourField name="accent" label={t("Second colour")} />
      </div>
      <TextField path={["cover", "blurb"]} label={t("Words for the back")} as="passage" help={t("Markdown.")} />
      <TextField
        path={["cover", "badge"]}
        label={t("Badge")}
        help={t("A few words in a disc, such as “200 puzzles”.")}
      />
      <FileField
        path={["cover", "image"]}
        label={t("Art for the front")}
        endings={PICTURES}
        help={t("It fills the front to its edges.")}
      />
      <FileField path={["cover", "back_image"]} label={t("Art for the back")} endings={PICTURES} />
      <Switch path={["cover", "lettering"]} label={t("Print the title over the art")} usual />
      <TextField
        path={["cover", "puzzle"]}
        label={t("Number of the puzzle on the front")}
        as="number"
        placeholder={t("One that is not in the book")}
      />
      <Switch
        path={["cover", "barcode"]}
        label={t("Print the ISBN’s barcode")}
        usual={false}
        help={t("Otherwise the shop adds its own.")}
      />
      <TextField
        path={["cover", "price"]}
        label={t("Price")}
        help={t("Such as 12.99 USD. With an ISBN it stands beside the barcode.")}
      />
      <SelectField path={["cover", "stock"]} label={t("Paper inside")} options={stocks} />
    </>
  );
}
