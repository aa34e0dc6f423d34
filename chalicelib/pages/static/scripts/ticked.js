// Counts the ticked rows of the director's list, and keeps them while the search changes.

const form = document.querySelector(".ticked-rows");
const ticked = new Set();

const rows = (root = form) => [...root.querySelectorAll("[name^='entry_ids.']")];
const everyone = () => form.elements.matching;

function count() {
  const all = everyone();
  const unseen = ticked.size - rows().filter((box) => box.checked).length;
  const total = all?.checked ? Number(all.dataset.count) + unseen : ticked.size;
  const bar = form.querySelector(".with-ticked");
  bar.hidden = !total;
  bar.classList.toggle("in-use", total > 0);
  bar.querySelector("strong").textContent = `${total} selected${unseen ? `, ${unseen} not shown` : ""}`;
}

function follow({ target }) {
  if (target === everyone()) for (const box of rows()) box.checked = target.checked;
  else if (target.checked === false) everyone().checked = false;
  for (const box of rows()) box.checked ? ticked.add(box.name) : ticked.delete(box.name);
  count();
}

if (form) {
  form.addEventListener("change", follow);
  form.addEventListener("formdata", ({ formData }) => ticked.forEach((name) => formData.set(name, "true")));
  addEventListener("pageshow", follow); // after Back, the boxes are ticked again by then
  document.addEventListener("live:arriving", ({ detail: results }) => {
    for (const box of rows(results)) box.checked = ticked.has(box.name);
    queueMicrotask(count);
  });
}
