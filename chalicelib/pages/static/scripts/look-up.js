// Shows whose federation id has been typed, and finds an id by the player's name.

const COMPLETE = { uscf: /\d{8}/, fide: /\d{6}/, nwsrs: /^\s*(\w{4}){2}\s*$/ };
const TOURNAMENT = location.pathname.match(/^\/tournaments\/([^/]+)/)?.[1] ?? "";
const asking = new WeakMap();
const timers = new WeakMap();
const namesFilled = new WeakMap(); // by the id that is now in the box
const presented = new WeakMap(); // the player whose id that is

const idField = (box) => box.querySelector("input");
const nameField = (box) => idField(box).form.elements.namedItem(idField(box).name.replace(/[a-z]+_id$/, "name"));

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const show = (box, ...nodes) => box.querySelector("[role=status]").replaceChildren(...nodes);
const say = (box, tone, ...words) => show(box, element("p", `notice ${tone}`, ...words));
const described = (player) => [element("strong", "", `${player.title ?? ""} ${player.name}`), element("span", "sub", player.summary)];

const words = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+/gu) ?? [];

/** What stands between this record and a game, if anything. */
function concern(box, player) {
  const typed = words(nameField(box).value);
  const [given] = words(player.name);
  if (!typed.some((word) => word.slice(0, 3) === given?.slice(0, 3))) return "That is not the name on this form. Check the ID.";
  const needed = box.closest("[data-member-until]")?.dataset.memberUntil;
  if (!(player.member_until && player.member_until < needed)) return null;
  const day = new Date(player.member_until).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  return `Their membership runs only to ${day}. You can enter now, but renew it before the tournament.`;
}

function present(box, player) {
  presented.set(box, player);
  const warning = concern(box, player);
  say(box, warning ? "warn" : "good", ...described(player), warning ?? "");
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
  idField(box).value = found[0].id;
  if (!nameField(box).value) namesFilled.set(box, (nameField(box).value = found[0].name));
  present(box, found[0]);
}

async function search(box) {
  const name = nameField(box).value.trim();
  if (!name) return say(box, "warn", "Enter the player’s name first.");
  const found = await ask(box, name);
  if (!found) return;
  if (!found.length) return say(box, "warn", `${box.dataset.label} has nobody of that name. ${idField(box).required ? "If they have no ID yet, check the box below." : "You can leave the ID blank."}`);
  const choices = found.map((player) => {
    const choice = Object.assign(element("button", "plain", ...described(player)), { type: "button" });
    choice.addEventListener("click", () => {
      idField(box).value = player.id;
      present(box, player);
      idField(box).focus();
    });
    return choice;
  });
  show(box, ...choices);
}

document.addEventListener("input", ({ target }) => {
  const box = target.closest("[data-look-up]");
  if (!box) return;
  clearTimeout(timers.get(box));
  asking.delete(box);
  show(box);
  if (nameField(box).value === namesFilled.get(box)) nameField(box).value = "";
  namesFilled.delete(box);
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
  search(box);
});
