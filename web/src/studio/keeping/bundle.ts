// A spec with its files: as a zip, or as they were dropped in.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { type Finding, Refused } from "../../common/findings.ts";
import { outline, specText } from "../engine/quick.ts";
import { isPicture, readable } from "../files/pictures.ts";
import type { Aside, Displaced } from "../types.ts";
import { t } from "../words.ts";
import { trueName } from "./zip-names.ts";

export const SPEC = "book.toml";
/** Says which format the zip has. One that was packed by hand lacks it. */
const MARK = ".thermobook";
const FORMAT = 1;
const MOST_MEGABYTES = 600;

export type Files = Map<string, Uint8Array>;

export interface Bundle {
  text: string;
  files: Files;
  aside?: Aside[];
  displaced?: Displaced[];
  /** Whether it has just come from the user's own files. */
  isCopied?: boolean;
}

function refuse(finding: Finding): never {
  throw new Refused(finding);
}

function checkSize(name: string, bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    refuse({
      message: t("file_too_large", { name, size: MOST_MEGABYTES }),
      hint: t("file_too_large_hint"),
    });
  }
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a zip can hold the path, and it stays inside the spec's folder. */
export function isInside(path: string): boolean {
  // The second is no key that an object of the zip library could have.
  const isReserved = [SPEC, "__proto__", MARK].includes(path.toLowerCase());
  return !isReserved && !path.includes(":") && path.split("/").every((part) => part !== "" && part !== "..");
}

export async function readFiles(chosen: Iterable<File>): Promise<Files> {
  const files: Files = new Map();
  for (const file of [...chosen]) {
    checkSize(file.name, file.size);
    const bytes = await file.arrayBuffer().catch(() =>
      refuse({
        message: t("file_unreadable", { name: file.name }),
        hint: t("file_unreadable_hint"),
      }),
    );
    const [name, contents] = await readable(file.name.normalize(), new Uint8Array(bytes));
    // A phone calls every picture image.jpg.
    files.set(files.has(name) ? freeName(name, (other) => files.has(other)) : name, contents);
  }
  return files;
}

export function toZip({ text, files, aside, displaced }: Bundle): Uint8Array {
  const entries = new Map([
    [SPEC, strToU8(text)],
    ...files,
    [MARK, strToU8(JSON.stringify({ format: FORMAT, aside, displaced }))],
  ]);
  // Pictures are packed already.
  return zipSync(Object.fromEntries(entries), { level: 0 });
}

function unzip(name: string, zip: Uint8Array): Files {
  let total = 0;
  const isWanted = (entry: { name: string; originalSize: number }): boolean => {
    total += entry.originalSize;
    checkSize(t("contents_of_file", { name }), total);
    return !/[/\\]$|(^|\/)(__MACOSX\/|\.DS_Store$)/.test(entry.name);
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter: isWanted }));
    const specs = entries.flatMap(([path, bytes]) => (/\.toml$/i.test(path) ? strFromU8(bytes) : [])).join();
    return new Map(entries.map(([path, bytes]) => [trueName(path, specs).replaceAll("\\", "/").normalize(), bytes]));
  } catch (thrown) {
    if (thrown instanceof Refused) {
      throw thrown;
    }
    return refuse({ message: t("zip_damaged", { name }), hint: t("zip_damaged_hint") });
  }
}

/** A template is TOML too, but has no section. */
function findSpec(files: Files): string {
  const hasSection = ([path, bytes]: [string, Uint8Array]): boolean => {
    const spec = /\.(toml|txt)$/i.test(path) && bytes.length < 2 ** 21 && outline(specText(path, bytes));
    return spec === null ? /\.toml$/i.test(path) : spec !== false && spec.section !== undefined;
  };
  const specs = [...files].filter(hasSection).map(([path]) => path);
  const spec = specs.length > 1 ? specs.find((path) => baseName(path) === SPEC) : specs[0];
  if (spec === undefined && specs.length > 1) {
    refuse({
      message: t("several_specs", { names: specs.join(", ") }),
      hint: t("several_specs_hint"),
    });
  }
  const lone = [...files.keys()].find((path) => /\.toml$/i.test(path));
  return spec ?? lone ?? refuse({ message: t("no_spec"), hint: t("no_spec_hint") });
}

/** Takes the mark out of the files, and gives what it says. */
function takeMark(files: Files): Pick<Bundle, "aside" | "displaced"> {
  const [path = "", bytes] = [...files].find(([path]) => baseName(path) === MARK) ?? [];
  files.delete(path);
  let mark: { format?: unknown; aside?: unknown; displaced?: unknown };
  try {
    mark = { ...JSON.parse(bytes ? strFromU8(bytes) : "{}") };
  } catch {
    return refuse({
      message: t("zip_damaged", { name: path }),
      hint: t("zip_damaged_hint"),
    });
  }
  if (typeof mark.format === "number" && mark.format > FORMAT) {
    refuse({ message: t("newer_book") });
  }
  const isAside = (one: unknown): one is Aside => typeof one === "object" && one !== null;
  const isDisplaced = (one: unknown): one is Displaced => isAside(one) && Array.isArray(one.path) && isAside(one.keys);
  const { aside, displaced } = mark;
  return {
    ...(Array.isArray(aside) && aside.every(isAside) && { aside }),
    ...(Array.isArray(displaced) && displaced.every(isDisplaced) && { displaced }),
  };
}

/** From a zip, or from a spec and any files that were chosen with it. */
export function toBundle(chosen: Files): Bundle {
  const all: Files = new Map();
  for (const [name, bytes] of chosen) {
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && /\.zip$/i.test(name);
    for (const [path, inner] of isZip ? unzip(name, bytes) : new Map([[name, bytes]])) {
      all.set(path, inner);
    }
  }
  const marked = takeMark(all);
  const spec = findSpec(all);
  const folder = spec.slice(0, spec.lastIndexOf("/") + 1);
  const files: Files = new Map();
  for (const [path, bytes] of all) {
    const within = path.startsWith(folder) ? path.slice(folder.length) : "";
    if (path !== spec) {
      // One from outside the folder is kept too, so that it can be chosen at its field.
      files.set(
        isInside(within) ? within : freeName(baseName(path), (name) => files.has(name) || all.has(folder + name)),
        bytes,
      );
    }
  }
  return { text: specText(spec, all.get(spec) ?? new Uint8Array()), files, ...marked, isCopied: true };
}

/** The name, or else with a number before its ending. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  const plain = wanted.replace(/[:\\/]|^\.\.$|^$/g, "_").trim();
  let name = plain;
  for (let number = 2; !isInside(name) || isTaken(name); number += 1) {
    name = plain.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return name;
}

/** A picture's name is its caption, so one whose name is taken goes into a folder. */
export function freePath(wanted: string, isTaken: (path: string) => boolean): string {
  const name = freeName(wanted, isPicture(wanted) ? () => false : isTaken);
  let path = name;
  for (let number = 2; isTaken(path); number += 1) {
    path = `${number}/${name}`;
  }
  return path;
}
