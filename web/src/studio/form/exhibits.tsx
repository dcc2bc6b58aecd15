// What is built in, to be searched and chosen by looking at it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exhibit } from "../../../generated/studio.js";
import { useAnswer } from "../../common/asking.ts";
import { pictureUrl } from "../../common/browser.ts";
import type { Path } from "../../common/findings.ts";
import { useEditor } from "../editor.ts";
import { Unanswered } from "../said.tsx";
import { t } from "../words.ts";
import { Chip, type Option, Options } from "./fields.tsx";

export const AGES: Option[] = ["4-6", "7-9", "10-12"].map((ages) => [
  ages,
  t("aged", { ages: ages.replace("-", "–") }),
]);
/** Words that stand for a topic. */
const SHOWN = 4;

interface ExhibitsProps {
  path: Path;
  summary: string;
  ask: () => Promise<Exhibit[]>;
  /** They are asked for again when this changes. */
  of: string;
  onToggle: (name: string) => void;
  /** If they are not the words at the path. */
  names?: string[];
  /** Those that the book is for. */
  ages?: string;
  /** What to say below one. */
  remark?: (exhibit: Exhibit) => string;
}

interface Filter {
  text: string;
  collection: string;
  ages: string;
}

function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}\s-]/gu, "")
    .toLowerCase();
}

function isCollection({ name, collection }: Exhibit): boolean {
  return name === collection;
}

/** With no filter, collections stand for their topics. */
function filtered(all: Exhibit[], { text, collection, ages }: Filter): Exhibit[] {
  const sought = folded(text);
  const mentions = (one: Exhibit): boolean =>
    [one.name, one.title, ...(isCollection(one) ? [] : one.words)].some((word) => folded(word).includes(sought));
  const suits = (one: Exhibit): boolean =>
    !ages ||
    (isCollection(one) ? all.some((own) => own.collection === one.name && own.ages === ages) : one.ages === ages);
  const isOverview = !(sought || collection || ages);
  return all.filter((one) =>
    isOverview
      ? !one.collection || isCollection(one)
      : (!collection || one.collection === collection) && suits(one) && mentions(one),
  );
}

function Filters({ all, filter, set }: { all: Exhibit[]; filter: Filter; set: (filter: Filter) => void }): JSX.Element {
  const collections = all.filter(isCollection).map(({ name, title }): Option => [name, title]);
  const select = (key: keyof Filter, label: string, options: Option[]): JSX.Element => (
    <select aria-label={label} value={filter[key]} onChange={(e) => set({ ...filter, [key]: e.currentTarget.value })}>
      <Options options={[["", label], ...options]} value={filter[key]} />
    </select>
  );
  return (
    <div class="filters">
      <input
        type="search"
        aria-label={t("search")}
        placeholder={t("search")}
        value={filter.text}
        onInput={(event) => set({ ...filter, text: event.currentTarget.value })}
      />
      {collections.length > 0 && select("collection", t("any_collection"), collections)}
      {collections.length > 0 && select("ages", t("any_age"), AGES)}
    </div>
  );
}

/** They are fetched only once one is chosen or it is opened, and hundreds of pictures are drawn only then. */
export function Exhibits({ path, summary, ask, of, onToggle, names, ages = "", remark }: ExhibitsProps): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const [own, setFilter] = useState<Filter>();
  const filter = own ?? { text: "", collection: "", ages };
  const chosen = [...new Set(names ?? editor.words(path))].filter((name) => !name.includes("."));
  const isNeeded = isOpen || chosen.length > 0;
  const answer = useAnswer(async () => (isNeeded ? ask() : []), [of, isNeeded]);
  const all = answer.value ?? [];
  const bare = (name: string): Exhibit => ({
    name,
    title: name,
    words: [],
    picture: null,
    collection: null,
    ages: null,
    sides: [],
  });
  const taken = chosen.map((name) => all.find((one) => one.name === name) ?? bare(name));
  const found = filtered(all, filter);
  const shown = [...taken.filter((one) => !found.includes(one)), ...found];
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{taken.map(({ title }) => title).join(", ") || summary}</summary>
      <Unanswered {...answer} />
      {isOpen && all.length > 0 && (
        <>
          <Filters all={all} filter={filter} set={setFilter} />
          <div class={all[0]?.picture ? "chips exhibits" : "chips exhibits topics"}>
            {shown.map((one) => (
              <Chip key={one.name} isOn={chosen.includes(one.name)} onChoose={() => onToggle(one.name)}>
                {one.picture && <img src={pictureUrl(one.picture)} alt="" loading="lazy" />}
                {one.title}
                {one.words.length > 0 && <small>{one.words.slice(0, SHOWN).join(", ")}…</small>}
                {remark?.(one) && <small>{remark(one)}</small>}
              </Chip>
            ))}
          </div>
          {found.length === 0 && <p class="quiet">{t("nothing_found")}</p>}
        </>
      )}
    </details>
  );
}
