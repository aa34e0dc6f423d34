// A tap is kept on this device until the site has answered it, and so outlasts bad Wi-Fi and a
// reload. Sending one twice is harmless. live.js draws the list that the taps are on.

const status = document.querySelector("[data-taps]");
const PREFIX = `clubknight-tap ${status.dataset.taps} `;
const PATIENCE = 10_000;
const AGAIN_AFTER = 4000;
const DOUBLE_TAP = 500;
const REFUSALS = [400, 404, 409, 422]; // anything else may pass, such as being signed out
const shelf = storage();
let lastTap = { at: -Infinity };
let isSending = false;
let isStuck = false;

/** A browser that refuses storage keeps the taps until the page is closed. */
function storage() {
  try {
    localStorage.setItem("clubknight", "");
    return localStorage;
  } catch {
    return {};
  }
}

/** Oldest first. Each has a key of its own, so that two tabs cannot overwrite each other's. */
const kept = () => Object.keys(shelf).filter((key) => key.startsWith(PREFIX)).sort().map((key) => ({ key, ...JSON.parse(shelf[key]) }));
const waiting = () => kept().filter((tap) => !tap.refusal);
const keep = ({ key, ...tap }) => (shelf[key] = JSON.stringify(tap));
const element = (tag, values) => Object.assign(document.createElement(tag), values);

function markRows(root) {
  for (const badge of root.querySelectorAll(".waiting")) badge.remove();
  for (const { row: id, fields, text } of waiting()) {
    const row = root.querySelector(`#${CSS.escape(id)}`);
    if (!row) continue;
    row.querySelector(".waiting")?.remove();
    [...row.querySelectorAll(".sub")].at(-1).append(element("span", { className: "badge warn waiting", textContent: `Waiting: ${text}` }));
    if (!("result" in fields)) continue;
    // The next tap on this board corrects this one.
    row.querySelector("[name=seen]").value = fields.result || "none";
    for (const button of row.querySelectorAll("[aria-pressed]")) button.ariaPressed = String(button.value === fields.result);
  }
}

function refusalNotice({ key, what, refusal }) {
  const dismiss = element("button", { className: "plain small", textContent: "Dismiss" });
  dismiss.addEventListener("click", () => {
    delete shelf[key];
    draw();
  });
  const notice = element("p", { className: "notice bad" });
  notice.append(`“${what}” did not go through. ${refusal}`, dismiss);
  return notice;
}

function draw() {
  markRows(document);
  const notices = kept().filter((tap) => tap.refusal).map(refusalNotice);
  const count = waiting().length;
  if (count && isStuck) {
    const words = count === 1 ? "1 tap is waiting. It is kept here" : `${count} taps are waiting. They are kept here`;
    notices.push(element("p", { className: "notice warn", textContent: `${words}, and sent as soon as possible.` }));
  }
  // Saying it again every few seconds would make a screen reader repeat it.
  if (notices.map((each) => each.textContent).join("") !== status.textContent) status.replaceChildren(...notices);
}

/** True once the site has taken or refused it. Throws when there is no connection. */
async function send(tap) {
  const csrf = document.querySelector("#results [name=csrf]")?.value ?? tap.fields.csrf;
  const body = new URLSearchParams({ ...tap.fields, csrf });
  const reply = await fetch(tap.action, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (reply.redirected) {
    if (new URL(reply.url).pathname === "/sign-in") return false;
    delete shelf[tap.key];
  } else if (REFUSALS.includes(reply.status)) {
    keep({ ...tap, refusal: page.querySelector("main [role=alert] li, main > .lead")?.textContent ?? "It was refused." });
  } else {
    return false;
  }
  document.dispatchEvent(new CustomEvent("taps:answered", { detail: { page, url: new URL(reply.url) } }));
  return true;
}

/** In order. One that cannot be sent holds up only the later ones on its own row. */
async function sendAll() {
  if (isSending) return;
  isSending = true;
  const heldUp = new Set();
  try {
    for (let tap; (tap = waiting().find(({ row }) => !heldUp.has(row))); draw()) {
      if (!(await send(tap))) heldUp.add(tap.row);
    }
  } catch {
    // No connection: they are all still on the shelf.
  }
  isSending = false;
  const wasStuck = isStuck;
  isStuck = waiting().length > 0;
  if (isStuck && !wasStuck) document.dispatchEvent(new Event("taps:stuck")); // the list says why
  draw();
}

/** The list may have moved up since the first tap of two, and put another row under the finger. */
function isSecondTap({ timeStamp: at, submitter }) {
  const now = { at, top: submitter.getBoundingClientRect().top, text: submitter.textContent };
  const isSamePlace = Math.abs(now.top - lastTap.top) < submitter.offsetHeight / 2 && now.text === lastTap.text;
  if (isSamePlace && at - lastTap.at < DOUBLE_TAP) return true;
  lastTap = now;
  return false;
}

function tapped(event) {
  const { target: form, submitter } = event;
  const row = form.closest("#desk > li")?.id;
  if (!row) return;
  event.preventDefault();
  const what = submitter.getAttribute("aria-label");
  if (isSecondTap(event) || waiting().findLast((tap) => tap.row === row)?.what === what) return;
  const fields = Object.fromEntries(new FormData(form));
  if (submitter.name) fields[submitter.name] = submitter.value;
  const id = crypto.randomUUID();
  if ("tap" in fields) fields.tap = id;
  keep({ key: `${PREFIX}${Date.now()} ${id}`, action: form.action, fields, row, what, text: submitter.textContent });
  submitter.closest("details")?.removeAttribute("open");
  draw();
  sendAll();
}

document.addEventListener("submit", tapped, { capture: true });
for (const typing of ["input", "keydown"]) document.addEventListener(typing, () => (lastTap = { at: -Infinity }), { capture: true });
document.addEventListener("live:arriving", ({ detail }) => markRows(detail));
document.addEventListener("visibilitychange", sendAll);
addEventListener("online", sendAll);
setInterval(sendAll, AGAIN_AFTER);
draw();
sendAll();

/** Without it a reload needs the network, and the taps are kept all the same. */
async function keepThePage() {
  const { pathname } = new URL(document.querySelector("[data-live]").action);
  if (pathname !== location.pathname) return;
  await navigator.serviceWorker.register(status.dataset.offline, { scope: pathname });
  const files = [...document.querySelectorAll("script[src], link[href]")].map((each) => each.src ?? each.href);
  (await navigator.serviceWorker.ready).active.postMessage({ address: location.href, files });
}

keepThePage().catch(() => null);
