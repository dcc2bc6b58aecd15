// Cuts a WebAssembly module into a main one, and parts that are loaded when one of their functions is first called.
// Binaryen's wasm-split does the like, but is not in its npm package.
//
// A function that is cut out leaves a stub, which loads its part and calls on through a table. Whatever only such
// functions use goes with them: other functions, function pointers and constants, each to its old place. What nothing
// uses is dropped. So any cut gives the same results, and decides only what is fetched when.

import binaryen from "binaryen";
import { alikeTogether, bodiesOf } from "./order.ts";
import { eraseLocations, PANICS } from "./panics.ts";
import { bytesOf, type Constants, isZeros, pointerTo, runsOf, sharesOf, type Uses } from "./uses.ts";

const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, ReferenceTypes, SignExt } =
  binaryen.Features;
/** Those that rustc uses. */
const FEATURES =
  BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt;
/** In bytes. A shorter function saves nothing, and the compiler may have merged it with any that is the same. */
const SHORTEST_CUT = 100;
/** In bytes. A segment costs more than a gap of this length. */
const WIDEST_GAP = 8;
/** A closure that became a function pointer has lost its path, so it is known by what it calls. */
const SHIM = /^core::ops::function::FnOnce::call_once::/;
const [TABLE, LOAD] = ["parts", "load_part"];

/** Its types lack this. */
const { setBody } = (binaryen as unknown as { Function: { setBody: (one: number, body: number) => void } }).Function;

type Func = binaryen.FunctionInfo;
/** Its types lack these too. */
type Module = binaryen.Module & {
  getNumDataSegments: () => number;
  getDataSegmentInfo: (segment: number) => { offset: number; data: ArrayBuffer };
};

/** The module before it is cut. */
interface Whole {
  functions: Func[];
  /** The table of function pointers, and their functions from slot 1 on. */
  table: string;
  pointers: string[];
  constants: Constants;
  uses: Uses;
}

function all<T>(count: number, item: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => item(at));
}

function functionsOf(module: binaryen.Module): Func[] {
  return all(module.getNumFunctions(), (at) => binaryen.getFunctionInfo(module.getFunctionByIndex(at)));
}

