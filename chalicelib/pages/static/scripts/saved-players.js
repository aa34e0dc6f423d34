// A name that is typed over a saved player's takes their details off the form. The server does the
// same for a browser without scripts.

const folded = (name) => name.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

document.addEventListener("change", ({ target: name }) => {
  const card = name.closest("[data-personal]");
  if (!card || !/^entries\.\d+\.name$/.test(name.name)) return;
  const field = (key) => name.form.elements.namedItem(name.name.replace(/name$/, key));
  if (!field("profile_id").value || folded(name.value) === folded(name.defaultValue)) return;
  field("profile_id").value = "";
  for (const each of card.dataset.personal.split(" ").map(field).filter(Boolean)) {
    const saved = each.defaultValue ?? each.querySelector("[selected]")?.value;
    if (each.value !== saved) continue;
    each.value = "";
    each.dispatchEvent(new Event("input", { bubbles: true }));
  }
  card.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
});
