// Compiles the crates in engine/ to WebAssembly, and writes them with their JavaScript to generated/.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { BROWSER, ROOT, run, stop, workspace } from "./cargo.ts";
import { cutIntoParts } from "./parts.ts";

/** Each with the file of settings that it has on top of the profile. */
const MODULES = Object.entries({ player: "player.toml", studio: process.env.QUICK && "quick.toml" });

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", BROWSER))) {
  stop(`Rust lacks its WebAssembly target. Add it with: rustup target add ${BROWSER}`);
}
const { targetFolder } = workspace(BROWSER);
const built = MODULES.map(([name]) => join(targetFolder, BROWSER, "web", `${name}.wasm`));
const generated = join(ROOT, "web", "generated");
// One at a time, or the player would get the studio's features.
for (const [name, settings] of MODULES) {
  const more = settings ? ["--config", join(ROOT, "web", "engine", settings)] : [];
  // The relocations say what uses what, for cutting it into parts.
  const linking = ["--", "-Clink-arg=--emit-relocs"];
  run("cargo", "rustc", "--locked", "--profile", "web", "--target", BROWSER, "-p", name, ...more, ...linking);
}
run("cargo", "run", "--locked", "-p", "bind", "--example", "bind", "--", generated, ...built);
cutIntoParts(!process.env.QUICK);
