// A grid's cells as a table that can be touched, walked through by keyboard and read out.
import type { CSSProperties, JSX, RefObject } from "preact";
import type { Puzzle } from "../../generated/player.js";
import { hasCell } from "./grid.ts";
import type { SlotAttributes } from "./slots.ts";
import { useWords } from "./words.ts";

interface Props {
  puzzle: Puzzle;
  area: RefObject<HTMLTableElement | null>;
  style: CSSProperties;
  chosen: number;
  /** Cells that a hint points to, gaps too. */
  lookedAt?: readonly number[];
  attributes: (cell: number) => SlotAttributes;
}

export function CellTable({ puzzle, area, style, chosen, lookedAt, attributes }: Props): JSX.Element {
  const { t } = useWords();
  const cellAt = (cell: number): JSX.Element => {
    if (!hasCell(puzzle, cell)) {
      return <td key={cell} class={lookedAt?.includes(cell) ? "gap hinted" : "gap"} />;
    }
    return (
      <td
        key={cell}
        {...attributes(cell)}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a cell of the grid below
        role="gridcell"
        tabIndex={cell === chosen ? 0 : -1}
        aria-selected={cell === chosen}
      />
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA builds a grid
    <table ref={area} role="grid" aria-label={t("grid")} class={puzzle.input} style={style}>
      <tbody>
        {[...Array(puzzle.height).keys()].map((row) => (
          <tr key={row}>{puzzle.columnNames.map((_, column) => cellAt(row * puzzle.width + column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
