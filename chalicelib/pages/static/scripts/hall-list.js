// The list of boards, or of arrivals: searching with no network, rows that stay put, and keys.

const box = document.querySelector("[data-live] [type=search]");
const RESULTS = { 1: "1-0", "=": "1/2-1/2", 5: "1/2-1/2", 0: "0-1", "+": "+-", "-": "-+" };
const STEADY_FOR = 20_000;
let touchedAt = -Infinity;

const listIn = (root) => root.querySelector("#desk");
const shownRows = () => [...document.querySelectorAll("#desk > li:not([hidden])")];
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, "");

/** Only a list that is all here. The site searches any other. */
function narrow(root) {
  const list = listIn(root);
  const isWhole = list?.hasAttribute("data-whole");
  box.name = isWhole ? "" : "q";
  if (!isWhole) return;
  const typed = folded(box.value).trim();
  const matches = ({ number, words }) => (/^\d+$/.test(typed) ? Number(number) === Number(typed) : typed.split(/\s+/).every((word) => folded(words).includes(word)));
  for (const row of list.children) row.hidden = !matches(row.dataset);
  root.querySelector("#no-match").hidden = [...list.children].some((row) => !row.hidden);
}

/** While someone is at work, a finished board must not pull the next from under their finger. */
function holdSteady(arriving) {
  const [before, after] = [listIn(document), listIn(arriving)];
  const isSameList = before?.dataset.steady && before.dataset.steady === after?.dataset.steady;
  if (!isSameList || performance.now() - touchedAt > STEADY_FOR) return;
  const rows = new Map([...after.children].map((row) => [row.id, row]));
  const isWhole = after.hasAttribute("data-whole"); // if not, a row may only have left this page
  const staying = [...before.children].map((row) => rows.get(row.id) ?? (!isWhole && row.cloneNode(true)));
  after.prepend(...staying.filter(Boolean));
}

const focusOn = (row) => row?.querySelector("button, summary")?.focus();

box.addEventListener("input", (event) => {
  if (box.name) return;
  event.stopPropagation();
  narrow(document);
});

box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  // The site's answer to a search may still be on its way, and the first row be another board.
  focusOn(shownRows().find((row) => !box.name || row.dataset.number === box.value.trim()));
});

document.addEventListener("keydown", (event) => {
  const row = event.target.closest("#desk > li");
  const button = row?.querySelector(`[name=result][value="${RESULTS[event.key]}"]`);
  if (!button || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  event.preventDefault();
  button.form.requestSubmit(button);
  if (!box.value) return focusOn(row.nextElementSibling);
  box.focus();
  box.select();
});

for (const work of ["pointerdown", "keydown"]) document.addEventListener(work, () => (touchedAt = performance.now()));
document.addEventListener("live:arriving", ({ detail }) => {
  holdSteady(detail);
  narrow(detail);
});
narrow(document);
