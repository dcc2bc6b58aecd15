// In a browser a panic is a trap, and nobody sees its message or its place in the source. So both are taken out.

import binaryen from "binaryen";

/** The functions of Rust's library that do nothing but panic. */
export const PANICS =
  /^core::panicking::|^core::(option|result)::(unwrap|expect)_failed|^core::slice::index::slice_index_fail|^core::str::slice_error_fail|^core::cell::panic_|::len_mismatch_fail/;

/** Its types lack this. */
interface WithSegments {
  getDataSegmentInfo: (segment: number) => { offset: number; data: ArrayBuffer };
}

/** Each `Location` becomes zeros: the address and the length of a file's name, a line and a column. */
export function withoutLocations(bytes: Buffer): Buffer {
  const module = binaryen.readBinary(bytes) as binaryen.Module & WithSegments;
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  module.dispose();
  const start = bytes.indexOf(Buffer.from(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const name = constants.readUInt32LE(at) - offset;
    const end = name + constants.readUInt32LE(at + 4);
    const isName =
      name >= 0 && end - name < 300 && end > name && constants.toString("latin1", end - 3, end + 1) === ".rs\0";
    if (isName && constants.readUInt32LE(at + 8) < 1e5 && constants.readUInt32LE(at + 12) < 1e3) {
      constants.fill(0, at, at + 16);
    }
  }
  return bytes;
}
