// The user's own categories of a logic grid, typed one to a line.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { isTable, listOf, setting, useEditor } from "../editor.ts";
import { t } from "../words.ts";
import { Field, useControl } from "./fields.tsx";

/** From lines such as "Pet: cat, dog, fish". */
function categoriesIn(text: string): Record<string, string> {
  const lines = text.split("\n").filter((line) => line.trim());
  const parts = lines.map((line) => line.split(/:(.*)/).map((part) => part.trim()));
  return Object.fromEntries(parts.map(([name = "", items = ""]) => [name, items]));
}

export function Categories({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const [typed, setTyped] = useState<string>();
  const table = editor.at(path);
  const lines = Object.entries(isTable(table) ? table : {}).map(([name, own]) => `${name}: ${listOf(own).join(", ")}`);
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    setTyped(value);
    editor.change([setting(path, null), ...(value.trim() ? [setting(path, categoriesIn(value))] : [])], path);
  };
  return (
    <Field path={path} label={t("own_categories")} help={t("own_categories_help")}>
      <textarea
        {...useControl(path)}
        rows={4}
        value={typed ?? lines.join("\n")}
        onInput={onInput}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
}
