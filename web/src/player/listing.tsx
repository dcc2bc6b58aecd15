// The words to find or to fit, or the clues.
import type { JSX } from "preact";
import type { Item, Puzzle } from "../../generated/player.js";
import { runThrough } from "./grid.ts";
import { type Pen, plainLetters } from "./pen.ts";
import { entryAt, type Progress, UNTOUCHED } from "./progress.ts";
import { keepFocus, type Play } from "./slots.ts";

/** What the runs of a grid spell that are full. */
function wordsWritten(puzzle: Puzzle, progress: Progress): Set<string> {
  const letter = (cell: number): string =>
    String.fromCodePoint(puzzle.slots[cell]?.printed ?? Math.min(Math.abs(entryAt(progress, cell) ?? 0x2e), 0xffff));
  const cells = puzzle.input === "letters" ? puzzle.slots.flatMap((slot, cell) => (slot ? [cell] : [])) : [];
  const runs = cells.flatMap((cell) =>
    [false, true].map((isDown) => runThrough(puzzle, cell, isDown)).filter(([first]) => first === cell),
  );
  return new Set(
    runs.map((run) => run.map(letter).join("")).flatMap((word) => (word.includes(".") ? [] : plainLetters(word))),
  );
}

function isCurrent({ slots }: Item, pen: Pen | undefined): boolean {
  return slots.length > 1 && String(slots) === String(pen?.word);
}

/** The clue of the word that is being written, for a phone, on which the list is out of sight. */
export function CurrentClue({ play }: { play: Play }): JSX.Element | null {
  const group = play.puzzle.listing.find(({ items }) => items.some((item) => isCurrent(item, play.pen)));
  const item = group?.items.find((item) => isCurrent(item, play.pen));
  return item ? (
    <p class="clue">
      <strong>
        {item.label} {group?.heading}
      </strong>{" "}
      {item.text}
    </p>
  ) : null;
}

/** Without a pen, it is for printing. */
export function Listing(props: { puzzle: Puzzle; progress?: Progress; pen?: Pen }): JSX.Element | null {
  const { puzzle, progress = UNTOUCHED, pen } = props;
  const written = wordsWritten(puzzle, progress);
  const isDone = ({ slots, text }: Item): boolean =>
    slots.length > 0 ? slots.every((slot) => entryAt(progress, slot) !== undefined) : written.has(plainLetters(text));
  const shown = (item: Item): JSX.Element | string => {
    const text = isDone(item) ? <s>{item.text}</s> : item.text;
    if (!item.label) {
      return text;
    }
    return (
      <button
        type="button"
        aria-current={isCurrent(item, pen)}
        onMouseDown={keepFocus}
        onClick={() => pen?.chooseWord(item.slots)}
      >
        <strong>{item.label}</strong> <span>{text}</span>
      </button>
    );
  };
  return puzzle.listing.length === 0 ? null : (
    <div class="listing">
      {puzzle.listing.map(({ heading, items }) => (
        <section key={heading} class={items[0]?.label ? "clues" : "words"}>
          {heading && <h2>{heading}</h2>}
          <ul>
            {items.map((item) => (
              <li key={item.label + item.text}>{shown(item)}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
