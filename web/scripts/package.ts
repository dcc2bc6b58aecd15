// `npm run package` builds the program for this machine, and puts it into target/package/ with its licences.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blankBorrowedFiles } from "./blank.ts";
import { ROOT, run, workspace } from "./cargo.ts";
import { cratesOf, licences } from "./licences.ts";

const host = run("rustc", "--print", "host-tuple");
const { targetFolder, crates } = workspace(host);
const name = process.platform === "win32" ? "thermobook.exe" : "thermobook";
const folder = join(targetFolder, "package", "thermobook");
const program = join(folder, name);

run("cargo", "build", "--locked", "--release");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
cpSync(join(targetFolder, "release", name), program);
blankBorrowedFiles(program, crates);
if (process.platform === "darwin") {
  // macOS runs no program that was changed after it was signed.
  execFileSync("codesign", ["--force", "--sign", "-", program], { stdio: "inherit" });
}
for (const path of ["README.md", "docs", "books"]) {
  cpSync(join(ROOT, path), join(folder, path), { recursive: true });
}
writeFileSync(join(folder, "LICENCES.txt"), licences(cratesOf("thermobook", host, crates)));

const book = (from: string): Buffer =>
  execFileSync(from, ["build", "books/sampler.toml", "--quiet", "--output", "-"], { cwd: folder, maxBuffer: 2 ** 28 });
if (!book(program).equals(book(join(targetFolder, "release", name)))) {
  throw new Error("the packaged program makes another book");
}
console.log(`Wrote ${folder}`);
