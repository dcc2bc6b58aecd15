// Keeps the site for use without a connection. A reader who only plays gets all that any puzzle needs, but no studio.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const SITE: { version: string; files: string[] };

const home = self.registration.scope;
const family = `thermobook ${home} `;
const cacheName = family + SITE.version;
const STUDIO_ENGINE = /studio[^/]*\.wasm$/;
const NOT_FOR_A_PLAYER = /studio[^/]*$|\.ttf$|^(index\.html|licences\.txt)$/;

function address(file: string): string {
  return new URL(file, home).href.replace(/index\.html$/, "");
}

async function keep(withStudio: boolean): Promise<void> {
  const cache = await caches.open(cacheName);
  const isWanted = (file: string): boolean => withStudio || !NOT_FOR_A_PLAYER.test(file);
  // The studio's engine comes last, so whoever has it has all.
  const isLast = (file: string): number => Number(STUDIO_ENGINE.test(file));
  const wanted = SITE.files
    .filter(isWanted)
    .sort((one, other) => isLast(one) - isLast(other))
    .map(address);
  for (const url of wanted) {
    if (!(await cache.match(url))) {
      // A page keeps its name, so the browser may hold an older one.
      await cache.add(new Request(url, { cache: url.endsWith("/") ? "no-cache" : "default" }));
    }
  }
}

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
}

async function install(): Promise<void> {
  const had: string[] = [];
  for (const name of await olderCaches()) {
    had.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  }
  await keep(had.some((url) => STUDIO_ENGINE.test(url)));
}

/** It runs once no page of the older release is open. */
async function activate(): Promise<void> {
  for (const name of await olderCaches()) {
    await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  if (request.mode === "navigate" && origin + pathname === `${home}play`) {
    return Response.redirect(`${home}play/`);
  }
  const kept = await caches.match(address(origin + pathname), { cacheName, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data.page === "studio")));

export {};
