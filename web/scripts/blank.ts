// printpdf compiles in a colour profile and fourteen fonts that we may not pass on as they are, and that
// none of our PDFs uses. They are overwritten with zeros in whatever we ship.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Crate, stop } from "./cargo.ts";

/** Finds a file by this many of its first bytes. */
const START = 400;

export function blankBorrowedFiles(program: string, crates: Crate[]): void {
  const folder = crates.find(({ name }) => name === "printpdf")?.folder ?? stop("printpdf is not among the crates");
  const fonts = readdirSync(join(folder, "defaultfonts")).filter((name) => name.endsWith(".ttf"));
  const bytes = readFileSync(program);
  for (const path of ["src/res/CoatedFOGRA39.icc", ...fonts.map((name) => `defaultfonts/${name}`)]) {
    const file = readFileSync(join(folder, path));
    for (let at = bytes.indexOf(file); at >= 0; at = bytes.indexOf(file, at)) {
      bytes.fill(0, at, at + file.length);
    }
    if (bytes.includes(file.subarray(0, START))) {
      stop(`${program} holds printpdf's ${path} in pieces, so it cannot be blanked`);
    }
  }
  writeFileSync(program, bytes);
}
