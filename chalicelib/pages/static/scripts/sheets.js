// Once a choice has changed, the sheets on the page are no longer the ones that are wanted.

const choices = document.querySelector("form.on-screen");

choices.addEventListener("change", () => {
  document.querySelector("[data-print]").disabled = true;
  choices.querySelector("button").classList.remove("plain");
});
