// What a dated section has on each day of the week, in the place of its own choice.

import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { useEditor } from "../editor.ts";
import { offers, settle } from "../engine/quick.ts";
import type { ListName, Picks } from "../types.ts";
import { nameFor, t } from "../words.ts";
import { Chip, Fold, Group, type Option, Options, Remarks } from "./fields.tsx";
import { LISTS, levelLabel, picksAt, sizeLabel, WEEKDAYS, writing } from "./picks.ts";

/** Of each list, and of leaving it to the section. */
const NAMES: Record<ListName, [string, string]> = {
  kind: [t("kind"), t("same_kind")],
  size: [t("size"), t("same_size")],
  style: [t("style"), t("same_style")],
  level: [t("level"), t("same_level")],
};

/** Those that get a puzzle. */
export function Days({ section }: { section: Path }): JSX.Element {
  const editor = useEditor();
  const [path, all] = [[...section, "days"], Object.keys(WEEKDAYS)];
  const chosen = editor.has(path) ? editor.words(path) : all;
  const toggle = (day: string): void => {
    const days = all.filter((other) => chosen.includes(other) !== (other === day));
    editor.set(path, days.length % all.length === 0 ? null : days);
  };
  return (
    <Group path={path} label={t("on_these_days")}>
      <div class="chips">
        {Object.entries(WEEKDAYS).map(([day, name]) => (
          <Chip key={day} isOn={chosen.includes(day)} onChoose={() => toggle(day)}>
            {name}
          </Chip>
        ))}
      </div>
    </Group>
  );
}

function Day({ section, day, name }: { section: Path; day: string; name: string }): JSX.Element {
  const editor = useEditor();
  const path = [...section, "weekday", day];
  const [picks, inherited] = [picksAt(editor, path), picksAt(editor, section)];
  const offered = offers(editor.edition, picks, inherited);
  const take = (wanted: Picks): void => editor.change(writing(editor, path, settle(editor.edition, wanted, inherited)));
  const options: Record<ListName, Option[]> = {
    kind: editor.catalogue.kinds.map((kind) => [kind.name, kind.label]),
    size: offered.size.map((size) => [size, sizeLabel(size)]),
    style: offered.style.map((style) => [style, nameFor(style)]),
    level: offered.level.map((level) => [level, levelLabel(editor, level)]),
  };
  return (
    <Group path={path} label={name}>
      <div class="day">
        {LISTS.map((list) => (
          <select
            key={list}
            aria-label={`${name}: ${NAMES[list][0]}`}
            value={picks[list].join(", ")}
            onChange={({ currentTarget: { value } }) => take({ ...picks, [list]: value ? value.split(", ") : [] })}
          >
            <Options options={[["", NAMES[list][1]], ...options[list]]} value={picks[list].join(", ")} />
          </select>
        ))}
        {(offered.prefill || picks.prefill) && (
          <label class="quiet">
            <input
              type="checkbox"
              aria-label={`${name}: ${t("starter_cells")}`}
              checked={(editor.at([...path, "prefill"]) ?? inherited.prefill) === true}
              onChange={({ currentTarget: { checked } }) =>
                editor.set([...path, "prefill"], checked === inherited.prefill ? null : checked)
              }
            />
            {t("starter_cells")}
          </label>
        )}
      </div>
    </Group>
  );
}

export function Weekdays({ section }: { section: Path }): JSX.Element {
  const path = [...section, "weekday"];
  return (
    <Fold title={t("day_by_day")} paths={[path]}>
      <Remarks path={path} isExact />
      {Object.entries(WEEKDAYS).map(([day, name]) => (
        <Day key={day} section={section} day={day} name={name} />
      ))}
    </Fold>
  );
}
