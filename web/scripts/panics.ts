// In a browser a panic is a trap, and nobody sees its message or its place in the source. So both are taken out.

import type { Constants } from "./uses.ts";

/** The functions of Rust's library that do nothing but panic. */
export const PANICS =
  /^core::panicking::|^core::(option|result)::(unwrap|expect)_failed|^core::slice::index::slice_index_fail|^core::str::slice_error_fail|^core::cell::panic_|::len_mismatch_fail/;

/** Each `Location` becomes zeros: the address and the length of a file's name, a line and a column. */
export function eraseLocations({ address, bytes }: Constants): void {
  for (let at = 0; at + 16 <= bytes.length; at += 4) {
    const name = bytes.readUInt32LE(at) - address;
    const end = name + bytes.readUInt32LE(at + 4);
    const isName =
      name >= 0 && end - name < 300 && end > name && bytes.toString("latin1", end - 3, end + 1) === ".rs\0";
    if (isName && bytes.readUInt32LE(at + 8) < 1e5 && bytes.readUInt32LE(at + 12) < 1e3) {
      bytes.fill(0, at, at + 16);
    }
  }
}
