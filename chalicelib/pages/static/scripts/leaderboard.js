// Opens a player's season under their row, where the link would lead to a page of its own.

async function expand(link) {
  const row = link.closest("tr");
  if (link.ariaExpanded === "true") {
    row.nextElementSibling.remove();
    link.ariaExpanded = "false";
    return;
  }
  const opened = row.parentNode.insertRow(row.sectionRowIndex + 1);
  const cell = Object.assign(opened.insertCell(), { colSpan: row.cells.length, textContent: "Loading…" });
  opened.className = "opened";
  link.ariaExpanded = "true";
  const reply = await fetch(link.href);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  cell.replaceChildren(document.adoptNode(page.querySelector(".season-of-player")));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-expands]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  expand(link).catch(() => location.assign(link.href));
});
