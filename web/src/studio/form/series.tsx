// The volumes before a book, and the one after it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useEditor } from "../editor.ts";
import { withoutPuzzleFiles } from "../files/volumes.ts";
import { freeName } from "../keeping/bundle.ts";
import { Project } from "../keeping/project.ts";
import { t } from "../words.ts";
import { Fold, type Option, SelectField, Switch, TextField } from "./fields.tsx";
import { FilesField } from "./file-fields.tsx";
import { ListField } from "./list-field.tsx";

/** It opens as a book of its own, which has this one's spec among its files. */
export function NextVolume(): JSX.Element {
  const editor = useEditor();
  const isBusy = useRef(false);
  const begin = async (): Promise<void> => {
    const { project, printer } = editor;
    const work = project.work;
    const name = freeName(`volume-${editor.text(["volume"]) || 1}.toml`, (other) => other in work.files);
    const next = await printer.nextVolume(work, name);
    if (Array.isArray(next)) {
      isBusy.current = false;
      return editor.desk.tell(next);
    }
    const { files } = await project.bundle();
    const { notes, ...book } = withoutPuzzleFiles(next, files.set(name, new TextEncoder().encode(work.text)));
    const made = await Project.create(book);
    made.notes = notes.map(({ text }) => text);
    location.hash = `book/${made.id}`;
  };
  const onClick = (): void => {
    if (!isBusy.current || editor.printer.state.isStopped) {
      isBusy.current = true;
      begin();
    }
  };
  return (
    <div class="field">
      <button type="button" onClick={onClick}>
        {t("start_next_volume")}
      </button>
      <p class="quiet">{t("start_next_volume_help")}</p>
    </div>
  );
}

export function Series(): JSX.Element {
  const editions = useEditor().catalogue.editions.map(
    (number): Option => [String(number), t("edition_number", { number })],
  );
  const paths = ["avoid", "edition", "seed_by_volume", "redraw", "first_number"].map((key) => [key]);
  return (
    <Fold title={t("earlier_volumes_and_editions")} paths={paths}>
      <Switch path={["seed_by_volume"]} label={t("seed_by_volume")} usual={false} help={t("seed_by_volume_help")} />
      <FilesField path={["avoid"]} label={t("avoid")} endings={[".json", ".toml"]} help={t("avoid_help")} />
      <ListField path={["redraw"]} as="names" label={t("redrawn")} help={t("redrawn_help")} />
      <TextField path={["first_number"]} label={t("first_number")} as="number" placeholder="1" />
      <SelectField path={["edition"]} label={t("generators")} options={editions} help={t("generators_help")} />
    </Fold>
  );
}
