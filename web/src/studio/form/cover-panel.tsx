import type { JSX } from "preact";
import { setting, useEditor } from "../editor.ts";
import { hexColour } from "../engine/quick.ts";
import { Field, SelectField, Switch, TextField, useControl } from "./fields.tsx";
import { FileField, PICTURES } from "./file-fields.tsx";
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
        <input {...useControl(path)} type="text" placeholder="The theme’s" value={value} onInput={onInput} />
        <input type="color" aria-label={`Pick: ${label}`} value={hexColour(value) ?? "#ffffff"} onInput={onInput} />
      </div>
    </Field>
  );
}

export function CoverPanel(): JSX.Element {
  const editor = useEditor();
  const stocks = [
    ["white", "White"],
    ["cream", "Cream, which makes a thicker spine"],
  ] as const;
  return (
    <>
      {templateOf(editor)?.hasCover === false && (
        <p class="notice">Only a book for a print shop has a cover. Under Look, choose what this one is made for.</p>
      )}
      <div class="pair">
        <ColourField name="colour" label="Colour" />
        <ColourField name="accent" label="Second colour" />
      </div>
      <TextField path={["cover", "blurb"]} label="Words for the back" as="passage" help="Markdown." />
      <TextField path={["cover", "badge"]} label="Badge" help="A few words in a disc, such as “200 puzzles”." />
      <FileField
        path={["cover", "image"]}
        label="Art for the front"
        endings={PICTURES}
        help="It fills the front to its edges."
      />
      <FileField path={["cover", "back_image"]} label="Art for the back" endings={PICTURES} />
      <Switch path={["cover", "lettering"]} label="Print the title over the art" usual />
      <TextField
        path={["cover", "puzzle"]}
        label="Number of the puzzle on the front"
        as="number"
        placeholder="One that is not in the book"
      />
      <Switch
        path={["cover", "barcode"]}
        label="Print the ISBN’s barcode"
        usual={false}
        help="Otherwise the shop adds its own."
      />
      <SelectField path={["cover", "stock"]} label="Paper inside" options={stocks} />
    </>
  );
}
