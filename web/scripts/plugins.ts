// What Vite adds to the built site.

import { createHash } from "node:crypto";
import { posix } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { BROWSER, ROOT, workspace } from "./cargo.ts";
import { cratesOf, licences, npmPackages } from "./licences.ts";
import { FOLDERS, filesIn, read, versionOf } from "./shipped.ts";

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

/** Puts fonts, languages and material beside the pages. */
export function shipped(): Plugin {
  return {
    name: "shipped",
    configureServer({ middlewares }): void {
      middlewares.use((request, _, next) => {
        if (FOLDERS.some((folder) => request.url?.startsWith(`/${folder}/`))) {
          request.url = posix.join("/@fs", normalizePath(ROOT), request.url ?? "");
        }
        next();
      });
    },
    generateBundle(): void {
      for (const fileName of FOLDERS.flatMap(filesIn)) {
        this.emitFile({ type: "asset", fileName, source: read(fileName) });
      }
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
      const versions = new Map(FOLDERS.map((folder) => [folder, `?${versionOf(folder)}`]));
      const addresses = files.map(({ fileName }) => fileName + (versions.get(fileName.split("/")[0] ?? "") ?? ""));
      const site = { version: hash.digest("hex").slice(0, 16), files: addresses };
      worker.code = `const SITE = ${JSON.stringify(site)};\n${worker.code}`;
    },
  };
}
