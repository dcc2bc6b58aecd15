// Cells to write in or to shade.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { cellAt, neighbour } from "./grid.ts";
import { shadingStroke } from "./painting.ts";
import { type InputProps, type Point, type SlotAttributes, slotAttributes, type Way } from "./slots.ts";
import { type Stroke, useStroke } from "./stroke.ts";
import { CellTable } from "./table.tsx";
import { useWords } from "./words.ts";

export function Cells({ play, style }: InputProps): JSX.Element {
  const { puzzle, pen, hint } = play;
  const { t } = useWords();
  const wasChosen = useRef(false);

  const area = useStroke<HTMLTableElement>(play, (start: Point): Stroke | undefined => {
    wasChosen.current = cellAt(puzzle, start) === pen.slot;
    return pen.isShading ? shadingStroke(play, start) : undefined;
  });

  const attributes = (cell: number): SlotAttributes => {
    const next = (way: Way): number => {
      pen.setDown(way[0] !== 0);
      return neighbour(puzzle, cell, way);
    };
    const own = slotAttributes(play, t, cell, hint?.cells.includes(cell) ?? false, next);
    const onClick = (): void => {
      own.onClick();
      if (wasChosen.current) {
        pen.turn();
      }
    };
    return { ...own, class: pen.word.includes(cell) ? `${own.class} in-word` : own.class, onClick };
  };
  return (
    <CellTable
      puzzle={puzzle}
      area={area}
      style={style}
      chosen={pen.slot}
      lookedAt={hint?.cells}
      attributes={attributes}
    />
  );
}
