// Turns the page a screenful at a time, and fetches the latest results at every turn.

const TURN_EVERY = 12_000;
const pause = document.querySelector("[data-pause]");

async function refresh() {
  const reply = await fetch(location.href);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const slides = page.getElementById("slides");
  if (slides) document.getElementById("slides").replaceWith(slides);
}

async function turn() {
  if (pause.ariaPressed === "false") {
    const isAtTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    scrollTo(0, isAtTheEnd ? 0 : scrollY + innerHeight * 0.8);
    // A hall's Wi-Fi comes and goes. What is on the wall stays until the next try.
    await refresh().catch(() => {});
  }
  setTimeout(turn, TURN_EVERY);
}

pause.hidden = false;
pause.addEventListener("click", () => (pause.ariaPressed = String(pause.ariaPressed === "false")));
setTimeout(turn, TURN_EVERY);
