// Shows a search form's results while it is being typed in.

const form = document.querySelector("[data-live]");
let timer, running;

/** Swaps in the results of a fetched page. False if it has none. */
function show(html) {
  const results = new DOMParser().parseFromString(html, "text/html").getElementById(form.dataset.live);
  const focused = document.activeElement.id;
  const shown = document.getElementById(form.dataset.live);
  if (results && !results.isEqualNode(shown)) shown.replaceWith(results);
  document.getElementById(focused)?.focus({ preventScroll: true });
  return results !== null;
}

async function refresh(address = location.href) {
  running?.abort();
  running = new AbortController();
  const reply = await fetch(address, { signal: running.signal });
  return show(await reply.text());
}

async function search() {
  const address = `?${new URLSearchParams(new FormData(form))}`;
  history.replaceState(null, "", address);
  if (!(await refresh(address))) form.submit();
}

if (form) {
  form.querySelector("button").hidden = true;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => search().catch((error) => error.name === "AbortError" || form.submit()), 200);
  });
}

// At the check-in desk a tap does not reload the page, and other phones' taps show up by themselves.
const EVERY = 8000;
let tapping = 0;

document.addEventListener(
  "submit",
  async (event) => {
    const form = event.target;
    if (!form.closest("#desk")) return;
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    tapping++;
    const reply = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
    tapping--;
    // Sent again the ordinary way, a refusal gets its page. Neither form can take effect twice.
    if (!reply?.ok) return form.submit();
    if (new URL(reply.url).search === location.search) show(await reply.text());
    else refresh();
  },
  { capture: true },
);

if (form?.dataset.shared !== undefined) setInterval(() => document.hidden || tapping || refresh().catch(() => {}), EVERY);
