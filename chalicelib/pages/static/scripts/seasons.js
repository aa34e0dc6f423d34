// What all of a season's pages share. Each works without it.

for (const code of document.querySelectorAll("[data-code-from]")) {
  const name = code.form.elements[code.dataset.codeFrom];
  name.addEventListener("input", () => {
    const plain = name.value.toLowerCase().normalize("NFKD").replace(/[^ -&(-~]/g, "");
    code.placeholder = (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 20).replace(/-$/, "");
  });
}

// Tooltips open under their heading, on hover and focus as well as on a tap.
function showTip(event) {
  const tip = event.target.closest?.(".tip")?.popoverTargetElement;
  if (!tip) return;
  if (event.type === "click") event.preventDefault(); // or it would close what the focus has opened
  tip.togglePopover(true);
  const heading = event.target.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const left = Math.max(8, Math.min(heading.left + (heading.width - tip.offsetWidth) / 2, room));
  Object.assign(tip.style, { position: "absolute", margin: 0, left: `${left}px`, top: `${heading.bottom + scrollY}px` });
}

function hideTip(event) {
  const heading = event.target.closest?.("th:has(> .tip)");
  if (!heading || heading.contains(event.relatedTarget) || heading.matches(":focus-within")) return;
  heading.querySelector("[popover]").togglePopover(false);
}

for (const type of ["mouseover", "focusin", "click"]) document.addEventListener(type, showTip);
for (const type of ["mouseout", "focusout"]) document.addEventListener(type, hideTip);
