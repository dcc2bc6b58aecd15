import type { JSX } from "preact";
import { useEditor } from "../editor.ts";
import { nameFor, t } from "../words.ts";
import { Decor } from "./decor.tsx";
import { type Option, SelectField, Switch } from "./fields.tsx";
import { templateOf } from "./look-panel.tsx";

const INKS = ["black", "colour", "premium-colour"];

export function DecorPanel(): JSX.Element {
  const editor = useEditor();
  const template = templateOf(editor);
  const inks = (template?.inks ?? INKS).map((ink): Option => [ink, nameFor(`ink_${ink.replace("-", "_")}`)]);
  return (
    <>
      <SelectField path={["ink"]} label={t("ink")} options={inks} help={t("ink_help")} />
      <Switch path={["bleed"]} label={t("bleed")} usual={false} help={t("bleed_help")} />
      <Decor table={["decor"]} />
    </>
  );
}
