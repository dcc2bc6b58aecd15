// Compiles the crates in engine/ to WebAssembly, and writes them with their JavaScript to generated/.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { BROWSER, ROOT, run, stop, workspace } from "./cargo.ts";

const MODULES = ["player", "studio"];

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", BROWSER))) {
  stop(`Rust lacks its WebAssembly target. Add it with: rustup target add ${BROWSER}`);
}
const { targetFolder } = workspace(BROWSER);
const built = MODULES.map((name) => join(targetFolder, BROWSER, "web", `${name}.wasm`));
const generated = join(ROOT, "web", "generated");

run("cargo", "build", "--locked", "--profile", "web", "--target", BROWSER, ...MODULES.flatMap((name) => ["-p", name]));
run("cargo", "run", "--locked", "-p", "bind", "--example", "bind", "--", generated, ...built);
