import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES } from "../../../generated/shipped.ts";
import { capitalised } from "../../common/findings.ts";
import { type Editor, setting, useEditor } from "../editor.ts";
import { addFiles } from "../files/actions.ts";
import { FileButton } from "../picker.tsx";
import { sampleOf } from "../samples.ts";
import type { Change, TemplateFacts } from "../types.ts";
import { LANGUAGE, nameFor, t } from "../words.ts";
import { AGES } from "./exhibits.tsx";
import {
  Chip,
  Field,
  Fold,
  Group,
  type Option,
  Options,
  SelectField,
  Switch,
  TextField,
  useControl,
} from "./fields.tsx";
import { FilesField, FONTS } from "./file-fields.tsx";
import { displacing } from "./rivals.ts";
import { translating } from "./titles.ts";

/** A template that is not named here goes by its own name. */
const PURPOSES: Record<string, string> = {
  home: t("for_home"),
  screen: t("for_screen"),
  kdp: t("for_kdp"),
  "kdp-hardcover": t("for_kdp_hardcover"),
  lulu: t("for_lulu"),
  "lulu-coil": t("for_lulu_coil"),
  "large-print": t("for_large_print"),
  "large-print-home": t("for_large_print_home"),
};
const AUDIENCES: Option[] = [
  ["adults", t("adults")],
  ["children", t("children")],
];
const LESSONS: Option[] = [
  ["false", t("only_the_rules")],
  ["rules", t("rules_and_example")],
  ["true", t("every_technique")],
];
const OTHER = "other";

/** Nothing for a template of the user's own. */
export function templateOf(editor: Editor): TemplateFacts | undefined {
  const { templates } = editor.catalogue;
  return editor.has(["template"]) ? templates.find(({ name }) => name === editor.text(["template"])) : templates[0];
}

function TemplateField(): JSX.Element {
  const editor = useEditor();
  const own = Object.keys(editor.project.work.files).filter(
    (path) => /\.toml$/i.test(path) && !editor.words(["avoid"]).includes(path),
  );
  const names = [...editor.catalogue.templates.map(({ name }) => name), ...own];
  const path = ["template"];
  const value = editor.text(path) || (names[0] ?? "");
  const choose = (chosen: string): void => {
    const template = editor.catalogue.templates.find(({ name }) => name === chosen);
    const hasFrontMatter = template?.hasFrontMatter && editor.at(["worksheet"]) !== true;
    // One of the user's own may have two sides too.
    const hasTwoSides = !template || template.hasFacingPages || hasFrontMatter;
    const edit = displacing(editor, path, hasTwoSides ? chosen : null, ["one_sided"]);
    editor.apply({ ...edit, changes: [...edit.changes, setting(path, chosen)] });
  };
  return (
    <Field path={path} label={t("made_for")}>
      <select {...useControl(path)} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        <Options options={names.map((name) => [name, PURPOSES[name] ?? name])} value={value} />
      </select>
    </Field>
  );
}

function PaperField(): JSX.Element {
  const editor = useEditor();
  const template = templateOf(editor);
  const papers = (template ?? editor.catalogue.templates[0])?.papers ?? [];
  const paper = editor.text(["paper"]);
  const known = papers.find(({ name }) => name === paper.toLowerCase());
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || (paper !== "" && !known);
  const options: Option[] = [
    ["", template ? t("the_usual_choice", { choice: template.paper }) : t("as_the_template")],
    ...papers.map(
      ({ name, measure }): Option => [name, /^\d/.test(name) ? measure : `${capitalised(name)}, ${measure}`],
    ),
    [OTHER, t("another")],
  ];
  const value = isOther ? OTHER : (known?.name ?? "");
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    setWantsOther(currentTarget.value === OTHER);
    if (currentTarget.value !== OTHER) {
      editor.set(["paper"], currentTarget.value || null);
    }
  };
  const path = [isOther ? "papers" : "paper"];
  return (
    <>
      <Field path={path} label={t("paper")}>
        <select {...useControl(path)} value={value} onChange={choose}>
          <Options options={options} value={value} />
        </select>
      </Field>
      {isOther && (
        <div onFocusIn={() => setWantsOther(true)}>
          <TextField path={["paper"]} label={t("its_size")} help={t("its_size_help")} />
        </div>
      )}
    </>
  );
}

function LanguageField(): JSX.Element {
  const editor = useEditor();
  const names = new Intl.DisplayNames(LANGUAGE, { type: "language" });
  const retitling = (chosen: string): Change[] => translating(editor.spec, chosen);
  const options = LANGUAGES.map(({ tag }): Option => [tag, names.of(tag) ?? tag]);
  return <SelectField path={["language"]} label={t("language_of_the_book")} options={options} also={retitling} />;
}

export function LookPanel(): JSX.Element {
  const editor = useEditor();
  const { themes } = editor.catalogue;
  const theme = editor.text(["theme"]) || themes[0];
  const usual = LESSONS.find(([value]) => value === String(templateOf(editor)?.lessons))?.[1];
  const usualLessons = usual ? t("the_usual_choice", { choice: usual }) : t("as_the_template");
  const takeTemplate = (files: File[]): void =>
    void addFiles(editor, files, ([name = ""]) => ({ changes: [setting(["template"], name)] }));
  return (
    <>
      <TemplateField />
      <PaperField />
      <Group path={["theme"]} label={t("theme")}>
        <div class="chips pictures">
          {themes.map((name) => (
            <Chip key={name} name="theme" isOn={name === theme} onChoose={() => editor.set(["theme"], name)}>
              <span class="cover-thumb">
                <img src={sampleOf("theme", name)} alt="" />
              </span>
              {nameFor(name)}
            </Chip>
          ))}
        </div>
      </Group>
      <LanguageField />
      <SelectField path={["audience"]} label={t("written_for")} options={AUDIENCES} />
      <SelectField path={["ages"]} label={t("ages")} options={[["", t("any_age")], ...AGES]} help={t("ages_help")} />
      <SelectField path={["lessons"]} label={t("lessons")} options={[["", usualLessons], ...LESSONS]} />
      <Switch path={["hints"]} label={t("hints")} usual={false} help={t("hints_help")} />
      <Switch path={["worksheet"]} label={t("worksheets")} usual={false} help={t("worksheets_help")} />
      <Switch
        path={["one_sided"]}
        label={t("printed_on_one_side")}
        usual={false}
        help={t("printed_on_one_side_help")}
      />
      <Switch path={["outline"]} label={t("no_grey")} usual={false} help={t("no_grey_help")} />
      <Switch path={["show_ids"]} label={t("show_ids")} usual help={t("show_ids_help")} />
      <TextField path={["answers", "per_page"]} label={t("answers_to_a_page")} as="number" placeholder={t("as_fit")} />
      <div class="field">
        <TextField path={["play_url"]} label={t("play_url")} help={t("play_url_help")} />
        <button type="button" onClick={() => editor.set(["play_url"], new URL("play/", location.href).href)}>
          {t("use_this_player")}
        </button>
      </div>
      <Fold title={t("own_fonts_and_templates")} paths={[["font"], ["heading_font"], ["digit_font"]]}>
        <FilesField path={["font"]} label={t("fonts_for_text")} endings={FONTS} help={t("fonts_for_text_help")} />
        <FilesField path={["heading_font"]} label={t("fonts_for_headings")} endings={FONTS} />
        <FilesField path={["digit_font"]} label={t("fonts_for_digits")} endings={FONTS} />
        <FileButton endings={[".toml"]} onFiles={takeTemplate}>
          {t("use_a_template_file")}
        </FileButton>
      </Fold>
    </>
  );
}
