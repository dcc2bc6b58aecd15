import type { JSX } from "preact";
import type { Puzzle } from "../../generated/player.js";
import { Icon } from "../common/icon.tsx";
import { NOTHING, type Pen } from "./pen.ts";
import { entryAt, notesAt, type Progress } from "./progress.ts";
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
    const drawn = <span class={puzzle.input === "lines" ? "dash" : "drop"} />;
    return (
      <div class="keypad shades" style={{ "--keys": puzzle.values.length }}>
        {puzzle.values.map(({ value, name }) => (
          <button
            key={value}
            type="button"
            aria-pressed={pen.shade === value}
            onMouseDown={keepFocus}
            onClick={() => pen.setShade(value)}
          >
            {value === NOTHING ? <Icon name="close" /> : drawn} {name}
          </button>
        ))}
      </div>
    );
  }
  const count = puzzle.values.length;
  const entry = entryAt(progress, pen.slot);
  const isIn = (value: number): boolean =>
    pen.isPencil ? entry === undefined && notesAt(progress, pen.slot).includes(value) : entry === value;
  return (
    <fieldset
      class={pen.isPencil ? "keypad pencil" : "keypad"}
      style={{ "--keys": count > ONE_ROW ? count / 2 : count }}
      aria-label={words.keypad}
      disabled={pen.isLocked}
    >
      {puzzle.values.map(({ value }) => (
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
