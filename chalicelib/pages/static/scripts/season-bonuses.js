// An event's bonuses: steps, totals as you type, search, and a Save that waits for a change.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

const form = document.querySelector(".bonuses");
const rows = all("tbody tr", form);
const switches = all("[type=checkbox]", form);
const [search, onlyChanged, save] = ["search", "only-changed", "save"].map(byId);
const wasRefused = Boolean(document.querySelector("[role=alert]"));

// Points are whole hundredths here, so that sums are exact.
const read = (text) => Math.round(100 * Number(text.trim().replace("−", "-").replace(",", ".").replace("½", ".5")));
const write = (hundredths) => (Number.isNaN(hundredths) ? "?" : String(hundredths / 100));
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const isEdited = (cell) => read(cell.value) !== read(cell.dataset.saved);
const isOn = (cell) => byId(`fields.${cell.dataset.column}`)?.checked ?? true;
const hasChanges = () =>
  wasRefused || all("[data-column]").some(isEdited) || switches.some((box) => box.checked !== box.defaultChecked);

/** Switching a rule off may let a lower one through, as it will when this is saved. */
function automaticTotal(row) {
  const [applied, earned] = [[], []];
  for (const cell of all("[data-rule]", row)) {
    const box = byId(`rules.${cell.dataset.rule}`);
    if ("earned" in cell.dataset) {
      // Attendance and upsets come on top of whatever else applies.
      if (box.checked) earned.push(read(cell.dataset.earned));
      cell.textContent = box.checked ? write(earned.at(-1)) : "";
      continue;
    }
    const rule = box.closest("[data-bonus]").dataset;
    const fits = !applied.length || ("stacks" in rule && "stacks" in applied[0]);
    const applies = box.checked && "matches" in cell.dataset && fits;
    if (applies) applied.push(rule);
    cell.textContent = applies ? write(read(rule.bonus)) : "";
  }
  return sum(applied.map((rule) => read(rule.bonus))) + sum(earned);
}

function updateRow(row) {
  const cells = all("[data-column]", row);
  for (const cell of cells) {
    cell.readOnly = !save || !isOn(cell);
    cell.classList.toggle("edited", isEdited(cell));
    for (const button of all("button", cell.parentNode)) button.disabled = cell.readOnly;
  }
  const total = automaticTotal(row) + sum(cells.filter(isOn).map((cell) => read(cell.value)));
  row.lastElementChild.textContent = write(total);
  return total;
}

function filterRows() {
  const words = fold(search.elements.q.value).split(/\s+/);
  for (const row of rows) {
    const isFound = words.every((word) => fold(row.dataset.name).includes(word));
    row.hidden = !isFound || (onlyChanged.checked && !all("[data-column]", row).some(isEdited));
  }
}

// The summaries also cover the players on other pages.
const saved = rows.map((row) => read(row.dataset.saved));
const recipientsElsewhere = byId("recipients").textContent - saved.filter(Boolean).length;
const awardedElsewhere = read(byId("awarded").textContent) - sum(saved);

function update() {
  const totals = rows.map(updateRow);
  byId("recipients").textContent = recipientsElsewhere + totals.filter(Boolean).length;
  byId("awarded").textContent = write(awardedElsewhere + sum(totals));
  if (save) save.disabled = !hasChanges();
}

function step(cell, by) {
  if (cell.readOnly) return;
  const stepped = (read(cell.value) || 0) + by;
  cell.value = stepped ? write(stepped) : "";
  update();
}

function stepButton(cell, sign, by) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "plain", textContent: sign });
  button.ariaLabel = `${by > 0 ? "Raise" : "Lower"} ${cell.ariaLabel}`;
  button.tabIndex = -1; // the arrow keys do the same
  button.addEventListener("click", () => (step(cell, by), filterRows()));
  return button;
}

for (const cell of all("[data-column]")) {
  cell.before(stepButton(cell, "−", -50));
  cell.after(stepButton(cell, "+", 50));
  cell.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 50, ArrowDown: -50 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(cell, by);
  });
}

form.addEventListener("input", update);
form.addEventListener("change", filterRows); // not on input, or a row would vanish while it is typed in
search.addEventListener("input", filterRows);
onlyChanged.addEventListener("change", filterRows);
onlyChanged.parentNode.hidden = false;
if ("hasEveryone" in search.dataset) {
  search.querySelector("button").hidden = true;
  search.addEventListener("submit", (event) => event.preventDefault());
}

let isLeavingOnPurpose = false;
form.addEventListener("submit", () => (isLeavingOnPurpose = true));
for (const link of all("[data-close]")) link.addEventListener("click", () => (isLeavingOnPurpose = true));
addEventListener("beforeunload", (event) => !isLeavingOnPurpose && hasChanges() && event.preventDefault());
update();
