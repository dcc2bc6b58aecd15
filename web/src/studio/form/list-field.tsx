// A field whose text is turned into a list. While it has the focus, it shows what was typed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numberIfWhole, setting, useEditor } from "../editor.ts";
import { Field, type FieldProps, useControl } from "./fields.tsx";

const FORMS = {
  lines: { parting: /[\n,;]/, joint: "\n" },
  names: { parting: /[,;]/, joint: ", " },
  range: { parting: /[^\d.]+/, joint: " – " },
};

export function ListField(props: FieldProps & { as: keyof typeof FORMS }): JSX.Element {
  const { path, as } = props;
  const editor = useEditor();
  const [typed, setTyped] = useState<string>();
  const isLong = as === "lines";
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    const items = value.split(FORMS[as].parting).map((item) => item.trim());
    const list = items.filter(Boolean).map(numberIfWhole);
    setTyped(value);
    editor.change([setting(path, list.length > 0 || isLong ? list : null)], path);
  };
  const value = typed ?? editor.words(path).join(FORMS[as].joint);
  const control = { ...useControl(path), value, onInput, onBlur: () => setTyped(undefined) };
  return (
    <Field {...props}>
      {isLong ? <textarea {...control} class="mono" rows={5} spellcheck={false} /> : <input {...control} type="text" />}
    </Field>
  );
}
