// The service worker, which lets the game play offline. `gather.py` puts VERSION and FILES above it.
// A new version takes over once every tab of the old one has closed, so that the two never mix.

const CACHE = `${registration.scope} ${VERSION}`;

oninstall = (event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
};

onactivate = (event) => {
  const isOld = (name) => name.startsWith(`${registration.scope} `) && name !== CACHE;
  const dropped = caches.keys().then((names) => Promise.all(names.filter(isOld).map((it) => caches.delete(it))));
  event.waitUntil(dropped.then(() => clients.claim()));
};

onfetch = (event) => {
  const cached = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
};
