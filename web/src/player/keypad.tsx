import type { JSX } from "preact";
import { Icon } from "../common/icon.tsx";
import { AIR, MERCURY, type Pen } from "./pen.ts";
import { entryAt, notesAt, type Progress } from "./progress.ts";
import type { Puzzle } from "./types.ts";
import { useWords } from "./words/index.ts";

/** More keys than this take two rows. */
const ONE_ROW = 9;

/** A button that is clicked leaves the keyboard in the grid. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Keypad({ puzzle, progress, pen }: { puzzle: Puzzle; progress: Progress; pen: Pen }): JSX.Element {
  const { words } = useWords();
  if (pen.isShading) {
    const key = (shade: number, sign: JSX.Element, name: string): JSX.Element => (
      <button
        type="button"
        aria-pressed={pen.shade === shade}
        onMouseDown={keepFocus}
        onClick={() => pen.setShade(shade)}
      >
        {sign} {name}
      </button>
    );
    return (
      <div class="keypad shades">
        {key(MERCURY, <span class="drop" />, words.mercury)}
        {key(AIR, <Icon name="close" />, words.air)}
      </div>
    );
  }
  const count = puzzle.values.length;
  const entry = entryAt(progress, pen.cell);
  const isIn = (value: number): boolean =>
    pen.isPencil ? entry === undefined && notesAt(progress, pen.cell).includes(value) : entry === value;
  return (
    <fieldset
      class={pen.isPencil ? "keypad pencil" : "keypad"}
      style={{ "--keys": count > ONE_ROW ? count / 2 : count }}
      aria-label={words.keypad}
      disabled={pen.isLocked}
    >
      {puzzle.values.map((value) => (
        <button
          key={value}
          type="button"
          class={isIn(value) ? "in" : ""}
          onMouseDown={keepFocus}
          onClick={() => (isIn(value) && !pen.isPencil ? pen.erase() : pen.write(value))}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}
