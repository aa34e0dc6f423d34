// Moves players between the two panes before saving. Without it, ticking and saving moves them.

const form = document.querySelector(".picker");
const boxes = (root = form) => [...root.querySelectorAll("[type=checkbox]")];
const hasCrossed = (box) => !box.name.startsWith(box.closest(".pane").id);

function move({ from, to }) {
  const list = form.querySelector(`#${to} ul`);
  for (const box of boxes(document.getElementById(from)).filter((each) => each.checked)) {
    box.checked = false;
    list.prepend(box.closest("li"));
  }
  const unsaved = boxes().filter(hasCrossed).length;
  form.querySelector("[role=status]").textContent = unsaved ? `${unsaved} moved and not yet saved` : "";
}

if (form) {
  for (const part of form.querySelectorAll("[hidden]")) part.hidden = false;
  form.querySelector("[data-without-script]").hidden = true;
  for (const arrow of form.querySelectorAll("[data-to]")) arrow.addEventListener("click", () => move(arrow.dataset));

  const find = document.getElementById("find");
  find.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  find.addEventListener("input", () => {
    const wanted = find.value.trim().toLowerCase();
    for (const row of form.querySelectorAll("li")) row.hidden = !row.textContent.toLowerCase().includes(wanted);
  });

  // A box's name says where it started. One that is still ticked counts as moved, as with no script.
  form.addEventListener("formdata", ({ formData }) => {
    for (const box of boxes()) {
      if (hasCrossed(box) === box.checked) formData.delete(box.name);
      else formData.set(box.name, box.value);
    }
  });
}
