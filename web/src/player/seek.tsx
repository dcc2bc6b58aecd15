// Words to find among letters: drag over one, or choose its two ends.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellAt, middleOf, neighbour } from "./grid.ts";
import { entryAt } from "./progress.ts";
import { ARROWS, type InputProps, isPlainKey, type Point, type SlotAttributes, slotElement } from "./slots.ts";
import { distance, type Stroke, useStroke } from "./stroke.ts";
import { CellTable } from "./table.tsx";
import { useWords } from "./words.ts";

/** In cells. A finger hides what it points at, so a drag may end this far from the last letter's middle. */
const NEAR = 0.72;

export function Seek({ play, style }: InputProps): JSX.Element {
  const { puzzle, progress, pen } = play;
  const { t } = useWords();
  const [cell, setCell] = useState(() => puzzle.letters.findIndex((letter) => letter !== " "));
  const [band, setBand] = useState<[Point, Point]>();

  const claim = (from: Point, to: Point): void => {
    const isIt = ([one, other]: readonly Point[]): boolean =>
      Boolean(one && other && distance(one, from) < 0.1 && distance(other, to) < NEAR);
    const slot = puzzle.slots.findIndex((word) => word && (isIt(word.ends) || isIt(word.ends.toReversed())));
    setBand(undefined);
    if (slot >= 0 && entryAt(progress, slot) === undefined) {
      pen.paint(slot, 1);
    } else if (slot < 0 && distance(from, to) >= NEAR) {
      pen.refuse("no_such_word");
    }
  };
  const choose = (at: number): void => {
    const middle = middleOf(puzzle, at);
    band ? claim(band[0], middle) : setBand([middle, middle]);
  };
  const area = useStroke<HTMLTableElement>(play, (start: Point): Stroke | undefined => {
    const first = cellAt(puzzle, start);
    if (first === undefined) {
      return undefined;
    }
    const from = middleOf(puzzle, first);
    let to: Point | undefined;
    const reach = (point: Point): boolean => {
      if (to || cellAt(puzzle, point) !== first) {
        to = point;
        setBand([from, to]);
      }
      return to !== undefined;
    };
    return { reach, end: () => to && claim(from, to) };
  });

  const onKeyDown = (event: KeyboardEvent, at: number): void => {
    const way = ARROWS[event.key];
    if (!isPlainKey(event)) {
      return;
    }
    if (way) {
      const next = neighbour(puzzle, at, way);
      slotElement(next)?.focus();
      setBand(band && [band[0], middleOf(puzzle, next)]);
    } else if (event.key === " " || event.key === "Enter") {
      choose(at);
    } else if (event.key === "Escape") {
      setBand(undefined);
    } else {
      return;
    }
    event.preventDefault();
  };
  const attributes = (at: number): SlotAttributes => {
    const place = `${puzzle.rowNames[Math.floor(at / puzzle.width)]}${puzzle.columnNames[at % puzzle.width]}`;
    const isFirst = band && distance(band[0], middleOf(puzzle, at)) === 0;
    return {
      "data-slot": at,
      class: "",
      "aria-label": [puzzle.letters[at], place, isFirst && t("first_letter")].filter(Boolean).join(", "),
      onFocus: () => setCell(at),
      onKeyDown: (event) => onKeyDown(event, at),
      onClick: () => choose(at),
    };
  };
  return (
    <>
      <CellTable puzzle={puzzle} area={area} style={style} chosen={cell} attributes={attributes} />
      <svg class="over" style={style} viewBox={`0 0 ${puzzle.width} ${puzzle.height}`} aria-hidden="true">
        {band && <path class="band" d={`M${band[0].join(" ")}L${band[1].join(" ")}`} />}
      </svg>
    </>
  );
}
