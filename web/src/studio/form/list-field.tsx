// A field whose text is turned into a list. While it has the focus, it shows what was typed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numberIfWhole, setting, useEditor } from "../editor.ts";
import { Field, type FieldProps, useControl } from "./fields.tsx";
import { type Follow, followed } from "./rivals.ts";

const FORMS = {
  lines: { parting: /[\n,;]/, joint: "\n" },
  sentences: { parting: /\n/, joint: "\n" },
  names: { parting: /[,;]/, joint: ", " },
  range: { parting: /[^\d.]+/, joint: " – " },
};

export function ListField(props: FieldProps & { as: keyof typeof FORMS; follow?: Follow }): JSX.Element {
  const { path, as } = props;
  const editor = useEditor();
  const [typed, setTyped] = useState<string>();
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    const items = value.split(FORMS[as].parting).map((item) => item.trim());
    const list = items.filter(Boolean).map(numberIfWhole);
    setTyped(value);
    const written = as === "sentences" && list.length === 1 ? String(list[0]) : list;
    const changes = [setting(path, list.length > 0 || as === "lines" ? written : null)];
    editor.apply(followed(editor, { changes }, props.follow), path);
  };
  const value = typed ?? (typeof editor.at(path) === "boolean" ? [] : editor.words(path)).join(FORMS[as].joint);
  const control = { ...useControl(path), value, onInput, onBlur: () => setTyped(undefined) };
  return (
    <Field {...props}>
      {as === "lines" && <textarea {...control} class="mono" rows={5} spellcheck={false} />}
      {as === "sentences" && <textarea {...control} rows={2} />}
      {FORMS[as].joint !== "\n" && <input {...control} type="text" />}
    </Field>
  );
}
