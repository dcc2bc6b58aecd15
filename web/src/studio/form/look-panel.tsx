import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pictureUrl } from "../../common/browser.ts";
import { capitalised } from "../../common/findings.ts";
import { type Editor, setting, useEditor } from "../editor.ts";
import { addFiles } from "../files/actions.ts";
import { FileButton } from "../picker.tsx";
import type { Change, TemplateFacts } from "../types.ts";
import { LANGUAGE, nameFor, t } from "../words/index.ts";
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
import { translating } from "./titles.ts";

/** A template that is not named here goes by its own name. */
const PURPOSES: Record<string, string> = {
  home: t("A home or office printer"),
  screen: t("A tablet, with links"),
  kdp: t("Amazon KDP paperback"),
  "kdp-hardcover": t("Amazon KDP hardcover"),
  lulu: t("Lulu paperback"),
  "lulu-coil": t("Lulu with a coil"),
  "large-print": t("Large print, at Amazon KDP"),
  "large-print-home": t("Large print, at home"),
};
const AUDIENCES: Option[] = [
  ["adults", t("Adults")],
  ["children", t("Children")],
];
const LESSONS: Option[] = [
  ["false", t("Only the rules")],
  ["rules", t("Rules and a solved example")],
  ["true", t("Every technique")],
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
  return (
    <SelectField
      path={["template"]}
      label={t("Made for")}
      options={names.map((name) => [name, PURPOSES[name] ?? name])}
      also={() => editor.removing([], ["one_sided"])}
    />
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
    ["", template ? t("The usual: {choice}", { choice: template.paper }) : t("The template’s")],
    ...papers.map(
      ({ name, measure }): Option => [name, /^\d/.test(name) ? measure : `${capitalised(name)}, ${measure}`],
    ),
    [OTHER, t("Another…")],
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
      <Field path={path} label={t("Paper")}>
        <select {...useControl(path)} value={value} onChange={choose}>
          <Options options={options} value={value} />
        </select>
      </Field>
      {isOther && (
        <div onFocusIn={() => setWantsOther(true)}>
          <TextField path={["paper"]} label={t("Its size")} help={t("Such as 148x210mm, 6x9in or a4 landscape.")} />
        </div>
      )}
    </>
  );
}

const themePictures = new Map<string, string>();

function ThemePicture({ theme }: { theme: string }): JSX.Element {
  const { printer } = useEditor();
  const [url, setUrl] = useState(themePictures.get(theme));
  useEffect(() => {
    if (!url) {
      printer.themePicture(theme).then((picture) => {
        themePictures.set(theme, pictureUrl(picture));
        setUrl(themePictures.get(theme));
      });
    }
  }, [printer, theme, url]);
  return <span class="cover-thumb">{url && <img src={url} alt="" />}</span>;
}

function LanguageField(): JSX.Element {
  const editor = useEditor();
  const { languages } = editor.catalogue;
  const names = new Intl.DisplayNames(LANGUAGE, { type: "language" });
  const retitling = (chosen: string): Change[] => translating(editor.catalogue, editor.spec, chosen);
  const options = languages.map(({ name }): Option => [name, names.of(name) ?? name]);
  return <SelectField path={["language"]} label={t("Language of the book")} options={options} also={retitling} />;
}

export function LookPanel(): JSX.Element {
  const editor = useEditor();
  const { themes } = editor.catalogue;
  const theme = editor.text(["theme"]) || themes[0];
  const usual = LESSONS.find(([value]) => value === String(templateOf(editor)?.lessons))?.[1];
  const usualLessons = usual ? t("The usual: {choice}", { choice: usual }) : t("The template’s");
  const takeTemplate = (files: File[]): void =>
    void addFiles(editor, files, ([name = ""]) => ({ changes: [setting(["template"], name)] }));
  return (
    <>
      <TemplateField />
      <PaperField />
      <Group path={["theme"]} label={t("Theme")}>
        <div class="chips pictures">
          {themes.map((name) => (
            <Chip key={name} name="theme" isOn={name === theme} onChoose={() => editor.set(["theme"], name)}>
              <ThemePicture theme={name} />
              {nameFor(name)}
            </Chip>
          ))}
        </div>
      </Group>
      <LanguageField />
      <SelectField path={["audience"]} label={t("Written for")} options={AUDIENCES} />
      <SelectField path={["lessons"]} label={t("Lessons")} options={[["", usualLessons], ...LESSONS]} />
      <Switch
        path={["hints"]}
        label={t("Hints")}
        usual={false}
        help={t("For a reader who is stuck, before the answers.")}
      />
      <Switch
        path={["worksheet"]}
        label={t("Worksheets")}
        usual={false}
        help={t("Each page has the rules and a line for a name.")}
      />
      <Switch
        path={["one_sided"]}
        label={t("Printed on one side")}
        usual={false}
        help={t("Loose pages then need no page for notes before the answers.")}
      />
      <Switch
        path={["outline"]}
        label={t("No grey")}
        usual={false}
        help={t("For printers and copiers that have none.")}
      />
      <Switch
        path={["show_ids"]}
        label={t("Print each puzzle’s ID")}
        usual
        help={t("With it a reader can reprint or play the puzzle.")}
      />
      <TextField path={["answers", "per_page"]} label={t("Answers to a page")} as="number" placeholder={t("As fit")} />
      <div class="field">
        <TextField
          path={["play_url"]}
          label={t("QR codes lead to")}
          help={t("Each puzzle gets a code that opens it there.")}
        />
        <button type="button" onClick={() => editor.set(["play_url"], new URL("play/", location.href).href)}>
          {t("Use this site’s player")}
        </button>
      </div>
      <Fold title={t("Fonts and templates of your own")} paths={[["font"], ["heading_font"], ["digit_font"]]}>
        <FilesField
          path={["font"]}
          label={t("Fonts for text")}
          endings={FONTS}
          help={t("Add the bold and the italic too.")}
        />
        <FilesField path={["heading_font"]} label={t("Fonts for headings")} endings={FONTS} />
        <FilesField path={["digit_font"]} label={t("Fonts for digits")} endings={FONTS} />
        <FileButton endings={[".toml"]} onFiles={takeTemplate}>
          {t("Use a template file")}
        </FileButton>
      </Fold>
    </>
  );
}
