import type { JSX } from "preact";
import { useAnswer } from "../../common/asking.ts";
import type { Path } from "../../common/findings.ts";
import { IconButton } from "../../common/icon.tsx";
import { isTable, useEditor } from "../editor.ts";
import { library } from "../engine/quick.ts";
import { PICTURES } from "../files/pictures.ts";
import { Unanswered } from "../said.tsx";
import { t } from "../words.ts";
import { Fold, type Option, Options, SelectField, TextField } from "./fields.tsx";
import { FileField } from "./file-fields.tsx";
import { TableList } from "./table-list.tsx";
import { titleIn } from "./titles.ts";

const ENDS: Option[] = [
  ["back", t("after_the_answers")],
  ["front", t("after_the_contents")],
];
const MARKDOWN = t("markdown_help");
/** Of a label, in the list to choose from. */
const LONGEST_SHOWN = 48;

function OwnPage({ path }: { path: Path }): JSX.Element {
  return (
    <>
      <TextField path={[...path, "title"]} label={t("pages_title")} />
      <SelectField path={[...path, "where"]} label={t("where")} options={ENDS} />
      <TextField path={[...path, "text"]} label={t("text")} as="passage" help={MARKDOWN} rivals={["file"]} />
      <FileField
        path={[...path, "file"]}
        label={t("or_text_from_a_file")}
        endings={[".md", ".txt"]}
        rivals={["text"]}
      />
      <FileField path={[...path, "image"]} label={t("picture")} endings={PICTURES} help={t("picture_help")} />
      <TextField path={[...path, "qr"]} label={t("page_qr")} placeholder="https://" />
    </>
  );
}

function Labels(): JSX.Element {
  const editor = useEditor();
  const labels = useAnswer(() => library.labels(editor.language), [editor.language]);
  const usual = Object.fromEntries(labels.value ?? []);
  const table = editor.at(["labels"]);
  const replaced = Object.keys(isTable(table) ? table : {});
  const others = Object.entries(usual).filter(([key]) => !replaced.includes(key));
  const options = others.map(([key, text]): Option => [key, `${text.slice(0, LONGEST_SHOWN)} (${key})`]);
  return (
    <Fold title={t("change_any_printed_word")} paths={[["labels"]]}>
      <Unanswered {...labels} />
      {replaced.map((key) => (
        <div key={key} class="label-row">
          <TextField
            path={["labels", key]}
            label={key}
            help={usual[key] && t("the_usual_choice", { choice: usual[key] })}
            keepsKey
          />
          <IconButton
            icon="close"
            label={t("use_usual_label", { key })}
            onClick={() => editor.set(["labels", key], null)}
          />
        </div>
      ))}
      <select
        id="field-labels"
        aria-label={t("a_word_to_change")}
        value=""
        onChange={({ currentTarget: { value } }) => editor.set(["labels", value], usual[value] ?? "")}
      >
        <Options options={[["", t("choose_label")], ...options]} value="" />
      </select>
    </Fold>
  );
}

export function WordsPanel(): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <TextField path={["subtitle"]} label={t("subtitle")} />
      <TextField path={["author"]} label={t("author")} />
      <TextField path={["introduction"]} label={t("introduction")} as="passage" help={MARKDOWN} />
      <TextField path={["dedication"]} label={t("dedication")} />
      <h2>{t("pages_of_your_own")}</h2>
      <TableList
        path={["page"]}
        noun={t("page")}
        adding={t("add_a_page")}
        fresh={{ title: titleIn(editor.language, "title_about_the_author") ?? "" }}
        isDrafted
        summary={(path) => (editor.text([...path, "where"]) === "front" ? t("at_the_front") : t("at_the_back"))}
        Fields={OwnPage}
      />
      <h2>{t("your_imprint")}</h2>
      <TextField path={["publisher"]} label={t("publisher")} />
      <FileField path={["logo"]} label={t("logo")} endings={PICTURES} help={t("logo_help")} />
      <div class="pair">
        <TextField path={["series"]} label={t("series")} />
        <TextField path={["volume"]} label={t("volume")} />
      </div>
      <TextField path={["isbn"]} label="ISBN" />
      <TextField path={["year"]} label={t("year_of_the_copyright")} as="number" />
      <TextField path={["copyright"]} label={t("copyright_notice")} as="passage" help={t("copyright_notice_help")} />
      <Labels />
    </>
  );
}
