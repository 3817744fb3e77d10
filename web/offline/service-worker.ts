// Keeps one release for use offline. The page itself comes from the network whenever there is one,
// so a visit always gets the newest release; everything else has a URL that changes with its content.

declare const self: ServiceWorkerGlobalScope;
/** From scripts/build-page.ts. */
declare const RELEASE: { id: string; files: string[] };

const NETWORK_PATIENCE_MS = 4000;
/** Several copies of the page may share an origin, and so its caches. */
const CACHE_PREFIX = `symscope ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** The release before this one is kept, for the tabs that still run it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ release: RELEASE.id });
}

async function navigate(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const kept = await caches.match(pathname.replace(/\/$/, "/index.html"), { cacheName: CACHE });
  if (!kept) return fetch(request);
  const patience = new Promise<Response>((resolve) =>
    setTimeout(resolve, NETWORK_PATIENCE_MS, kept),
  );
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, patience]);
}

async function load(request: Request): Promise<Response> {
  return (
    (await caches.match(request, { cacheName: CACHE })) ??
    (await caches.match(request)) ??
    fetch(request)
  );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(
    event.request.mode === "navigate" ? navigate(event.request) : load(event.request),
  );
});

export {};
