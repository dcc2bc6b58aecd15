// The built site in a real browser, for the tests and the benchmark.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, firefox } from "playwright-core";
import { ROOT, run, stop } from "./cargo.ts";

export const DIST = join(ROOT, "web", "dist");
/** The site must not count on standing at the top. */
const FOLDER = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".txt": "text/plain",
};

export interface Site {
  url: string;
  /** The files that it has handed out. */
  asked: string[];
  /** While it is down, it hangs up on every request. */
  setDown: (isDown: boolean) => void;
  close: () => void;
}

/** Serves dist/ as a static host would. `pack` gzips it. */
export async function serve(pack = false): Promise<Site> {
  if (!existsSync(join(DIST, "index.html"))) {
    stop("there is no built site. Run `npm run build` first.");
  }
  const packed = new Map<string, Buffer>();
  const asked: string[] = [];
  let isDown = false;
  const server = createServer((request, response) => {
    if (isDown) {
      response.destroy();
      return;
    }
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = join(DIST, path.slice(FOLDER.length));
    if (!path.startsWith(FOLDER) || !extname(file) || !existsSync(file)) {
      response.writeHead(404).end();
      return;
    }
    const bytes = packed.get(file) ?? (pack ? gzipSync(readFileSync(file)) : readFileSync(file));
    packed.set(file, bytes);
    asked.push(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...(pack && { "Content-Encoding": "gzip" }) }).end(bytes);
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const setDown = (down: boolean): void => {
    isDown = down;
  };
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`, asked, setDown, close };
}

/** By `TEST_IN`. Otherwise it is Chromium. */
export const IS_FIREFOX = process.env.TEST_IN === "firefox";

function installed(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[setting] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  return found ?? stop(`there is no ${names[0]} on the PATH. Install it, or set ${setting} to its path.`);
}

export function launch(downloadsPath?: string): Promise<Browser> {
  if (IS_FIREFOX) {
    const executablePath = installed("FIREFOX", ["firefox", "firefox-esr"]);
    // Else it opens each PDF that it has saved.
    const firefoxUserPrefs = { "pdfjs.disabled": true, "browser.download.alwaysOpenPanel": false };
    return firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath, firefoxUserPrefs });
  }
  return chromium.launch({
    executablePath: installed("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** The path of the command line: the one in `THERMOBOOK`, or else freshly built. */
export function commandLine(): string {
  if (process.env.THERMOBOOK) {
    return resolve(process.env.THERMOBOOK);
  }
  run("cargo", "build", "--locked", "--release", "--quiet");
  const { target_directory } = JSON.parse(run("cargo", "metadata", "--format-version", "1", "--no-deps"));
  return join(target_directory, "release", "thermobook");
}
