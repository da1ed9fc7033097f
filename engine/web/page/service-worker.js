// Keeps one whole build of the page, so that it plays with no network. Any other request, such as
// one to a server's API, is left alone. The packer fills in the build's hash and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Caches are shared by every game on the same origin. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = `${PREFIX}{{build}}`;
// Some hosts redirect index.html to its folder, and a redirected answer cannot be used for a page.
const FILES = "{{files}}".split("\n").map((name) => addressOf(new URL(name, location.href)));

/** @param {URL} url */
function addressOf({ origin, pathname }) {
  return origin + pathname.replace(/index\.html$/, "");
}

worker.addEventListener("install", (event) => {
  // Revalidated, since the browser's own cache may hold files of the last build.
  const requests = FILES.map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new build waits until every tab has closed, or until the player asks for it.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const address = addressOf(new URL(event.request.url));
  if (event.request.method !== "GET" || !FILES.includes(address)) return;
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
