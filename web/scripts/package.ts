// `npm run package` builds the program for this machine, and puts it into target/package/ with its licences.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, workspace } from "./cargo.ts";
import { cratesOf, licences } from "./licences.ts";

const host = run("rustc", "--print", "host-tuple");
const { targetFolder, crates } = workspace(host);
const name = process.platform === "win32" ? "thermobook.exe" : "thermobook";
const folder = join(targetFolder, "package", "thermobook");

run("cargo", "build", "--locked", "--release");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
cpSync(join(targetFolder, "release", name), join(folder, name));
for (const path of ["README.md", "CHANGELOG.md", "docs", "books"]) {
  cpSync(join(ROOT, path), join(folder, path), { recursive: true });
}
writeFileSync(join(folder, "LICENCES.txt"), licences(cratesOf("thermobook", host, crates)));
console.log(`Wrote ${folder}`);
