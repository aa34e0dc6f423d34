// Asks the site where to put the file, sends it straight there, and opens its review.

const form = document.querySelector("form.upload");
const input = document.getElementById("file");

async function post(url, body) {
  const reply = await fetch(url, { method: "POST", body }).catch(() => null);
  if (!reply?.ok || reply.redirected) throw new Error("The upload did not go through. Reload this page and try again.");
  return reply;
}

async function upload(file) {
  if (!file) throw new Error("Choose a file.");
  if (file.size > input.dataset.mostBytes) throw new Error(`A file can be at most ${input.dataset.mostBytes >> 20} MB.`);
  const request = new URLSearchParams({ csrf: form.csrf.value, filename: file.name });
  const started = await (await post(form.action, request)).json();
  const parcel = new FormData();
  for (const [name, value] of Object.entries(started.upload.fields)) parcel.append(name, value);
  parcel.append("file", file);
  await post(started.upload.url, parcel);
  location.assign(`${input.dataset.reviewAt ?? "/imports"}/${started.id}`);
}

function showBusy(busy) {
  form.querySelector("progress").hidden = !busy;
  form.querySelector("button").disabled = busy;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  showBusy(true);
  try {
    await upload(input.files[0]);
  } catch (error) {
    document.getElementById("file-error").textContent = error.message;
    showBusy(false);
  }
});
addEventListener("pageshow", () => showBusy(false));
