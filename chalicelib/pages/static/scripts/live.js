// Shows a search form's results while it is being typed in. The desk and the boards also stay up to date.

const form = document.querySelector("[data-live]");
const status = document.getElementById(form?.dataset.shared);
const PATIENCE = 7000; // less than the wait between polls, or each would cancel the last unnoticed
let timer, running;

const parsed = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

// A refused form leaves the browser at an address that cannot be asked for again.
const ownPath = () => form.getAttribute("action") ?? location.pathname;

/** Swaps in the results of a fetched page. False if it has none. */
function show(page) {
  const results = page.getElementById(form.dataset.live);
  const shown = document.getElementById(form.dataset.live);
  if (!results) return false;
  for (const { id, className } of shown.querySelectorAll("details[open]")) {
    const same = id ? page.getElementById(id) : results.querySelector(`details[class="${className}"]`);
    if (same) same.open = true;
  }
  document.dispatchEvent(new CustomEvent("live:arriving", { detail: results }));
  const focused = document.activeElement.id;
  if (!results.isEqualNode(shown)) shown.replaceWith(results);
  document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}

/** Fetches the results again, and gives the reply if it had none. */
async function refresh() {
  running?.abort();
  const mine = (running = new AbortController());
  const giveUp = setTimeout(() => mine.abort(new DOMException("", "TimeoutError")), PATIENCE);
  try {
    const reply = await fetch(ownPath() + location.search, { signal: mine.signal });
    return show(await parsed(reply)) ? null : reply;
  } finally {
    clearTimeout(giveUp);
  }
}

async function search() {
  history.replaceState(null, "", `${ownPath()}?${new URLSearchParams(new FormData(form))}`);
  if (status) return poll();
  if (await refresh().catch((error) => error.name !== "AbortError")) form.submit();
}

if (form) {
  form.querySelector("button").hidden = true;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, 200);
  });
}

// Other phones' taps show up by themselves. taps.js sends this one's.
const EVERY = 8000;

const isSignIn = (reply) => new URL(reply.url).pathname === "/sign-in";

function report(...words) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad" });
  notice.append(...words);
  // Saying it again every few seconds would make a screen reader repeat it.
  if (notice.textContent !== status.textContent) status.replaceChildren(...(words.length ? [notice] : []));
}

/** True if the list is now up to date. */
async function poll() {
  try {
    const failed = await refresh();
    if (!failed) {
      report();
      return true;
    }
    if (failed.status === 403) return report("You no longer have access, so this list is not updating. Ask a director.");
    if (!isSignIn(failed)) return report("The site could not update this list, so it may be out of date.");
    const href = `/sign-in?next=${encodeURIComponent(ownPath())}`;
    const link = Object.assign(document.createElement("a"), { href, textContent: "Sign in again" });
    report("You are signed out, so this list is not updating. ", link);
  } catch (error) {
    if (error.name !== "AbortError") report("There is no connection. This list will update when it is back.");
  }
}

let pulseSeen;

/** The list reads every entry, so it is fetched only once the tournament's pulse has moved. */
async function pollIfChanged() {
  const address = `/v1/tournaments/${document.querySelector("[data-taps]").dataset.taps}/pulse`;
  const headers = pulseSeen ? { "If-None-Match": pulseSeen } : {};
  const asking = fetch(address, { headers, cache: "no-store", credentials: "omit", signal: AbortSignal.timeout(PATIENCE) });
  const reply = await asking.catch(() => null);
  if (reply?.status === 304 && !status.textContent) return;
  pulseSeen = (await poll()) && reply?.headers.get("ETag");
}

/** A tap's answer has the list as it is now, unless the search has changed since. */
function showAnswer({ detail: { page, url } }) {
  running?.abort();
  if (url.pathname === ownPath() && url.search === location.search && show(page)) report();
  else poll();
}

if (status) {
  const keepUp = () => document.hidden || poll();
  history.replaceState(null, "", ownPath() + location.search);
  document.addEventListener("taps:answered", showAnswer);
  document.addEventListener("taps:stuck", keepUp);
  document.addEventListener("visibilitychange", keepUp);
  addEventListener("online", keepUp);
  setInterval(() => document.hidden || pollIfChanged(), EVERY);
}
