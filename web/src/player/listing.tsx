// The words to find or to fit, or the clues.
import type { JSX } from "preact";
import type { Item, Puzzle } from "../../generated/player.js";
import { runThrough } from "./grid.ts";
import type { Pen } from "./pen.ts";
import { entryAt, type Progress, UNTOUCHED } from "./progress.ts";
import { keepFocus, type Play, slotElement } from "./slots.ts";
import { plainLetters } from "./spelling.ts";
import { follow, showGrid } from "./view.ts";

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

/** The clue of the word that is being written, or the words of its length: on a phone the list is out of sight. */
export function CurrentClue({ play: { puzzle, progress, pen } }: { play: Play }): JSX.Element | null {
  const isOffered = (item: Item): boolean =>
    item.label ? isCurrent(item, pen) : [...plainLetters(item.text)].length === pen.word.length;
  const group = puzzle.listing.find(({ heading, items }) => heading && items.some(isOffered));
  if (!group) {
    const pictured = puzzle.pictured.find((item) => isCurrent(item, pen));
    return pictured ? <p class="clue">{pictured.text}</p> : null;
  }
  const written = wordsWritten(puzzle, progress);
  const items = group.items.filter(isOffered);
  const left = items.filter(({ label, text }) => label || !written.has(plainLetters(text)));
  return (
    <p class="clue">
      <strong>
        {items[0]?.label} {group.heading}
      </strong>{" "}
      {left.map(({ text }) => text).join(", ")}
    </p>
  );
}

/** Without a pen, it is for printing. */
export function Listing(props: { puzzle: Puzzle; progress?: Progress; pen?: Pen }): JSX.Element | null {
  const { puzzle, progress = UNTOUCHED, pen } = props;
  const written = wordsWritten(puzzle, progress);
  const isDone = ({ slots, text }: Item): boolean =>
    slots.length > 0 ? slots.every((slot) => entryAt(progress, slot) !== undefined) : written.has(plainLetters(text));
  const choose = ({ slots }: Item): void => {
    // The keyboard goes to the grid, or a space in the word would press the clue again.
    slotElement(slots[0])?.focus({ preventScroll: true });
    pen?.chooseWord(slots);
    follow(slotElement(slots[0]), 0);
    showGrid(matchMedia("(any-pointer: coarse)").matches);
  };
  const shown = (item: Item): JSX.Element | string => {
    const text = isDone(item) ? <s>{item.text}</s> : item.text;
    if (item.label && item.slots.length === 0) {
      return (
        <p>
          <strong>{item.label}</strong> {item.text}
        </p>
      );
    }
    if (!item.label) {
      return text;
    }
    return (
      <button type="button" aria-current={isCurrent(item, pen)} onMouseDown={keepFocus} onClick={() => choose(item)}>
        <strong>{item.label}</strong> <span>{text}</span>
      </button>
    );
  };
  return puzzle.listing.length === 0 ? null : (
    <div class="listing">
      {puzzle.listing.map(({ heading, items }) => (
        <section key={heading ?? items[0]?.text} class={items[0]?.label ? "clues" : "words"}>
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
