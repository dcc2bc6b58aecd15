// Which puzzles a section has. The engine says what exists.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../common/findings.ts";
import { fieldId, useEditor } from "../editor.ts";
import { offers, settle } from "../engine/quick.ts";
import { sampleOf } from "../samples.ts";
import type { Change, ListName, Picks } from "../types.ts";
import { nameFor, t } from "../words.ts";
import { asideOf, restoring, typedIn, withAside } from "./aside.ts";
import { Check, Chip, Group, type Option, Options, SelectField } from "./fields.tsx";
import { MATERIAL, Material, takerOf } from "./material.tsx";
import { hasWeek, LISTS, levelLabel, picksAt, sizeLabel, usualWeek, writing, writingWeek } from "./picks.ts";
import { renamingAfter } from "./titles.ts";
import { unlocking } from "./turns.ts";

/** The usual numbers of them. */
const DOTS = ["10", "15", "20", "26", "30", "40", "50", "60", "80", "100", "120"];
const COUNTS: Option[] = [
  ["", "1, 2, 3"],
  ["2", nameFor("twos")],
  ["3", nameFor("threes")],
  ["5", nameFor("fives")],
  ["10", nameFor("tens")],
  ["letters", nameFor("letters")],
];
const LETTERS = 26;

export function Recipe({ path, isDated }: { path: Path; isDated: boolean }): JSX.Element {
  const editor = useEditor();
  const picks = picksAt(editor, path);
  const offered = offers(editor.edition, picks);
  const [wantsMix, setWantsMix] = useState(false);
  const [wantsKinds, setWantsKinds] = useState(false);
  const isMixed = wantsMix || LISTS.some((name) => picks[name].length > 1);
  // A section with several levels is still of one kind, unless several are asked for.
  const mixesKinds = wantsKinds || picks.kind.length > 1;
  const week = usualWeek(editor, picks);
  const isRising = hasWeek(editor, path, week);

  // The user's words are then laid out by themselves, at a size that suits them.
  const isFreeForm = ({ kind, style }: Picks): boolean =>
    editor.catalogue.kinds.some((one) => one.hasFreeForm && kind.includes(one.name)) &&
    ["words", "word_file"].some((key) => editor.has([...path, key])) &&
    !editor.has([...path, "clue_file"]) &&
    style.length === 0;
  const take = (wanted: Picks): void => {
    // Each kind keeps its own choices, and what it cannot use waits for a kind that can.
    const { material = {}, ...aside } = asideOf(editor, path);
    const isOther = String(wanted.kind) !== String(picks.kind);
    const earlier = isOther && !mixesKinds ? (aside[`kind ${wanted.kind}`] as Picks | undefined) : undefined;
    const bare = { kind: wanted.kind.slice(-1), size: [], style: [], level: [], prefill: false };
    const whole = { ...wanted, ...earlier, kind: wanted.kind };
    const settled = isFreeForm(whole) ? bare : settle(editor.edition, whole);
    const nextWeek = isRising && usualWeek(editor, settled);
    const weekly = nextWeek ? writingWeek(path, nextWeek) : editor.removing(path, isRising ? ["weekday"] : []);
    const isUsed = (key: string): boolean => Boolean(takerOf(editor.catalogue, settled.kind, key));
    const unused = MATERIAL.filter((key) => isOther && !isUsed(key));
    const waiting = Object.entries({ ...material, ...typedIn(editor, path, unused) });
    const isBack = ([key]: [string, unknown]): boolean => isOther && isUsed(key) && !editor.has([...path, key]);
    const moving = [...editor.removing(path, unused), ...restoring(path, Object.fromEntries(waiting.filter(isBack)))];
    const kept = {
      ...aside,
      [`kind ${chosen("kind")}`]: { ...picks },
      material: Object.fromEntries(waiting.filter((one) => !isBack(one))),
    };
    const next = editor.after([...writing(editor, path, settled), ...weekly, ...moving]);
    const titles = isOther && settled.kind.length > 0 ? renamingAfter(editor, path, chosen("kind"), settled.kind) : [];
    next.change([...unlocking(next, path), ...titles], undefined, isOther ? withAside(editor, path, kept) : {});
  };
  const chosen = (name: ListName): string[] =>
    picks[name].length > 0 ? picks[name] : [...new Set(offered.given[name])];
  const takesSeveral = (name: ListName): boolean => (name === "kind" ? mixesKinds && !isRising : isMixed);
  const choose = (name: ListName, value: string): void => {
    const now = chosen(name);
    const toggled = now.includes(value) ? now.filter((other) => other !== value) : [...now, value];
    take({ ...picks, [name]: takesSeveral(name) ? toggled : [value] });
  };
  const setMixed = (isOn: boolean): void => {
    setWantsMix(isOn);
    setWantsKinds(isOn);
    if (!isOn) {
      take({ ...picks, ...Object.fromEntries(LISTS.map((name) => [name, picks[name].slice(0, 1)])) });
    }
  };
  const setMixesKinds = (isOn: boolean): void => {
    setWantsKinds(isOn);
    if (!isOn) {
      take({ ...picks, kind: picks.kind.slice(0, 1) });
    }
  };
  const setRising = (isOn: boolean): void =>
    editor.change(isOn && week ? writingWeek(path, week) : editor.removing(path, ["weekday"]));

  const chip = (name: ListName, value: string, face: JSX.Element | string): JSX.Element => (
    <Chip
      key={value}
      name={takesSeveral(name) ? undefined : fieldId([...path, name])}
      isOn={chosen(name).includes(value)}
      onChoose={() => choose(name, value)}
    >
      {face}
    </Chip>
  );
  const chips = (name: ListName, values: string[], label: (value: string) => string): JSX.Element[] =>
    [...new Set([...values, ...chosen(name)])].map((value) => chip(name, value, label(value)));
  const oblongs = offered.size.filter((size) => size.includes("x") && !picks.size.includes(size));
  const hasDots = picks.kind.length === 1 && takerOf(editor.catalogue, picks.kind, "count_by") !== undefined;
  const counting = (by: string): Change[] => {
    const isTooLong = by === "letters" && picks.size.some((size) => Number(size) > LETTERS);
    return editor.removing(path, isTooLong ? ["style", "size"] : ["style"]);
  };
  const countsWords = picks.kind.length === 1 && takerOf(editor.catalogue, picks.kind, "dictionary") !== undefined;
  const sizeName = (count: string): string => {
    const inWords = count === "1" ? t("as_it_comes") : t("so_many_words", { count });
    return hasDots ? t("so_many_dots", { count }) : countsWords ? inWords : sizeLabel(count);
  };
  const squares = offered.size.filter((size) => (hasDots ? DOTS.includes(size) : !size.includes("x")));

  return (
    <>
      <Group path={[...path, "kind"]} label={t("kind")}>
        <div class="chips pictures kinds">
          {editor.catalogue.kinds.map(({ name, label }) =>
            chip(
              "kind",
              name,
              <>
                <img src={sampleOf("kind", name)} alt="" loading="lazy" />
                {label}
              </>,
            ),
          )}
        </div>
      </Group>
      {isMixed && !isRising && (
        <Check
          path={[...path, "kinds"]}
          label={t("several_kinds_take_turns")}
          isOn={mixesKinds}
          onChange={setMixesKinds}
        />
      )}
      <Material section={path} />
      {isDated && week && (
        <Check
          path={[...path, "rising"]}
          label={t("rising")}
          help={t("rising_help")}
          isOn={isRising}
          onChange={setRising}
        />
      )}
      {!isRising && isFreeForm({ ...picks, style: [] }) && (
        <Check
          path={[...path, "filled"]}
          label={t("fill_around")}
          help={t("fill_around_help")}
          isOn={!isFreeForm(picks)}
          onChange={(isOn) => take({ ...picks, style: isOn ? offered.style.slice(-1) : [] })}
        />
      )}
      {!isRising && !isFreeForm(picks) && (
        <>
          <Group path={[...path, "size"]} label={t("size")}>
            <div class="chips">
              {chips("size", squares, sizeName)}
              {oblongs.length > 0 && (
                <select aria-label={t("oblong_size")} value="" onChange={(e) => choose("size", e.currentTarget.value)}>
                  <Options
                    options={[["", t("oblong")], ...oblongs.map((size) => [size, sizeLabel(size)] as const)]}
                    value=""
                  />
                </select>
              )}
            </div>
          </Group>
          {(hasDots || editor.has([...path, "count_by"])) && (
            <SelectField path={[...path, "count_by"]} label={t("count_by")} options={COUNTS} also={counting} />
          )}
          {((offered.style.length > 1 && !hasDots) || picks.style.length > 0) && (
            <Group path={[...path, "style"]} label={t("style")}>
              <div class="chips">{chips("style", offered.style, nameFor)}</div>
            </Group>
          )}
          <Group path={[...path, "level"]} label={t("level")}>
            <div class="chips">{chips("level", offered.level, (level) => levelLabel(editor, level))}</div>
          </Group>
          <Check
            path={[...path, "mixed"]}
            label={t("mix_several")}
            help={t("mix_several_help")}
            isOn={isMixed}
            onChange={setMixed}
          />
        </>
      )}
      {(offered.prefill || picks.prefill) && (
        <Check
          path={[...path, "prefill"]}
          label={t("starter_cells")}
          help={t("starter_cells_help")}
          isOn={picks.prefill}
          onChange={(prefill) => take({ ...picks, prefill })}
        />
      )}
    </>
  );
}
