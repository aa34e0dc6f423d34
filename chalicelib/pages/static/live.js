// Shows a search form's results while it is being typed in.

const form = document.querySelector("[data-live]");
let timer, running;

async function refresh() {
  running?.abort();
  running = new AbortController();
  const address = `?${new URLSearchParams(new FormData(form))}`;
  const reply = await fetch(address, { signal: running.signal });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const results = page.getElementById(form.dataset.live);
  if (!results) return form.submit();
  document.getElementById(form.dataset.live).replaceWith(results);
  history.replaceState(null, "", address);
}

if (form) {
  form.querySelector("button").hidden = true;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => refresh().catch((error) => error.name === "AbortError" || form.submit()), 200);
  });
}
