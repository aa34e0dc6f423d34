// Keeps a page up to date. It asks the tournament's pulse, which is tiny and mostly answers 304,
// and fetches the page only when there is a newer edition. Then it swaps in each [data-updates].

const PATIENCE = 8000;
const MISSES_TO_TELL = 3;
const meta = document.querySelector("meta[name=pulse]");
let edition = Number(meta.dataset.edition);
let latest, tag, timer, isAsking;
let misses = 0;

async function readPulse() {
  const headers = tag ? { "If-None-Match": tag } : {};
  const reply = await fetch(meta.content, { headers, cache: "no-store", credentials: "omit", signal: AbortSignal.timeout(PATIENCE) });
  if (reply.status === 304) return;
  if (!reply.ok) throw new Error(reply.statusText);
  latest = await reply.json();
  tag = reply.headers.get("ETag");
}

async function refresh() {
  const address = new URL(meta.dataset.source ?? location.href, location.href);
  const asked = location.search;
  address.searchParams.set("edition", latest.edition); // so that no cache answers with an older one
  const reply = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  if (reply.status === 429 || reply.status >= 500) throw new Error(reply.statusText);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const fetched = page.querySelector("meta[name=pulse]");
  if (!fetched) return location.reload(); // it has been hidden, or is gone
  if (asked !== location.search) return; // a search has moved on meanwhile
  for (const shown of document.querySelectorAll("[data-updates]")) swap(shown, page.getElementById(shown.id));
  edition = Number(fetched.dataset.edition);
  Object.assign(meta.dataset, fetched.dataset);
  document.dispatchEvent(new Event("updated"));
}

/** The element itself stays, so that a screen reader hears of a new notice. */
function swap(shown, fresh) {
  if (!fresh || fresh.isEqualNode(shown)) return;
  const focused = shown.contains(document.activeElement) && document.activeElement;
  const scrolled = [...shown.querySelectorAll(".scrolling")].map((each) => each.scrollLeft);
  shown.replaceChildren(...fresh.childNodes);
  shown.querySelectorAll(".scrolling").forEach((each, index) => (each.scrollLeft = scrolled[index] ?? 0));
  if (focused) [...shown.querySelectorAll(focused.tagName)].find((each) => each.isEqualNode(focused))?.focus({ preventScroll: true });
}

function tell(isCutOff) {
  const told = document.getElementById("not-updating");
  if (!isCutOff) return told?.remove();
  const words = "This page cannot update, so it may be out of date. It will catch up when the connection is back.";
  if (!told) document.querySelector("main").append(Object.assign(document.createElement("p"), { id: "not-updating", className: "notice bad", role: "alert", textContent: words }));
}

async function beat() {
  if (isAsking) return;
  clearTimeout(timer);
  if (document.hidden) return;
  isAsking = true;
  try {
    await readPulse();
    if (latest.edition > edition) await refresh();
    misses = 0;
  } catch {
    misses++;
  }
  isAsking = false;
  tell(misses >= MISSES_TO_TELL);
  timer = setTimeout(beat, 1000 * meta.dataset.every);
}

document.addEventListener("visibilitychange", beat);
addEventListener("online", beat);
timer = setTimeout(beat, 1000 * meta.dataset.every);
