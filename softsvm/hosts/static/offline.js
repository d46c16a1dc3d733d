// The service worker, which keeps the whole site for use without a network.

/** @type {string[]} Relative to the site's root. The build fills it in. */
const FILES = [];

/** @type {any} */
const worker = self;
const ROOT = String(worker.registration.scope);
const CACHE = `softsvm ${ROOT}`;
const ADDRESSES = FILES.map((name) => ROOT + name);
// On a network that takes requests and answers none, a page waits this long before the kept one.
const PATIENCE_MS = 3000;

/** A page keeps its address from build to build. Any other file's address changes with it. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const pages = ADDRESSES.filter((address) => address.endsWith("/"));
  for (const address of ADDRESSES) {
    if (!pages.includes(address) && !(await cache.match(address))) await cache.add(address);
  }
  await cache.addAll(pages.map((address) => new Request(address, { cache: "no-cache" })));
}

async function dropEarlierBuilds() {
  const cache = await caches.open(CACHE);
  const earlier = (await cache.keys()).filter(({ url }) => !ADDRESSES.includes(url));
  await Promise.all(earlier.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const address = new URL(request.url);
  const plain = address.origin + address.pathname.replace(/index\.html$/, "");
  const kept = await cache.match(plain);
  if (request.mode !== "navigate") return kept ?? fetch(request);
  if (ADDRESSES.includes(`${plain}/`)) return Response.redirect(`${plain}/${address.search}`);
  if (!kept) return fetch(request);
  const late = new Promise((give) => setTimeout(give, PATIENCE_MS, kept));
  return Promise.race([fetch(request).catch(() => kept), late]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropEarlierBuilds());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(respond(event.request));
};
