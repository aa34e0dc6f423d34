// Lets a director type a whole round without leaving the number pad.

const RESULTS = { 1: "1-0", "=": "1/2-1/2", 5: "1/2-1/2", 0: "0-1", "+": "+-", "-": "-+" };
const sheet = document.querySelector(".scoresheet");
const stops = () => [...sheet.querySelectorAll("input:not([type=hidden]), select, [data-save]")];
const after = (field) => stops().slice(stops().indexOf(field) + 1);

/** Boards that are already paired need only their result. */
const needsTyping = (field) => !field.list || !field.value;

sheet?.addEventListener("keydown", (event) => {
  const { target: field, key } = event;
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
    sheet.requestSubmit();
  } else if (key === "Enter" && field.matches("input, select")) {
    after(field)[0].focus();
  } else if (field.matches("[data-result]") && key in RESULTS && !event.ctrlKey && !event.metaKey) {
    field.value = RESULTS[key];
    after(field).find(needsTyping).focus();
  } else {
    return;
  }
  event.preventDefault();
});

if (sheet && !document.querySelector("[autofocus]")) {
  stops().find((field) => !field.value)?.focus({ preventScroll: true });
}
