// Shows whose federation id has been typed, fills in what is still blank, and finds an id by name.

const COMPLETE = { uscf: /\d{8}/, fide: /\d{6}/, nwsrs: /^\s*(\w{4}){2}\s*$/ };
const TOURNAMENT = location.pathname.match(/^\/tournaments\/([^/]+)/)?.[1] ?? "";
const asking = new WeakMap();
const timers = new WeakMap();
const filled = new WeakMap(); // the fields that the id now in the box gave, with their values
const presented = new WeakMap(); // the player whose id that is

const idField = (box) => box.querySelector("input");
const fieldOf = (box, key) => idField(box).form.elements.namedItem(idField(box).name.replace(/[a-z]+_id$/, key));
const nameField = (box) => fieldOf(box, "name");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const show = (box, ...nodes) => box.querySelector("[role=status]").replaceChildren(...nodes);
const say = (box, tone, ...words) => show(box, element("p", `notice ${tone}`, ...words));
const described = (player) => [element("strong", "", `${player.title ?? ""} ${player.name}`), element("span", "sub", player.summary)];

const words = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+/gu) ?? [];

function isNamed(box, player) {
  const [given] = words(player.name);
  return words(nameField(box).value).some((word) => word.slice(0, 3) === given?.slice(0, 3));
}

/** What stands between this record and a game, if anything. */
function concern(box, player) {
  if (!isNamed(box, player)) return "That is not the name on this form. Check the ID.";
  const needed = box.closest("[data-member-until]")?.dataset.memberUntil;
  if (!(player.member_until && player.member_until < needed)) return null;
  const day = new Date(player.member_until).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  const ends = new Date(`${player.member_until}T23:59:59`) < new Date() ? "expired on" : "runs only to";
  return `Their membership ${ends} ${day}. You can enter now, but renew it before the tournament.`;
}

function present(box, player) {
  presented.set(box, player);
  const warning = concern(box, player);
  say(box, warning ? "warn" : "good", ...described(player), warning ?? "");
  if (isNamed(box, player)) return;
  // The name may be what a mistyped id gave, before the form was sent back.
  const button = Object.assign(element("button", "plain", "Use this name"), { type: "button" });
  button.addEventListener("click", () => {
    nameField(box).value = "";
    fillFrom(box, player);
    nameField(box).dispatchEvent(new Event("change", { bubbles: true })); // for saved-players.js
    idField(box).focus();
  });
  box.querySelector("[role=status]").append(button);
}

/** The rating is only shown: the server takes it from the id, and a typed one would outlive that. */
function fillFrom(box, player) {
  idField(box).value = player.id;
  const given = [];
  const fill = (field, property, value) => {
    if (!field || !value || field[property] || field.closest("details:not([open])")) return;
    field[property] = value;
    given.push([field, property, field[property]]);
  };
  fill(nameField(box), "value", player.name);
  if (isNamed(box, player)) fill(fieldOf(box, "fide_id"), "value", player.fide_id);
  const rating = fieldOf(box, "rating");
  const [federation, speed] = rating?.dataset.system?.split("_") ?? [box.dataset.lookUp];
  const { regular, standard } = player.ratings;
  if (federation === box.dataset.lookUp) fill(rating, "placeholder", (speed ? player.ratings[speed] : (regular ?? standard))?.value);
  filled.set(box, [...(filled.get(box) ?? []), ...given]);
  present(box, player);
}

/** Takes back what the last id gave, unless it has been typed over. */
function unfill(box) {
  for (const [field, property, value] of filled.get(box) ?? []) if (field[property] === value) field[property] = "";
  filled.delete(box);
}

/** The players found, or null if there is no answer or a newer question. */
async function ask(box, q) {
  const question = Symbol();
  asking.set(box, question);
  say(box, "", `Asking ${box.dataset.label}…`);
  const query = new URLSearchParams({ q, tournament_id: TOURNAMENT });
  if (box.dataset.lookUp === "nwsrs") query.set("name", nameField(box).value);
  const reply = await fetch(`/v1/ratings/${box.dataset.lookUp}?${query}`).then((r) => r.json()).catch(() => ({}));
  if (asking.get(box) !== question) return null;
  if (!reply.items) say(box, "warn", reply.status === 422 ? reply.detail : `We cannot check with ${box.dataset.label} just now. You can still enter.`);
  return reply.items ?? null;
}

async function check(box) {
  const typed = idField(box).value.trim();
  const found = await ask(box, typed);
  if (!found) return;
  if (!found.length) return say(box, "bad", `${box.dataset.label} has no player with that ID${box.dataset.lookUp === "nwsrs" ? " and name" : ""}.`);
  fillFrom(box, found[0]);
}

function askForName(box) {
  const name = Object.assign(element("input", ""), { type: "search", placeholder: "First and last name", ariaLabel: "Name to search for" });
  const button = Object.assign(element("button", "plain", "Search"), { type: "button" });
  button.addEventListener("click", () => search(box, name.value.trim()));
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would send the form
    button.click();
  });
  show(box, element("div", "filters", name, button));
  name.focus();
}

async function search(box, name) {
  if (!name) return askForName(box);
  const found = await ask(box, name);
  if (!found) return;
  if (!found.length) return say(box, "warn", `${box.dataset.label} has nobody of that name. ${idField(box).required ? "If they have no ID yet, check the box below." : "You can leave the ID blank."}`);
  const choices = found.map((player) => {
    const choice = Object.assign(element("button", "plain", ...described(player)), { type: "button" });
    choice.addEventListener("click", () => {
      unfill(box);
      fillFrom(box, player);
      idField(box).focus();
    });
    return choice;
  });
  show(box, ...choices);
}

document.addEventListener("input", ({ target }) => {
  const box = target.closest("[data-look-up]");
  if (!box || target !== idField(box)) return;
  clearTimeout(timers.get(box));
  asking.delete(box);
  show(box);
  unfill(box);
  if (!TOURNAMENT && box.dataset.lookUp === "nwsrs") return; // only a club has the list
  if (COMPLETE[box.dataset.lookUp].test(target.value)) timers.set(box, setTimeout(() => check(box), 500));
});

// A name that is typed after the id is held against it too.
document.addEventListener("change", ({ target }) => {
  for (const box of target.form?.querySelectorAll("[data-look-up]") ?? []) {
    const player = presented.get(box);
    if (target === nameField(box) && player?.id === idField(box).value) present(box, player);
  }
});

document.addEventListener("click", (event) => {
  const box = event.target.closest("[data-look-up] > a")?.parentNode;
  if (!box) return;
  event.preventDefault();
  search(box, nameField(box).value.trim());
});
