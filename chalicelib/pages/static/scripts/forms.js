// Conveniences only: every form works without them.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Adds an empty copy of the list's last row, numbered one higher. */
function addRow(list) {
  const index = list.children.length;
  const row = list.lastElementChild.cloneNode(true);
  for (const error of all(".error", row)) error.remove();
  for (const element of all("*", row)) {
    element.removeAttribute("aria-invalid");
    for (const name of ["id", "name", "for", "aria-describedby"]) {
      const value = element.getAttribute(name);
      if (value) element.setAttribute(name, value.replace(/\.\d+/g, `.${index}`));
    }
  }
  for (const input of all("input", row)) input.value = "";
  for (const { firstChild: text } of all("label", row)) text.data = text.data.replace(/\d+/, index + 1);
  list.append(row);
  return row;
}

for (const button of all("[data-add-row]")) {
  button.hidden = false;
  button.addEventListener("click", () => addRow(button.previousElementSibling).querySelector("input").focus());
}

for (const list of all("[data-count-from]")) {
  const counter = document.getElementById(list.dataset.countFrom);
  const follow = () => {
    const count = Math.min(Number(counter.value) || 0, 50);
    while (list.children.length < count) addRow(list);
    [...list.children].forEach((row, index) => {
      row.hidden = row.querySelector("input").disabled = index >= count;
    });
  };
  counter.addEventListener("input", follow);
  follow();
}

// Shows a part of a form only while another field has one of the values that it is for.
for (const part of all("[data-when]")) {
  const form = part.closest("form");
  const follow = () => {
    const value = new FormData(form).getAll(part.dataset.when).at(-1);
    const applies = part.dataset.is === "*" ? Number(value) !== 0 : part.dataset.is.split(" ").includes(value);
    part.hidden = !applies && !part.querySelector(".error");
  };
  form.addEventListener("input", follow);
  form.addEventListener("change", follow);
  addEventListener("pageshow", follow); // after Back, the fields are filled in again by then
  follow();
}

// Opens a folded part when another field takes one of the values that it is for.
for (const part of all("[data-opens-when]")) {
  const field = part.closest("form").elements.namedItem(part.dataset.opensWhen);
  const isAnswered = () => all("input, select, textarea", part).some((each) => each.value);
  field.addEventListener("change", () => (part.open = part.dataset.is.split(" ").includes(field.value) || isAnswered()));
}

for (const select of all("[data-guess-zone]")) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!select.value && all("option", select).some((option) => option.value === here)) select.value = here;
}

for (const button of all("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

// The copies that offline.js keeps of the boards and check-in.
for (const form of all("form[action^='/sign-out']")) {
  form.addEventListener("submit", () => window.caches?.delete("clubknight-offline"));
}

// A second press, while the first is on its way, is dropped.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 10_000);
});
addEventListener("pageshow", () => all("form").forEach((form) => (form.ariaBusy = null)));
