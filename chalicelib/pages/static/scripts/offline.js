// A service worker for the boards and check-in, so that a reload with no network loses no page.
// It always asks the site first, and answers with a copy only when the site cannot be reached.

const COPIES = "clubknight-offline";
const KEPT_FOR = 12 * 60 * 60 * 1000;
const PATIENCE = 8000;
const PAGE = /^\/tournaments\/[^/]+\/(boards|arrivals|check-in)$/;

/** The pages name children, so none is kept long. */
async function prune(copies) {
  for (const request of await copies.keys()) {
    const madeAt = Date.parse((await copies.match(request))?.headers.get("Date"));
    if (PAGE.test(new URL(request.url).pathname) && !(Date.now() - madeAt < KEPT_FOR)) await copies.delete(request);
  }
}

/** One copy of each page: the latest that no search has narrowed. */
async function copy(address, reply) {
  const copies = await caches.open(COPIES);
  const { pathname, searchParams } = new URL(address);
  const isShutOut = reply.type === "opaqueredirect" || reply.redirected || reply.status === 403;
  if (isShutOut) await copies.delete(pathname);
  else if (reply.ok && !searchParams.get("q")) await copies.put(pathname, reply);
}

async function copyOf(address) {
  const copies = await caches.open(COPIES);
  await prune(copies);
  return copies.match(new URL(address).pathname);
}

async function page(event) {
  const { url, mode } = event.request;
  const asking = fetch(event.request).then((reply) => {
    event.waitUntil(copy(url, reply.clone()));
    return reply;
  });
  if (mode !== "navigate") return asking; // a poll must learn that it failed
  const reply = await Promise.race([asking.catch(() => null), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
  return reply ?? (await copyOf(url)) ?? asking;
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") return;
  if (PAGE.test(pathname)) event.respondWith(page(event));
  else if (pathname.startsWith("/static/")) event.respondWith(caches.match(url).then((kept) => kept ?? fetch(url)));
});

/** A page that has just opened names itself and its files, since it loaded before this was here. */
async function prepare({ address, files }) {
  const copies = await caches.open(COPIES);
  await prune(copies);
  await copies.addAll(files);
  if (!(await copyOf(address))) await copy(address, await fetch(address));
}

addEventListener("message", (event) => event.waitUntil(prepare(event.data).catch(() => null)));
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
