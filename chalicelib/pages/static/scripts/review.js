// Corrects cells in place, and shows official ratings as they arrive. Without it, each cell is a
// link to its row's own page.

const trouble = document.getElementById("review-error");
const isEditing = () => document.querySelector("#rows :is(input:not([type=hidden]), textarea)");
let queue = Promise.resolve();
let waitingPage;
let failures = 0;

/** Takes the parts that can change from a newer copy of the page, unless a cell is being typed in. */
function show(page) {
  waitingPage = page;
  if (!page || isEditing()) return;
  waitingPage = null;
  const focused = document.activeElement.id;
  const scrolled = document.querySelector(".sheet")?.scrollLeft;
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
  document.querySelector(".sheet")?.scrollTo(scrolled, 0);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

async function load(address, options) {
  const reply = await fetch(address, options);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (!page.getElementById("rows")) throw new Error(page.querySelector("main [role=alert] li")?.textContent);
  show(page);
}

/** One request at a time, so that an older reply never replaces a newer one. */
function send(address, name, value, undo) {
  const body = new URLSearchParams({ csrf: document.querySelector("[name=csrf]").value, [name]: value });
  trouble.textContent = "";
  queue = queue.then(() => load(address, { method: "POST", body })).catch((error) => {
    failures += 1;
    undo?.();
    const why = error instanceof TypeError ? "Check your connection and try again." : error.message;
    trouble.textContent = `That change was not saved. ${why || "Reload this page and try again."}`;
    trouble.scrollIntoView({ block: "center" });
  });
}

function edit(cell) {
  const [address, name] = cell.href.split("#");
  const before = cell.dataset.typed ?? cell.textContent;
  const input = document.createElement(before.includes("\n") ? "textarea" : "input");
  Object.assign(input, { value: before, ariaLabel: cell.dataset.label });
  const finish = (save) => {
    input.onblur = null;
    input.replaceWith(cell);
    if (!save || input.value === before) return setTimeout(() => show(waitingPage));
    const saved = cell.cloneNode(true);
    cell.textContent = cell.dataset.typed = input.value;
    // The cell shows only what would be imported, so a correction that fails is taken back.
    send(address, name, input.value, () => cell.replaceWith(saved));
  };
  input.onblur = () => finish(true);
  input.onkeydown = (event) => {
    if (event.isComposing || event.shiftKey || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    finish(event.key === "Enter");
    cell.focus();
  };
  cell.replaceWith(input);
  input.focus();
  input.select();
}

document.addEventListener("click", (event) => {
  const cell = event.target.closest("a.cell[id]");
  if (!cell || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  edit(cell);
});

document.querySelector("main").addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form.closest("#rows, #updates")) {
    event.preventDefault();
    send(form.action, submitter.name, submitter.value);
  } else if (submitter?.id === "import") {
    // A correction that is still on its way must be part of the import.
    event.preventDefault();
    const before = failures;
    await queue;
    if (failures > before) return;
    form.action = submitter.formAction;
    form.submit();
  }
});

// Asks less and less often, since a long roster's look-ups take minutes.
(async function keepFresh(pause = 1000) {
  const isWaiting = document.querySelector("[data-waiting]") && !document.hidden;
  await new Promise((resolve) => setTimeout(resolve, pause));
  if (isWaiting) await (queue = queue.then(() => load(location.href)).catch(() => {}));
  keepFresh(isWaiting ? Math.min(pause * 1.3, 20_000) : 1000);
})();
