import type { JSX } from "preact";
import { Icon } from "../common/icon.tsx";
import { NOTHING } from "./pen.ts";
import { entryAt, notesAt } from "./progress.ts";
import { keepFocus, type Play } from "./slots.ts";
import { useWords } from "./words.ts";

/** The most keys in a row. */
const ONE_ROW = 9;

/** What a tap or a drag puts in. */
export function Shades({ play: { puzzle, pen } }: { play: Play }): JSX.Element {
  const { t } = useWords();
  const key = (value: number | undefined, name: string, sign: JSX.Element): JSX.Element => (
    <button
      key={name}
      type="button"
      aria-pressed={pen.shade === value}
      onMouseDown={keepFocus}
      onClick={() => pen.setShade(value)}
    >
      {sign} {name}
    </button>
  );
  return (
    <div class="keypad shades" style={{ "--keys": puzzle.values.length + 1 }}>
      {puzzle.values.map(({ value, name, look, colour }) =>
        key(
          value,
          name,
          value === NOTHING ? <Icon name="close" /> : <span class={`sign ${look}`} style={{ color: colour }} />,
        ),
      )}
      {key(undefined, t("eraser"), <Icon name="erase" />)}
    </div>
  );
}

/** Digits or letters. */
export function Keypad({ play: { puzzle, progress, pen } }: { play: Play }): JSX.Element {
  const { t } = useWords();
  const count = puzzle.values.length;
  const entry = entryAt(progress, pen.slot);
  const isDigits = puzzle.input === "digits";
  const isIn = (value: number): boolean =>
    pen.isPencil ? entry === undefined && notesAt(progress, pen.slot).includes(value) : isDigits && entry === value;
  return (
    <fieldset
      class={pen.isPencil ? "keypad pencil" : "keypad"}
      style={{ "--keys": Math.ceil(count / Math.ceil(count / (isDigits ? ONE_ROW : ONE_ROW + 1))) }}
      aria-label={isDigits ? t("keypad") : t("letter_keys")}
      disabled={pen.isLocked}
    >
      {puzzle.values.map(({ value, name }) => (
        <button
          key={value}
          type="button"
          class={isIn(value) ? "in" : ""}
          onMouseDown={keepFocus}
          onClick={() => (isIn(value) && !pen.isPencil ? pen.erase() : pen.write(value))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
