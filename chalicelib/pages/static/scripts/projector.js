// Deals the page's lines into columns that fill the screen, turns the screens, and counts down to
// the round. pulse.js keeps the lines up to date.

const ALL_ROUND_IN = 56_000;
const [SHORTEST_TURN, LONGEST_TURN] = [4000, 14_000];
const [LINE_HEIGHT, COLUMN_WIDTH] = [1.4, 24]; // in ems
const [lines, stage, turnTold] = ["lines", "screen", "turn"].map((id) => document.getElementById(id));
const [pause, fullScreen] = document.querySelectorAll("[data-pause], [data-full-screen]");
let screens = [];
let showing = 0;
let timer;

/** A column is some parts of lists. Each takes a line for its heading, and is never only that. */
function deal(lists, depth) {
  const columns = [];
  let room = 0;
  for (const { title, items } of lists) {
    for (let first = 0; first < items.length; ) {
      if (room < Math.min(items.length - first, 4) + 1) {
        columns.push([]);
        room = depth;
      }
      const part = items.slice(first, first + room - 1);
      columns.at(-1).push({ title, items: part });
      first += part.length;
      room -= part.length + 1;
    }
  }
  return columns;
}

function planAt(size, lists, depth = Math.max(Math.floor(stage.clientHeight / (size * LINE_HEIGHT)), 5)) {
  const across = Math.max(Math.floor(stage.clientWidth / (size * COLUMN_WIDTH)), 1);
  const columns = deal(lists, depth);
  return { size, across, depth, columns, count: Math.ceil(columns.length / across) };
}

/** The largest letters that need no more screens than the smallest. */
function bestPlan(lists) {
  const smallest = Math.max(Math.min(innerHeight / 46, innerWidth / 54), 13);
  const largest = Math.max(Math.min(2.5 * smallest, stage.clientWidth / COLUMN_WIDTH), smallest);
  const tightest = planAt(smallest, lists);
  for (let size = largest; size > smallest; size -= 0.5) {
    const plan = planAt(size, lists);
    if (plan.count <= tightest.count) return plan;
  }
  return tightest;
}

/** With fewer lines to a column, so that the last is not left nearly empty. */
function evenedOut(plan, lists) {
  for (let depth = Math.max(Math.ceil(0.7 * plan.depth), 5); depth < plan.depth; depth++) {
    const even = planAt(plan.size, lists, depth);
    if (even.count <= plan.count) return even;
  }
  return plan;
}

function layOut() {
  const lists = [...lines.querySelectorAll("section")].map((list) => ({ title: list.querySelector("h2").textContent, items: [...list.querySelectorAll("li")] }));
  lines.hidden = lists.length > 0;
  stage.hidden = !lines.hidden;
  const { size, across, depth, columns, count } = evenedOut(bestPlan(lists), lists);
  stage.style.fontSize = `${size}px`;
  stage.style.setProperty("--line-height", `${stage.clientHeight / depth}px`);
  stage.style.setProperty("--across", Math.min(across, columns.length));
  const needsAnotherPace = count !== screens.length;
  screens = Array.from({ length: count }, (_, index) => columns.slice(index * across, (index + 1) * across));
  show(showing < count ? showing : 0);
  if (needsAnotherPace) turn(0);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function drawPart({ title, items }) {
  const letters = new Set([items[0].dataset.letter, items.at(-1).dataset.letter]);
  const heading = element("h2", element("span", title), element("b", [...letters].join(" – ")));
  return [heading, element("ul", ...items.map((item) => item.cloneNode(true)))];
}

function show(index) {
  showing = index;
  stage.replaceChildren(...(screens[index] ?? []).map((column) => element("div", ...column.flatMap(drawPart))));
  turnTold.textContent = screens.length > 1 ? `Screen ${index + 1} of ${screens.length}` : "";
  pause.hidden = screens.length < 2;
}

function turn(by) {
  if (screens.length > 1) show((showing + by + screens.length) % screens.length);
  clearTimeout(timer);
  const wait = Math.min(Math.max(ALL_ROUND_IN / screens.length, SHORTEST_TURN), LONGEST_TURN);
  timer = setTimeout(() => turn(pause.ariaPressed === "true" ? 0 : 1), wait);
}

function sayWait(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (seconds <= 0 || minutes >= 24 * 60) return "";
  if (minutes >= 60) return `starts in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `starts in ${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Each timetable shows its first round that has yet to start, or else its last. */
function countDown() {
  const secondsTo = (time) => Math.ceil((Date.parse(time.dateTime) - Date.now()) / 1000);
  for (const timetable of document.querySelectorAll(".timetables p")) {
    const times = [...timetable.querySelectorAll("time")];
    const next = times.find((time) => secondsTo(time) > 0) ?? times.at(-1);
    for (const time of times) time.hidden = time !== next;
    next.querySelector("b").textContent = sayWait(secondsTo(next));
  }
}

function redraw() {
  countDown();
  layOut();
}

pause.addEventListener("click", () => (pause.ariaPressed = String(pause.ariaPressed === "false")));
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (by) turn(by);
});
document.addEventListener("updated", redraw);
new ResizeObserver(layOut).observe(stage);
setInterval(countDown, 1000);
redraw();
