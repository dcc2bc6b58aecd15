// Asking Cargo, with a plain message for whatever is missing.

import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

export const BROWSER = "wasm32-unknown-unknown";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function stop(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Gives what the program prints. Its progress and its errors go to the terminal. */
export function run(program: "cargo" | "rustc", ...words: string[]): string {
  const { error, status, stdout } = spawnSync(program, words, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (error) {
    stop(`the site needs Rust, and \`${program}\` does not run here. See https://www.rust-lang.org/tools/install`);
  }
  if (status !== 0) {
    stop(`\`${program} ${words.join(" ")}\` failed; its own message is above.`);
  }
  return stdout.trim();
}

export interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  folder: string;
}

export interface Workspace {
  targetFolder: string;
  /** Other people's. */
  crates: Crate[];
}

export function workspace(target: string): Workspace {
  const metadata = JSON.parse(
    run("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target),
  );
  const packages: (Crate & { source: string | null; manifest_path: string })[] = metadata.packages;
  const crates = packages
    .filter(({ source }) => source)
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
  return { targetFolder: metadata.target_directory, crates };
}
