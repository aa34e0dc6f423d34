// Shows at once what the server would do: the fees' suggested dates move with the first day.

const { starts_on: firstDay, suggested_for: was, suggested } = document.querySelector(".whole-event").elements;

firstDay.addEventListener("change", () => {
  if (!(firstDay.value >= "1970" && firstDay.value.length === 10)) return; // still being typed
  const by = Date.parse(firstDay.value) - Date.parse(was.value);
  const following = [...document.querySelectorAll("[data-follows]")].filter(
    ({ value }) => value && suggested.value.split(" ").includes(value),
  );
  for (const input of following) {
    const day = new Date(Date.parse(input.value.slice(0, 10)) + by);
    input.value = day.toISOString().slice(0, 10) + input.value.slice(10);
  }
  suggested.value = following.map(({ value }) => value).join(" ");
  was.value = firstDay.value;
});
