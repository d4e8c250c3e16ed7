// @ts-check
// The service worker, which lets the game play offline. `gather.py` puts VERSION and FILES above it.
// A new version takes over once every tab of the old one has closed, so that the two never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;
const PAGE = "index.html";

/**
 * A host may redirect `index.html` to its folder, or have no page there. A browser refuses a
 * redirected response for a page, so keep a plain copy.
 * @param {Cache} cache
 * @param {string} name
 */
async function store(cache, name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} could not be loaded`);
  await cache.put(name, new Response(response.body, response));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name) => store(cache, name)));
}

async function activate() {
  const isOld = (/** @type {string} */ name) => name.startsWith(`${scope} `) && name !== CACHE;
  const names = await caches.keys();
  await Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isTheFolder = new URL(request.url).pathname === new URL(scope).pathname;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isTheFolder ? PAGE : request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
