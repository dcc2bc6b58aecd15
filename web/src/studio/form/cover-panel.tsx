import type { JSX } from "preact";
import { useEditor } from "../editor.ts";
import { PICTURES } from "../files/pictures.ts";
import { t } from "../words.ts";
import { ColourField } from "./colour-field.tsx";
import { SelectField, Switch, TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { templateOf } from "./look-panel.tsx";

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
        <ColourField path={["cover", "colour"]} label={t("colour")} />
        <ColourField path={["cover", "accent"]} label={t("second_colour")} />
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
