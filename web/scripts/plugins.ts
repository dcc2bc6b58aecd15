// What Vite adds to the built site.

import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { BROWSER, workspace } from "./cargo.ts";
import { cratesOf, licences, npmPackages } from "./licences.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Has the browser refuse any script but ours, and any request to another origin. */
export function policy(): Plugin {
  const attrs = { "http-equiv": "Content-Security-Policy", content: POLICY };
  return {
    name: "policy",
    apply: "build",
    transformIndexHtml: () => [{ tag: "meta", attrs, injectTo: "head-prepend" }],
  };
}

/** Writes licences.txt. The player's crates are among the studio's. */
export function notices(): Plugin {
  return {
    name: "notices",
    apply: "build",
    generateBundle(): void {
      const crates = cratesOf("studio", BROWSER, workspace(BROWSER).crates);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: licences([...npmPackages(), ...crates]) });
    },
  };
}

/** Tells the service worker the site's files, and a version that changes with any of them. */
export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    generateBundle(_, bundle): void {
      const worker = bundle["offline.js"];
      if (worker?.type !== "chunk") {
        throw new Error("the service worker was not built");
      }
      const files = Object.values(bundle).filter((file) => file !== worker);
      const hash = createHash("sha256");
      for (const file of files) {
        hash.update(file.type === "chunk" ? file.code : file.source);
      }
      const site = { version: hash.digest("hex").slice(0, 16), files: files.map((file) => file.fileName) };
      worker.code = `const SITE = ${JSON.stringify(site)};\n${worker.code}`;
    },
  };
}
