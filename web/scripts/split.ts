// Cuts a WebAssembly module into a main one, and parts that are loaded when one of their functions is first called.
// Binaryen's wasm-split does the like, but is not in its npm package.
//
// A function that is cut out leaves a stub, which loads its part and calls on through a table. Whatever only such
// functions call goes with them. So any cut gives the same results, and decides only what is fetched when.

import binaryen from "binaryen";
import { alikeTogether, bodiesOf } from "./order.ts";
import { PANICS, withoutLocations } from "./panics.ts";

const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, ReferenceTypes, SignExt } =
  binaryen.Features;
/** Those that rustc uses. */
const FEATURES =
  BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt;
/** In bytes. A shorter function saves nothing, and the compiler may have merged it with any that is the same. */
const SHORTEST_CUT = 100;
const [TABLE, LOAD] = ["parts", "load_part"];

/** Its types lack this. */
const functions = (binaryen as unknown as { Function: { setBody: (one: number, body: number) => void } }).Function;

type Func = binaryen.FunctionInfo;

function all<T>(count: number, item: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => item(at));
}

function functionsOf(module: binaryen.Module): Func[] {
  return all(module.getNumFunctions(), (at) => binaryen.getFunctionInfo(module.getFunctionByIndex(at)));
}

/** As Rust writes it. */
function pathOf({ name }: Func): string {
  return name.replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function stub(main: binaryen.Module, { params, results }: Func, part: number, slot: number): number {
  const values = binaryen.expandType(params).map((type, at) => main.local.get(at, type));
  const isLacking = main.ref.is_null(main.table.get(TABLE, main.i32.const(slot), binaryen.funcref));
  const load = main.if(isLacking, main.call(LOAD, [main.i32.const(part)], binaryen.none));
  return main.block(null, [load, main.call_indirect(TABLE, main.i32.const(slot), values, params, results)], results);
}

/** It has its `own` functions from slot `first` on, and what they call that `main` lacks. It imports the rest. */
function partOf(main: binaryen.Module, whole: Func[], own: Func[], first: number): binaryen.Module {
  const part = new binaryen.Module();
  part.setFeatures(FEATURES);
  const [inMain, isOwn] = [new Set(functionsOf(main).map(({ name }) => name)), new Set(own)];
  const exported = all(main.getNumExports(), (at) => binaryen.getExportInfo(main.getExportByIndex(at)));
  for (const { kind, name, value } of exported) {
    if (kind === binaryen.ExternalMemory) {
      part.setMemory(0, -1, null, [], false, false, value);
      part.addMemoryImport(value, "main", name);
    } else if (kind === binaryen.ExternalTable && name.startsWith("table ")) {
      part.addTableImport(value, "main", name);
    } else if (kind === binaryen.ExternalGlobal && name.startsWith("global ")) {
      const { type, mutable } = binaryen.getGlobalInfo(main.getGlobal(value));
      part.addGlobalImport(value, "main", name, type, mutable);
    }
  }
  for (const [at, one] of whole.entries()) {
    if (inMain.has(one.name) && !isOwn.has(one)) {
      part.addFunctionImport(one.name, "main", String(at), one.params, one.results);
    } else if (one.body) {
      part.addFunction(one.name, one.params, one.results, one.vars, part.copyExpression(one.body));
    }
  }
  part.addActiveElementSegment(
    TABLE,
    "own",
    own.map(({ name }) => name),
    part.i32.const(first),
  );
  part.runPasses(["remove-unused-module-elements"]);
  for (const { name, base } of functionsOf(part)) {
    if (base && !exported.some((one) => one.name === base)) {
      main.addFunctionExport(name, base);
    }
  }
  return part;
}

/** Lets parts share its function pointers, its imports and its stack. What is not exported may be optimised away. */
function share(main: binaryen.Module, whole: Func[]): void {
  const { table } = binaryen.getElementSegmentInfo(main.getElementSegmentByIndex(0));
  main.addTableExport(table, `table ${table}`);
  for (const [at, { name, body }] of whole.entries()) {
    if (!body) {
      main.addFunctionExport(name, String(at));
    }
  }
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

/** The main module, then a part for each pattern, with the functions whose paths it is the first to match. */
export function split(bytes: Buffer, cuts: RegExp[], optimises: boolean): Uint8Array[] {
  const main = binaryen.readBinary(optimises ? withoutLocations(bytes) : bytes);
  main.setFeatures(FEATURES);
  const whole = functionsOf(main);
  const bodies = bodiesOf(bytes);
  const long = whole.filter(({ body }) => body).filter((_, at) => (bodies[at]?.length ?? 0) >= SHORTEST_CUT);
  const placed = long.map((one) => ({ one, part: cuts.findIndex((cut) => cut.test(pathOf(one))) }));
  const cut = placed.filter(({ part }) => part >= 0);
  const setBody = ({ name }: Func, body: number): void => functions.setBody(main.getFunction(name), body);
  for (const one of whole.filter((one) => PANICS.test(pathOf(one)))) {
    setBody(one, main.unreachable());
  }
  share(main, whole);
  // Only those that are still called from the rest need a stub.
  for (const { one } of cut) {
    setBody(one, main.unreachable());
  }
  main.runPasses(["remove-unused-module-elements"]);
  const stubbed = cut.filter(({ one }) => main.getFunction(one.name)).sort((a, b) => a.part - b.part);
  main.addTable(TABLE, stubbed.length, stubbed.length);
  main.addTableExport(TABLE, `table ${TABLE}`);
  main.addFunctionImport(LOAD, "parts", "load", binaryen.i32, binaryen.none);
  for (const [slot, { one, part }] of stubbed.entries()) {
    setBody(one, stub(main, one, part, slot));
  }
  const parts = cuts.map((_, at) => {
    const own = stubbed.filter(({ part }) => part === at).map(({ one }) => one);
    return partOf(main, whole, own, stubbed.filter(({ part }) => part < at).length);
  });
  return [main, ...parts].map((module) => finished(module, optimises));
}
