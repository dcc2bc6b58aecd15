// What web/engine/player answers. A cell is its position, counted row by row.

/** A cell and a value. */
export type Mark = readonly [number, number];

export interface Caption {
  id: string;
  kind: string;
  level: string;
  width: number;
  height: number;
}

export interface Dailies {
  day: string;
  puzzles: Caption[];
}

export interface Clue {
  sort: "row" | "column" | "thermometer" | "cage" | "less" | "region";
  cells: number[];
  label: string;
}

export interface Puzzle extends Caption {
  rules: string;
  /** What a cell can hold. If 0 is among them, cells are shaded and not written in. */
  values: number[];
  /** Null where the grid has no cell. */
  cells: ({ name: string; printed: number | null } | null)[];
  clues: Clue[];
  rowNames: string[];
  columnNames: string[];
  /** The left, top, width and height of a picture, in cells from the corner of the first. */
  area: [number, number, number, number];
  /** As it is printed. */
  picture: string;
}

export interface Drawn {
  picture: string;
  isSolved: boolean;
  isFull: boolean;
}

export interface Check {
  text: string;
  wrong: number[];
}

export interface Hint {
  text: string;
  cells: number[];
  struck: Mark[];
  placed: Mark[];
}
