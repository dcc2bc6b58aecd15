// Which functions, function pointers and constants a piece of a module can come to use.

/** As engine/bind writes it. The things are numbered: the functions, a pointer to each, then the linker's symbols. */
export interface Uses {
  functions: number;
  exports: number[];
  /** Of each thing. */
  uses: number[][];
  /** Where each symbol starts and ends in memory. */
  spans: [number, number][];
}

/** The read-only start of a module's memory. */
export interface Constants {
  address: number;
  bytes: Buffer;
}

export function pointerTo({ functions }: Uses, callee: number): number {
  return functions + callee;
}

/** All that `first` lead to. What `isLeaf` is among them, but leads no further. */
function reached({ uses }: Uses, first: number[], isLeaf: (thing: number) => boolean): Set<number> {
  const things = new Set(first);
  for (const thing of things) {
    for (const used of isLeaf(thing) ? [] : (uses[thing] ?? [])) {
      things.add(used);
    }
  }
  return things;
}

export interface Cut {
  exports: number[];
  parts: number;
  /** The part of each function that is to leave the main module. */
  homes: Map<number, number>;
  isLeaf: (thing: number) => boolean;
  /** A part has its own copy of such a function, which can then be inlined. */
  isCopied: (thing: number) => boolean;
}

export interface Shares {
  /** With a stub for each of the parts' entries. */
  main: Set<number>;
  /** The entries are those of a part's functions that are used from outside it. */
  parts: { entries: number[]; things: Set<number> }[];
}

/** What several parts use, and has no home, is in each of them. */
export function sharesOf(uses: Uses, { exports, parts, homes, isLeaf, isCopied }: Cut): Shares {
  const main = reached(uses, exports, (thing) => isLeaf(thing) || homes.has(thing));
  const shareOf = (part: number): Shares["parts"][number] => {
    const entries = [...main].filter((thing) => homes.get(thing) === part);
    const isElsewhere = (thing: number): boolean =>
      homes.has(thing) ? homes.get(thing) !== part : main.has(thing) && !isCopied(thing);
    const used = [...reached(uses, entries, (thing) => isLeaf(thing) || isElsewhere(thing))];
    for (const thing of used.filter(isElsewhere)) {
      main.add(thing);
    }
    return { entries, things: new Set(used.filter((thing) => !isElsewhere(thing))) };
  };
  for (;;) {
    const before = main.size;
    const shares = Array.from({ length: parts }, (_, part) => shareOf(part));
    if (main.size === before) {
      return { main, parts: shares };
    }
  }
}

/** A thing's place among the constants, if it is one. */
function spanOf(
  { functions, spans }: Uses,
  { address, bytes }: Constants,
  thing: number,
): [number, number] | undefined {
  const [start, end] = spans[thing - 2 * functions] ?? [0, 0];
  return start >= address && end <= address + bytes.length ? [start - address, end - address] : undefined;
}

/** Such a constant points to nothing, whatever it did when it was linked. */
export function isZeros(uses: Uses, constants: Constants, thing: number): boolean {
  const span = spanOf(uses, constants, thing);
  return span !== undefined && constants.bytes.subarray(...span).every((byte) => byte === 0);
}

/** For each byte of the constants, 1 if it is of these things. */
export function bytesOf(uses: Uses, constants: Constants, things: Iterable<number>): Uint8Array {
  const marks = new Uint8Array(constants.bytes.length);
  for (const thing of things) {
    marks.fill(1, ...(spanOf(uses, constants, thing) ?? [0, 0]));
  }
  return marks;
}

/** Where each run of marks starts and ends. Runs with up to `gap` places between them are one. */
export function runsOf(marks: ArrayLike<unknown>, gap: number): [number, number][] {
  const runs: [number, number][] = [];
  for (let at = 0; at < marks.length; at += 1) {
    const last = runs.at(-1);
    if (marks[at] && last && at - last[1] <= gap) {
      last[1] = at + 1;
    } else if (marks[at]) {
      runs.push([at, at + 1]);
    }
  }
  return runs;
}
