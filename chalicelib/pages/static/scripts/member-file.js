// Puts the chosen file in the form as text, since the site reads no multipart forms.

const picker = document.getElementById("picker");
const { form } = picker;

picker.closest(".field").hidden = false;
picker.addEventListener("change", () => {
  const [file] = picker.files;
  const isTooLarge = file?.size > picker.dataset.mostBytes;
  document.getElementById("picker-error").textContent = isTooLarge ? `A file can be at most ${picker.dataset.mostBytes / 1000} KB.` : "";
  if (!file || isTooLarge) return;
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    form.elements.file.value = reader.result.slice(reader.result.indexOf(",") + 1);
    form.elements.text.value = "";
    form.requestSubmit();
  });
  reader.readAsDataURL(file);
});
