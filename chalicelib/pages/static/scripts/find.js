// Shows each matching player's board while a name is being typed, in place of the page's list.

const PATIENCE = 8000;
const form = document.querySelector("form.find");
const found = document.getElementById("found");
let timer;
let turn = 0;

async function lookUp() {
  const mine = ++turn;
  const q = form.q.value.trim();
  if (q.length < 2) return found.replaceChildren();
  const { edition } = document.querySelector("meta[name=pulse]").dataset; // so that no cache answers with an older one
  const results = await fetch(`${form.action}?${new URLSearchParams({ q, edition })}`, { signal: AbortSignal.timeout(PATIENCE) })
    .then(async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("results"))
    .catch(() => null);
  if (mine !== turn || results?.innerHTML === found.innerHTML) return;
  found.replaceChildren(...(results?.childNodes ?? [])); // with no answer, Find still works
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(lookUp, 250);
});
document.addEventListener("updated", lookUp);
addEventListener("pageshow", lookUp); // after Back, the name is in the box again
