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

// One at a time, or the player would get the studio's features. It is waited for on a phone, so it is made small.
const build = ["build", "--locked", "--profile", "web", "--target", BROWSER];
run("cargo", ...build, "-p", "player", "--config", 'profile.web.package.thermobook.opt-level="s"');
run("cargo", ...build, "-p", "studio");
run("cargo", "run", "--locked", "-p", "bind", "--example", "bind", "--", generated, ...built);
