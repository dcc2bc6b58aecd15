// The licences of all that a program or the site holds.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Crate, ROOT, run } from "./cargo.ts";

const RULE = "=".repeat(80);

/** What a package needs at run time, on that target. */
export function cratesOf(name: string, target: string, crates: Crate[]): Crate[] {
  const tree = run(
    "cargo",
    "tree",
    "--locked",
    "-p",
    name,
    "--target",
    target,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const used = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ").trim()));
  return crates.filter((crate) => used.has(`${crate.name} v${crate.version}`));
}

/** The libraries that the pages hold. */
export function npmPackages(): Crate[] {
  const read = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.keys(read(join(ROOT, "web")).dependencies).map((name) => {
    const folder = join(ROOT, "web", "node_modules", name);
    return { name, folder, version: read(folder).version, license: read(folder).license, authors: [] };
  });
}

function textsOf({ folder, license, authors }: Crate): string[] {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(name));
  const files = names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
  const by = authors.length > 0 ? `, by ${authors.join(", ")}` : "";
  const texts = files.map((path) => readFileSync(path, "utf8").trim());
  return texts.length > 0 ? texts : [`Under ${license}${by}. The package has no text of its own for that.`];
}

/** A text that several share stands once. */
export function licences(packages: Crate[]): string {
  const owners = new Map<string, string[]>();
  owners.set(readFileSync(join(ROOT, "LICENSE"), "utf8").trim(), ["thermobook"]);
  owners.set(readFileSync(join(ROOT, "fonts", "OFL.txt"), "utf8").trim(), ["The fonts"]);
  const pictures = readFileSync(join(ROOT, "material", "pictures/LICENSE.txt"), "utf8").trim();
  owners.set(pictures, [...(owners.get(pictures) ?? []), "The pictures, after Phosphor Icons"]);
  owners.set(readFileSync(join(ROOT, "material", "drawings/LICENSE.txt"), "utf8").trim(), [
    "The drawings, from Fluent Emoji",
  ]);
  owners.set(readFileSync(join(ROOT, "material", "en/SCOWL.txt"), "utf8").trim(), ["The spelling list"]);
  owners.set("Under MIT OR Apache-2.0, by the Rust Project Developers.", ["The Rust standard library"]);
  for (const one of packages) {
    for (const text of textsOf(one)) {
      owners.set(text, [...(owners.get(text) ?? []), `${one.name} ${one.version} (${one.license})`]);
    }
  }
  // The mark tells a browser and Notepad the encoding.
  return `\ufeff${[...owners].map(([text, names]) => [RULE, ...names, RULE, "", text, ""].join("\n")).join("\n")}`;
}
