import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { IconButton } from "../../common/icon.tsx";
import { isTable, useEditor } from "../editor.ts";
import { PICTURES } from "../files/pictures.ts";
import { inEachLanguage, t } from "../words/index.ts";
import { Fold, type Option, Options, SelectField, TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { TableList } from "./table-list.tsx";

const ENDS: Option[] = [
  ["back", t("At the back, after the answers")],
  ["front", t("At the front, after the contents")],
];
const MARKDOWN = t("Markdown: *italics*, **bold**, # a heading, - a list.");
/** Of a label, in the list to choose from. */
const LONGEST_SHOWN = 48;

function OwnPage({ path }: { path: Path }): JSX.Element {
  return (
    <>
      <TextField path={[...path, "title"]} label={t("Page’s title")} />
      <SelectField path={[...path, "where"]} label={t("Where")} options={ENDS} />
      <TextField path={[...path, "text"]} label={t("Text")} as="passage" help={MARKDOWN} rivals={["file"]} />
      <FileField
        path={[...path, "file"]}
        label={t("Or text from a file")}
        endings={[".md", ".txt"]}
        rivals={["text"]}
      />
      <FileField
        path={[...path, "image"]}
        label={t("Picture")}
        endings={PICTURES}
        help={t("Alone, it fills the page.")}
      />
      <TextField path={[...path, "qr"]} label={t("A QR code that leads to")} placeholder="https://" />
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
    <Fold title={t("Change any printed word")} paths={[["labels"]]}>
      {replaced.map((key) => (
        <div key={key} class="label-row">
          <TextField
            path={["labels", key]}
            label={key}
            help={usual[key] && t("The usual: {choice}", { choice: usual[key] })}
            keepsKey
          />
          <IconButton
            icon="close"
            label={t("Use the usual {key}", { key })}
            onClick={() => editor.set(["labels", key], null)}
          />
        </div>
      ))}
      <select
        id="field-labels"
        aria-label={t("A word to change")}
        value=""
        onChange={({ currentTarget: { value } }) => editor.set(["labels", value], usual[value] ?? "")}
      >
        <Options options={[["", t("Choose a word or a sentence…")], ...options]} value="" />
      </select>
    </Fold>
  );
}

export function WordsPanel(): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TextField path={["subtitle"]} label={t("Subtitle")} />
      <TextField path={["author"]} label={t("Author")} />
      <TextField path={["introduction"]} label={t("Introduction")} as="passage" help={MARKDOWN} />
      <TextField path={["dedication"]} label={t("Dedication")} />
      <h2>{t("Pages of your own")}</h2>
      <TableList
        path={["page"]}
        noun={t("Page")}
        adding={t("Add a page")}
        fresh={{ title: inEachLanguage("About the author")[editor.language.slice(0, 2)] ?? "" }}
        isDrafted
        summary={(path) => (editor.text([...path, "where"]) === "front" ? t("At the front") : t("At the back"))}
        Fields={OwnPage}
      />
      <h2>{t("Your imprint")}</h2>
      <TextField path={["publisher"]} label={t("Publisher")} />
      <FileField path={["logo"]} label={t("Logo")} endings={PICTURES} help={t("PNG, JPEG or SVG.")} />
      <div class="pair">
        <TextField path={["series"]} label={t("Series")} />
        <TextField path={["volume"]} label={t("Volume")} />
      </div>
      <TextField path={["isbn"]} label="ISBN" />
      <TextField path={["year"]} label={t("Year of the copyright")} as="number" />
      <TextField
        path={["copyright"]}
        label={t("Copyright notice")}
        as="passage"
        help={t("Without one, it is made from the author’s name.")}
      />
      <Labels />
    </>
  );
}
