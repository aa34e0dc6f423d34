// Reads a rule back and tries it while it is being written.

const button = document.getElementById("try");
const form = button.form;
let timer, running;

async function tryIt() {
  running?.abort();
  running = new AbortController();
  const body = new URLSearchParams(new FormData(form));
  const reply = await fetch(button.formAction, { method: "POST", body, signal: running.signal });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  document.getElementById("trial").replaceWith(document.adoptNode(page.getElementById("trial")));
}

/** A filter asks only for what its kind needs. What is hidden is not sent. */
function tidyFilters() {
  for (const filter of form.querySelectorAll(".filter")) {
    const [on, op, value, place] = filter.querySelectorAll("select, input");
    const isPoints = on.value === "points";
    op.querySelector("[value=tied]").hidden = !isPoints;
    const needsNumber = on.value && op.value !== "tied";
    for (const [field, applies] of [[op, on.value], [value, needsNumber], [place, needsNumber && isPoints]]) {
      field.disabled = field.parentNode.hidden = !applies;
    }
  }
}

form.addEventListener("input", () => {
  tidyFilters();
  clearTimeout(timer);
  timer = setTimeout(() => tryIt().catch((error) => (button.hidden = error.name === "AbortError")), 300);
});
form.querySelector("[data-add-row]").addEventListener("click", () => {
  tidyFilters();
  form.querySelector(".filter:last-child select").focus();
});
button.hidden = true;
tidyFilters();
