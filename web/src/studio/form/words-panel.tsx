import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { IconButton } from "../../common/icon.tsx";
import { isTable, useEditor } from "../editor.ts";
import { Fold, type Option, Options, SelectField, TextField } from "./fields.tsx";
import { FileField, PICTURES } from "./file-fields.tsx";
import { TableList } from "./table-list.tsx";

const ENDS: Option[] = [
  ["back", "At the back, after the answers"],
  ["front", "At the front, after the contents"],
];
const MARKDOWN = "Markdown: *italics*, **bold**, # a heading, - a list.";
/** Of a label, in the list to choose from. */
const LONGEST_SHOWN = 48;

function OwnPage({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TextField path={[...path, "title"]} label="Page’s title" />
      <SelectField path={[...path, "where"]} label="Where" options={ENDS} />
      <TextField
        path={[...path, "text"]}
        label="Text"
        as="passage"
        help={MARKDOWN}
        also={editor.removing(path, ["file"])}
      />
      <FileField
        path={[...path, "file"]}
        label="Or text from a file"
        endings={[".md", ".txt"]}
        also={editor.removing(path, ["text"])}
      />
      <FileField path={[...path, "image"]} label="Picture" endings={PICTURES} help="Alone, it fills the page." />
      <TextField path={[...path, "qr"]} label="A QR code that leads to" placeholder="https://" />
    </>
  );
}

function Labels(): JSX.Element {
  const editor = useEditor();
  const { languages } = editor.catalogue;
  const usual = (languages.find(({ name }) => name === editor.text(["language"])) ?? languages[0])?.labels ?? {};
  const table = editor.at(["labels"]);
  const replaced = Object.keys(isTable(table) ? table : {});
  const others = Object.entries(usual).filter(([key]) => !replaced.includes(key));
  const options = others.map(([key, text]): Option => [key, `${text.slice(0, LONGEST_SHOWN)} (${key})`]);
  return (
    <Fold title="Change any printed word" paths={[["labels"]]}>
      {replaced.map((key) => (
        <div key={key} class="label-row">
          <TextField path={["labels", key]} label={key} help={usual[key] && `Usually: ${usual[key]}`} keepsKey />
          <IconButton icon="close" label={`Use the usual ${key}`} onClick={() => editor.set(["labels", key], null)} />
        </div>
      ))}
      <select
        id="field-labels"
        aria-label="A word to change"
        value=""
        onChange={({ currentTarget: { value } }) => editor.set(["labels", value], usual[value] ?? "")}
      >
        <Options options={[["", "Choose a word or a sentence…"], ...options]} value="" />
      </select>
    </Fold>
  );
}

export function WordsPanel(): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TextField path={["subtitle"]} label="Subtitle" />
      <TextField path={["author"]} label="Author" />
      <TextField path={["introduction"]} label="Introduction" as="passage" help={MARKDOWN} />
      <TextField path={["dedication"]} label="Dedication" />
      <h2>Pages of your own</h2>
      <TableList
        path={["page"]}
        noun="Page"
        fresh={{ title: "About the author" }}
        summary={(path) => (editor.text([...path, "where"]) === "front" ? "At the front" : "At the back")}
        Fields={OwnPage}
      />
      <h2>Your imprint</h2>
      <TextField path={["publisher"]} label="Publisher" />
      <FileField path={["logo"]} label="Logo" endings={PICTURES} help="PNG, JPEG or SVG." />
      <div class="pair">
        <TextField path={["series"]} label="Series" />
        <TextField path={["volume"]} label="Volume" />
      </div>
      <TextField path={["isbn"]} label="ISBN" />
      <TextField
        path={["copyright"]}
        label="Copyright notice"
        as="passage"
        help="Without one, it is made from the author’s name."
      />
      <Labels />
    </>
  );
}
