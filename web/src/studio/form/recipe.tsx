// Which puzzles a section has. The engine says what exists.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pictureUrl } from "../../common/browser.ts";
import { capitalised, type Path } from "../../common/findings.ts";
import { fieldId, useEditor } from "../editor.ts";
import { offers, settle } from "../engine/quick.ts";
import type { ListName, Picks } from "../types.ts";
import { Check, Chip, Group, Options } from "./fields.tsx";
import { hasWeek, LISTS, picksAt, sizeLabel, usualWeek, writing, writingWeek } from "./picks.ts";

function KindPicture({ picture }: { picture: string }): JSX.Element {
  return <img src={useMemo(() => pictureUrl(picture), [picture])} alt="" />;
}

export function Recipe({ path, isDated }: { path: Path; isDated: boolean }): JSX.Element {
  const editor = useEditor();
  const picks = picksAt(editor, path);
  const offered = useMemo(() => offers(editor.edition, picks), [editor.edition, JSON.stringify(picks)]);
  const [wantsMix, setWantsMix] = useState(false);
  const isMixed = wantsMix || LISTS.some((name) => picks[name].length > 1);
  const week = usualWeek(editor, picks);
  const isRising = hasWeek(editor, path, week);

  const take = (wanted: Picks): void => {
    const settled = settle(editor.edition, wanted);
    const nextWeek = isRising && usualWeek(editor, settled);
    editor.change([...writing(editor, path, settled), ...(nextWeek ? writingWeek(path, nextWeek) : [])]);
  };
  const chosen = (name: ListName): string[] =>
    picks[name].length > 0 ? picks[name] : [...new Set(offered.given[name])];
  const choose = (name: ListName, value: string): void => {
    const now = chosen(name);
    const toggled = now.includes(value) ? now.filter((other) => other !== value) : [...now, value];
    take({ ...picks, [name]: isMixed && !(isRising && name === "kind") ? toggled : [value] });
  };
  const setMixed = (isOn: boolean): void => {
    setWantsMix(isOn);
    if (!isOn) {
      take({ ...picks, ...Object.fromEntries(LISTS.map((name) => [name, picks[name].slice(0, 1)])) });
    }
  };
  const setRising = (isOn: boolean): void =>
    editor.change(isOn && week ? writingWeek(path, week) : editor.removing(path, ["weekday"]));

  const chip = (name: ListName, value: string, face: JSX.Element | string): JSX.Element => (
    <Chip
      key={value}
      name={isMixed ? undefined : fieldId([...path, name])}
      isOn={chosen(name).includes(value)}
      onChoose={() => choose(name, value)}
    >
      {face}
    </Chip>
  );
  const chips = (name: ListName, values: string[], label: (value: string) => string): JSX.Element[] =>
    [...new Set([...values, ...chosen(name)])].map((value) => chip(name, value, label(value)));
  const oblongs = offered.size.filter((size) => size.includes("x") && !picks.size.includes(size));
  const squares = offered.size.filter((size) => !size.includes("x"));

  return (
    <>
      <Group path={[...path, "kind"]} label="Kind">
        <div class="chips pictures">
          {editor.catalogue.kinds.map(({ name, label, picture }) =>
            chip(
              "kind",
              name,
              <>
                <KindPicture picture={picture} />
                {label}
              </>,
            ),
          )}
        </div>
      </Group>
      {isDated && week && (
        <Check
          path={[...path, "rising"]}
          label="Rise through the week"
          help="Small and easy on Monday, large and hard on Sunday."
          isOn={isRising}
          onChange={setRising}
        />
      )}
      {!isRising && (
        <>
          <Group path={[...path, "size"]} label="Size">
            <div class="chips">
              {chips("size", squares, sizeLabel)}
              {oblongs.length > 0 && (
                <select
                  aria-label="A size that is not square"
                  value=""
                  onChange={(e) => choose("size", e.currentTarget.value)}
                >
                  <Options
                    options={[["", "Oblong…"], ...oblongs.map((size) => [size, sizeLabel(size)] as const)]}
                    value=""
                  />
                </select>
              )}
            </div>
          </Group>
          {(offered.style.length > 1 || picks.style.length > 0) && (
            <Group path={[...path, "style"]} label="Style">
              <div class="chips">{chips("style", offered.style, capitalised)}</div>
            </Group>
          )}
          <Group path={[...path, "level"]} label="Level">
            <div class="chips">{chips("level", offered.level, capitalised)}</div>
          </Group>
          <Check
            path={[...path, "mixed"]}
            label="Mix several"
            help="Choose more than one kind, size or level, and they take turns."
            isOn={isMixed}
            onChange={setMixed}
          />
        </>
      )}
      {(offered.prefill || picks.prefill) && (
        <Check
          path={[...path, "prefill"]}
          label="Starter cells"
          help="In larger grids a few cells are done for the reader."
          isOn={picks.prefill}
          onChange={(prefill) => take({ ...picks, prefill })}
        />
      )}
    </>
  );
}