function unescaped(name: string): string {
  return name.replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Among the things of `Uses`. One that was added after linking is none of them. */
function numberOf({ uses }: Whole, name: string): number {
  const number = Number.parseInt(name, 10);
  return number < uses.functions ? number : -1;
}

/** As Rust writes it, without the numbers of crates. */
function pathOf({ name }: Func): string {
  return unescaped(name).replace(/^\d+ |\[[0-9a-f]+\]/g, "");
}

/** Gives the module those function pointers that are among the `things`. */
function addPointers(module: binaryen.Module, whole: Whole, things: Set<number>): void {
  const isThere = whole.pointers.map((name) => things.has(pointerTo(whole.uses, numberOf(whole, name))));
  for (const [start, end] of runsOf(isThere, 0)) {
    const slot = module.i32.const(1 + start);
    module.addActiveElementSegment(whole.table, `from ${start}`, whole.pointers.slice(start, end), slot);
  }
}

function stub(main: binaryen.Module, { params, results }: Func, part: number, slot: number): number {
  const values = binaryen.expandType(params).map((type, at) => main.local.get(at, type));
  const isLacking = main.ref.is_null(main.table.get(TABLE, main.i32.const(slot), binaryen.funcref));
  const load = main.if(isLacking, main.call(LOAD, [main.i32.const(part)], binaryen.none));
  return main.block(null, [load, main.call_indirect(TABLE, main.i32.const(slot), values, params, results)], results);
}

interface Part {
  /** The functions that have stubs, from slot `first` on. */
  own: Func[];
  first: number;
  things: Set<number>;
}

/** It imports from `main` whatever is not among its things. */
function partOf(main: binaryen.Module, whole: Whole, { own, first, things }: Part): binaryen.Module {
  const part = new binaryen.Module();
  part.setFeatures(FEATURES);
  const exported = all(main.getNumExports(), (at) => binaryen.getExportInfo(main.getExportByIndex(at)));
  for (const { kind, name, value } of exported) {
    if (kind === binaryen.ExternalMemory) {
      const { address, bytes } = whole.constants;
      const segments = runsOf(bytesOf(whole.uses, whole.constants, things), WIDEST_GAP).map(([start, end]) => ({
        offset: part.i32.const(address + start),
        data: bytes.subarray(start, end),
      }));
      part.setMemory(0, -1, null, segments, false, false, value);
      part.addMemoryImport(value, "main", name);
    } else if (kind === binaryen.ExternalTable && name.startsWith("table ")) {
      part.addTableImport(value, "main", name);
    } else if (kind === binaryen.ExternalGlobal && name.startsWith("global ")) {
      const { type, mutable } = binaryen.getGlobalInfo(main.getGlobal(value));
      part.addGlobalImport(value, "main", name, type, mutable);
    }
  }
  for (const [at, one] of whole.functions.entries()) {
    if (one.body && things.has(numberOf(whole, one.name))) {
      part.addFunction(one.name, one.params, one.results, one.vars, part.copyExpression(one.body));
    } else {
      part.addFunctionImport(one.name, "main", String(at), one.params, one.results);
    }
  }
  part.addActiveElementSegment(
    TABLE,
    "own",
    own.map(({ name }) => name),
    part.i32.const(first),
  );
  addPointers(part, whole, things);
  part.runPasses(["remove-unused-module-elements"]);
  for (const { name, base } of functionsOf(part)) {
    if (base && !main.getExport(base)) {
      main.addFunctionExport(name, base);
    }
  }
  return part;
}

/** Lets parts share its function pointers and its stack. */
function share(main: binaryen.Module, { table }: Whole): void {
  main.addTableExport(table, `table ${table}`);
  for (const { name } of all(main.getNumGlobals(), (at) => binaryen.getGlobalInfo(main.getGlobalByIndex(at)))) {
    main.addGlobalExport(name, `global ${name}`);
  }
}

function shrink(module: binaryen.Module): void {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Long functions pack worse, and a browser takes longer to optimise them.
  binaryen.setOneCallerInlineMaxSize(20);
  // Gzip does better with runs of zeros than with the gaps that this would make of them.
  binaryen.addPassToSkip("memory-packing");
  module.optimize();
  // What was inlined leaves more to do.
  module.optimize();
  const own = functionsOf(module).filter(({ body }) => body);
  for (const { name, params, results, vars, body } of alikeTogether(module.emitBinary()).flatMap(
    (at) => own[at] ?? [],
  )) {
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
}

function finished(module: binaryen.Module, optimises: boolean): Uint8Array {
  if (optimises) {
    shrink(module);
  }
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

/** Takes the function pointers out of the module, and what it says when it panics. */
function wholeOf(main: Module, uses: Uses): Whole {
  for (const { name } of functionsOf(main).filter((one) => PANICS.test(pathOf(one)))) {
    setBody(main.getFunction(name), main.unreachable());
  }
  const { name, table, data: pointers } = binaryen.getElementSegmentInfo(main.getElementSegmentByIndex(0));
  main.removeElementSegment(name);
  const { offset, data } = main.getDataSegmentInfo(main.getDataSegmentByIndex(0));
  const constants = { address: offset, bytes: Buffer.from(data) };
  eraseLocations(constants);
  return { functions: functionsOf(main), table, pointers, constants, uses };
}

/** The other constants become zeros. */
function keepConstants(main: Module, { uses, constants }: Whole, things: Set<number>): void {
  const isKept = bytesOf(uses, constants, things);
  const segments = all(main.getNumDataSegments(), (at) => {
    const { offset, data } = main.getDataSegmentInfo(main.getDataSegmentByIndex(at));
    const kept = at === 0 ? constants.bytes.map((byte, at) => (isKept[at] ? byte : 0)) : new Uint8Array(data);
    return { offset: main.i32.const(offset), data: kept };
  });
  const { value: memory } = binaryen.getExportInfo(main.getExport("memory"));
  main.setMemory(main.getMemoryInfo(memory).initial, -1, null, segments, false, false, memory);
}

/** The main module, then a part for each pattern, with the functions whose paths it is the first to match. */
export function split(bytes: Buffer, uses: Uses, cuts: RegExp[], optimises: boolean): Uint8Array[] {
  const main = binaryen.readBinary(bytes) as Module;
  main.setFeatures(FEATURES);
  const whole = wholeOf(main, uses);
  const numbered = new Map(whole.functions.map((one) => [numberOf(whole, one.name), one]));
  const bodies = bodiesOf(bytes);
  const long = whole.functions.filter(({ body }) => body).filter((_, at) => (bodies[at]?.length ?? 0) >= SHORTEST_CUT);
  const homes = long.map((one) => {
    const number = numberOf(whole, one.name);
    const callees = SHIM.test(pathOf(one)) ? (uses.uses[number] ?? []).flatMap((used) => numbered.get(used) ?? []) : [];
    const paths = [pathOf(one), ...callees.map((callee) => `closure calling ${pathOf(callee)}`)];
    return [number, cuts.findIndex((cut) => paths.some((path) => cut.test(path)))] as const;
  });
  const panics = new Set([...numbered].flatMap(([number, one]) => (PANICS.test(pathOf(one)) ? [number] : [])));
  const shares = sharesOf(uses, {
    exports: uses.exports.filter((number) => numbered.has(number)),
    parts: cuts.length,
    homes: new Map(homes.filter(([number, part]) => number >= 0 && part >= 0)),
    isLeaf: (thing) => panics.has(thing) || isZeros(uses, whole.constants, thing),
    isCopied: (thing) => panics.has(thing),
  });
  addPointers(main, whole, shares.main);
  keepConstants(main, whole, shares.main);
  share(main, whole);

  const own = shares.parts.map(({ entries }) => entries.flatMap((number) => numbered.get(number) ?? []));
  const stubbed = own.flatMap((some, part) => some.map((one) => ({ one, part })));
  main.addTable(TABLE, stubbed.length, stubbed.length);
  main.addTableExport(TABLE, `table ${TABLE}`);
  main.addFunctionImport(LOAD, "parts", "load", binaryen.i32, binaryen.none);
  for (const [slot, { one, part }] of stubbed.entries()) {
    setBody(main.getFunction(one.name), stub(main, one, part, slot));
  }
  const parts = shares.parts.map(({ things }, at) =>
    partOf(main, whole, { own: own[at] ?? [], first: own.slice(0, at).flat().length, things }),
  );
  main.runPasses(["remove-unused-module-elements"]);
  const isStray = ({ name, body }: Func): boolean => {
    const number = numberOf(whole, name);
    return Boolean(body) && number >= 0 && !shares.main.has(number);
  };
  const stray = functionsOf(main).find(isStray);
  if (stray) {
    throw new Error(`${pathOf(stray)} is called in a way that the linker does not list`);
  }
  return [main, ...parts].map((module) => finished(module, optimises));
}
