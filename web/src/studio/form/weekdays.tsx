// What a dated section has on each day of the week, in the place of its own choice.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised, type Path } from "../../common/findings.ts";
import { useEditor } from "../editor.ts";
import { offers, settle } from "../engine/quick.ts";
import type { ListName, Picks } from "../types.ts";
import { Fold, Group, type Option, Options, Remarks } from "./fields.tsx";
import { LISTS, picksAt, sizeLabel, WEEKDAYS, writing } from "./picks.ts";

function Day({ section, day, name }: { section: Path; day: string; name: string }): JSX.Element {
  const editor = useEditor();
  const path = [...section, "weekday", day];
  const [picks, inherited] = [picksAt(editor, path), picksAt(editor, section)];
  const question = JSON.stringify([editor.edition, picks, inherited]);
  const offered = useMemo(() => offers(editor.edition, picks, inherited), [question]);
  const take = (wanted: Picks): void => editor.change(writing(editor, path, settle(editor.edition, wanted, inherited)));
  const options: Record<ListName, Option[]> = {
    kind: editor.catalogue.kinds.map((kind) => [kind.name, kind.label]),
    size: offered.size.map((size) => [size, sizeLabel(size)]),
    style: offered.style.map((style) => [style, capitalised(style)]),
    level: offered.level.map((level) => [level, capitalised(level)]),
  };
  return (
    <Group path={path} label={name}>
      <div class="day">
        {LISTS.map((list) => (
          <select
            key={list}
            aria-label={`${name}: ${list}`}
            value={picks[list].join(", ")}
            onChange={({ currentTarget: { value } }) => take({ ...picks, [list]: value ? value.split(", ") : [] })}
          >
            <Options options={[["", `Same ${list}`], ...options[list]]} value={picks[list].join(", ")} />
          </select>
        ))}
        {(offered.prefill || picks.prefill) && (
          <label class="quiet">
            <input
              type="checkbox"
              aria-label={`${name}: starter cells`}
              checked={(editor.at([...path, "prefill"]) ?? inherited.prefill) === true}
              onChange={({ currentTarget: { checked } }) =>
                editor.set([...path, "prefill"], checked === inherited.prefill ? null : checked)
              }
            />
            Starter cells
          </label>
        )}
      </div>
    </Group>
  );
}

export function Weekdays({ section }: { section: Path }): JSX.Element {
  const path = [...section, "weekday"];
  return (
    <Fold title="Day by day" paths={[path]}>
      <Remarks path={path} isExact />
      {Object.entries(WEEKDAYS).map(([day, name]) => (
        <Day key={day} section={section} day={day} name={name} />
      ))}
    </Fold>
  );
}
