// Shows a search form's results while it is being typed in. The check-in desk also stays up to date.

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

// At the desk a tap does not reload the page, and other phones' taps show up by themselves.
const EVERY = 8000;
const DOUBLE_TAP = 500;
const trouble = { withList: [], withTap: [] };
let tapping = 0;
let lastTap = { at: -Infinity };

const isSignIn = (reply) => new URL(reply.url).pathname === "/sign-in";

function report(about, ...words) {
  trouble[about] = words;
  const notices = Object.values(trouble).filter((each) => each.length).map((each) => {
    const notice = Object.assign(document.createElement("p"), { className: "notice bad" });
    notice.append(...each);
    return notice;
  });
  // Saying it again every few seconds would make a screen reader repeat it.
  if (notices.map((each) => each.textContent).join("") !== status.textContent) status.replaceChildren(...notices);
}

async function poll() {
  try {
    const failed = await refresh();
    if (!failed) return report("withList");
    if (!isSignIn(failed)) return report("withList", "The site could not update this list, so it may be out of date.");
    const href = `/sign-in?next=${encodeURIComponent(ownPath())}`;
    const link = Object.assign(document.createElement("a"), { href, textContent: "Sign in again" });
    report("withList", "You are signed out, so this list is not updating. ", link);
  } catch (error) {
    if (error.name !== "AbortError") report("withList", "There is no connection. This list will update when it is back.");
  }
}

/** Sends a tap, and gives what went wrong with it. Sending one twice is harmless. */
async function send(tapped, what) {
  try {
    const body = new URLSearchParams(new FormData(tapped));
    const reply = await fetch(tapped.action, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
    if (isSignIn(reply)) return `“${what}” was not saved, because you were signed out.`;
    const page = await parsed(reply);
    if (!reply.ok) {
      const reason = page.querySelector("main [role=alert] li, main > .lead")?.textContent ?? "The site had a problem.";
      return `“${what}” did not go through. ${reason}`;
    }
    const isCurrent = tapping === 1 && new URL(reply.url).search === location.search;
    if (isCurrent && show(page)) report("withList");
    else poll();
  } catch {
    return `“${what}” got no answer, because the connection failed. Tap it again: it cannot count twice.`;
  }
}

async function tap(event) {
  const { target: tapped, submitter } = event;
  if (!tapped.closest("#desk")) return;
  event.preventDefault();
  // The list may have moved up since the first tap of two, and put another player under the finger.
  const now = { at: event.timeStamp, top: submitter.getBoundingClientRect().top };
  const isSecond = now.at - lastTap.at < DOUBLE_TAP && Math.abs(now.top - lastTap.top) < submitter.offsetHeight / 2;
  if (tapped.ariaBusy || (isSecond && submitter.textContent === lastTap.text)) return;
  lastTap = { ...now, text: submitter.textContent };
  running?.abort();
  tapped.ariaBusy = "true";
  tapping++;
  const failure = await send(tapped, submitter.getAttribute("aria-label"));
  tapping--;
  tapped.ariaBusy = null;
  report("withTap", ...(failure ? [failure] : []));
  if (failure) poll();
}

if (status) {
  const keepUp = () => document.hidden || tapping || poll();
  history.replaceState(null, "", ownPath() + location.search);
  document.addEventListener("submit", tap, { capture: true });
  document.addEventListener("visibilitychange", keepUp);
  addEventListener("online", keepUp);
  setInterval(keepUp, EVERY);
}
