// Keeps the site for use without a connection: the program of each page that was opened, and the fonts, languages
// and material that were used. A first visit is spared the parts of a program that it does not use.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const SITE: { version: string; files: string[] };

const home = self.registration.scope;
const family = `thermobook ${home} `;
const cacheName = family + SITE.version;
const KEPT_ONCE_USED = /^(fonts|languages|material)\/|-part-spare|^licences\.txt$/;
const KEPT_ON_RETURN = /-(part|theme|kind|frame)-/;
const OF_THE_STUDIO = /studio[^/]*$|\.ttf$|^index\.html$/;
const OF_THE_PLAYER = /player[^/]*$|^play\//;

function address(file: string): string {
  return new URL(file, home).href.replace(/index\.html$/, "");
}

function withoutVersion(url: string): string {
  return url.replace(/\?.*|-[\w-]{8}\.wasm$/, "");
}

const KNOWN = new Set(SITE.files.map(address));

function programOf(page: string, isReturning: boolean): string[] {
  const others = page === "studio" ? OF_THE_PLAYER : OF_THE_STUDIO;
  const own = SITE.files.filter((file) => !KEPT_ONCE_USED.test(file) && !others.test(file));
  return own.filter((file) => isReturning || !KEPT_ON_RETURN.test(file)).map(address);
}

/** What is on its way into the cache. A page may tell of a file before it is there, and it must not be fetched again. */
const storing = new Map<string, Promise<void>>();

function storeOnce(url: string, store: (cache: Cache) => Promise<void>): Promise<void> {
  const begin = (): Promise<void> =>
    caches
      .open(cacheName)
      .then(store)
      .finally(() => storing.delete(url));
  const stored = storing.get(url) ?? begin();
  storing.set(url, stored);
  return stored;
}

/** An older release's copy will do if it has the same address, but for a page, which keeps its address. */
async function bring(url: string, cache: Cache): Promise<void> {
  if (!(await cache.match(url, { ignoreVary: true }))) {
    const mayBeOld = /\/$|licences\.txt$/.test(url);
    const older = mayBeOld ? undefined : await caches.match(url, { ignoreVary: true });
    await (older ? cache.put(url, older) : cache.add(new Request(url, { cache: mayBeOld ? "no-cache" : "default" })));
  }
}

async function keep(urls: string[]): Promise<void> {
  for (const url of urls.filter((url) => KNOWN.has(url))) {
    await storeOnce(url, (cache) => bring(url, cache));
  }
}

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
}

/** A new release keeps what the one before had. */
async function install(): Promise<void> {
  const had: string[] = [];
  for (const name of await olderCaches()) {
    had.push(...(await (await caches.open(name)).keys()).map(({ url }) => withoutVersion(url)));
  }
  const pages = ["player", "studio"].filter((page) => had.some((url) => url.includes(`/assets/${page}_bg`)));
  await keep([
    ...pages.flatMap((page) => programOf(page, true)),
    ...[...KNOWN].filter((url) => had.includes(withoutVersion(url))),
  ]);
}

/** It runs once no page of the older release is open. */
async function activate(): Promise<void> {
  for (const name of await olderCaches()) {
    await caches.delete(name);
  }
  await self.clients.claim();
}

/** A host has only the parts of its latest release. That must then take over, although a page is open. */
async function giveWay(): Promise<void> {
  const { waiting, installing } = await self.registration.update();
  (waiting ?? installing)?.postMessage({ takesOver: true });
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = request.mode === "navigate";
  if (isPage && origin + pathname === `${home}play`) {
    return Response.redirect(`${home}play/`);
  }
  const url = isPage ? address(origin + pathname) : request.url;
  const kept = await caches.match(url, { cacheName, ignoreVary: true });
  if (kept) {
    return kept;
  }
  // Firefox logs a rejection as a fault. For a page, its own word on the connection is wanted.
  const response = await (isPage ? fetch(request) : fetch(request).catch(() => new Response(null, { status: 503 })));
  if (response.status === 404 && KNOWN.has(url)) {
    event.waitUntil(giveWay());
  }
  // A page from the host may be of a later release than this worker.
  if (response.ok && KNOWN.has(url) && !url.endsWith("/")) {
    const copy = response.clone();
    event.waitUntil(storeOnce(url, (cache) => cache.put(url, copy)));
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event)));
// A page tells what it has fetched, since on a first visit that did not pass through here.
self.addEventListener("message", (event) => {
  const { page, isReturning, used = [], takesOver } = event.data;
  event.waitUntil(takesOver ? self.skipWaiting() : keep([...used, ...(page ? programOf(page, isReturning) : [])]));
});

export {};
