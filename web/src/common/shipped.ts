// Fonts, languages, material and the parts of an engine, each fetched when a page or its engine first needs it.

import { LANGUAGES, VERSIONS } from "../../generated/shipped.ts";
import { NotFetched } from "./findings.ts";

/** The address of each file that a page or a worker has fetched is told here. */
export const FETCHED = "thermobook fetched";

const TOP = new URL(import.meta.env.DEV ? "/" : "..", import.meta.url);
const PARTS = import.meta.glob<string>("../../generated/parts/*", { query: "?url", import: "default", eager: true });
const channel = new BroadcastChannel(FETCHED);
const held = new Map<string, Uint8Array>();
const arriving = new Map<string, Promise<Uint8Array>>();

function addressOf(path: string): string {
  const part = PARTS[path.replace(/^web/, "../..")];
  return part ? new URL(part, import.meta.url).href : `${TOP}${path}?${VERSIONS[path.split("/")[0] ?? ""]}`;
}

/** The paths of those files of a language that match, after those of its parent. */
export function filesOf(tag: string | undefined, wanted: RegExp): string[] {
  const language = LANGUAGES.find((one) => one.tag === tag);
  const own = language?.files.filter((file) => wanted.test(file)).map((file) => `languages/${tag}/${file}`);
  return own ? [...filesOf(language?.parent, wanted), ...own] : [];
}

function hold(path: string, bytes: ArrayBuffer | undefined): Uint8Array {
  if (!bytes) {
    throw new NotFetched(path);
  }
  const file = new Uint8Array(bytes);
  held.set(path, file);
  channel.postMessage(addressOf(path));
  return file;
}

async function fetchAnew(path: string): Promise<Uint8Array> {
  const fetching = async () => {
    const response = await fetch(addressOf(path));
    return response.ok ? response.arrayBuffer() : undefined;
  };
  const bytes = await fetching().catch(() => undefined);
  arriving.delete(path);
  return hold(path, bytes);
}

export async function fetchShipped(path: string): Promise<Uint8Array> {
  const file = held.get(path) ?? arriving.get(path) ?? fetchAnew(path);
  if (file instanceof Promise) {
    arriving.set(path, file);
  }
  return file;
}

/** The engine asks in the middle of its work, so this waits, which only a worker may do. */
function waitFor(path: string): ArrayBuffer | undefined {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", addressOf(path), false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/** For src/shipped.rs, in a worker. */
export function supplyEngine(): void {
  Object.assign(globalThis, { shippedFile: (path: string) => held.get(path) ?? hold(path, waitFor(path)) });
}

/**
 * The same on a page, where the engine gets only what `fetchShipped` has brought, and any other text is empty.
 * `puzzlesIn` looks there for an imported puzzle's rules and for its picture's name, but gives neither.
 */
export function supplyEngineOnPage(): void {
  const lacking = (path: string): Uint8Array => (/\.(ftl|txt)$/.test(path) ? new Uint8Array() : hold(path, undefined));
  Object.assign(globalThis, { shippedFile: (path: string) => held.get(path) ?? lacking(path) });
}
