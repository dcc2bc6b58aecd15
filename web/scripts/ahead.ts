// Writes to generated/ what a page would otherwise fetch every language, font and pack to find out.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import * as studio from "../generated/studio.js";
import { ROOT } from "./cargo.ts";
import { entries, PAGES } from "./entries.ts";
import { needs } from "./needs.ts";
import { FOLDERS, filesIn, type Language, languages, read, versionOf } from "./shipped.ts";

/** The labels that a new book takes its title from. */
const TITLE_LABELS = ["week", "puzzles", "reprint"];

Object.assign(globalThis, { shippedFile: read });
studio.initSync({ module: Uint8Array.from(read("web/generated/studio_bg.wasm")) });
const { kinds, themes, frames } = studio.catalogue("en");
const all = languages();

function write(name: string, text: string): void {
  writeFileSync(join(ROOT, "web", "generated", name), text);
}

function constant(name: string, type: string, value: unknown): string {
  return `export const ${name}: ${type} = ${JSON.stringify(value)};\n`;
}

/** A large figure is shown so small that fractions of its units would be lost. They are half its weight. */
function coarse(svg: string): string {
  const decimals = Number(/width="([\d.]+)/.exec(svg)?.[1]) > 300 ? 0 : 1;
  const rounded = (number: string): string => String(Number(Number(number).toFixed(decimals)));
  return svg.replace(/ d="[^"]*"/g, (path) => path.replace(/\d+\.\d+/g, rounded));
}

/** The type checker then knows each key, and the values that it needs. */
function keysOf(page: string): string {
  const values = (names: string[]): string =>
    names.length > 0 ? `[{ ${names.map((name) => `${name}: string | number`).join(", ")} }]` : "[]";
  const keys = entries("en", page).map(([key, names]) => `  ${key}: ${values(names)};\n`);
  return `export type Entries = {\n${keys.join("")}};\n`;
}

function ownTitles({ tag, parent, files }: Language): Record<string, string> {
  const inherited = all.find((other) => other.tag === parent);
  const text = files.includes("site/studio.ftl") ? String(read(`languages/${tag}/site/studio.ftl`)) : "";
  const titles = new FluentResource(text).body.filter(({ id }) => id.startsWith("title_"));
  const said = titles.map(({ id, value }) => [id, new FluentBundle(tag).formatPattern(value ?? "")]);
  return { ...(inherited && ownTitles(inherited)), ...Object.fromEntries(said) };
}

function titlesIn(language: Language): Record<string, string> {
  const keys = [...TITLE_LABELS, ...kinds.map(({ labelKey }) => labelKey)];
  const labels = studio.labels(language.tag).filter(([key]) => keys.includes(key));
  return { ...Object.fromEntries(labels), ...ownTitles(language) };
}

const versions = Object.fromEntries(FOLDERS.map((folder) => [folder, versionOf(folder)]));
write(
  "shipped.ts",
  constant("LANGUAGES", 'import("../scripts/shipped.ts").Language[]', all) +
    constant("VERSIONS", "Record<string, string>", versions),
);
write("drawings.ts", constant("DRAWINGS", "string[]", filesIn("material/drawings")));
write("needs.ts", constant("NEEDS", "Record<string, string[]>", await needs()));
const titles = Object.fromEntries(all.map((language) => [language.tag, titlesIn(language)]));
write("titles.ts", constant("TITLES", "Record<string, Record<string, string>>", titles));
for (const page of PAGES) {
  write(`${page}-entries.ts`, keysOf(page));
}
mkdirSync(join(ROOT, "web", "generated", "samples"), { recursive: true });
for (const { name } of kinds) {
  write(`samples/studio-kind-${name}.svg`, coarse(studio.kindPicture(name)));
}
for (const name of themes) {
  write(`samples/studio-theme-${name}.svg`, studio.themePicture(name));
}
for (const name of frames) {
  write(`samples/studio-frame-${name}.svg`, studio.framePicture(name));
}
