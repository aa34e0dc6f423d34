// Shrinks the chosen picture and puts it in the form as text. Drawing it anew also drops
// whatever a camera wrote in the file, such as where it was taken.

const SIDES = [512, 384, 256, 192];

const picker = document.getElementById("picker");

function drawn(picture, side) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1];
}

picker.closest(".field").hidden = false;
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  const picture = await createImageBitmap(file).catch(() => null);
  document.getElementById("file-error").textContent = picture ? "" : "That file cannot be read. Choose a PNG or JPEG picture.";
  if (!picture) return;
  const sizes = SIDES.map((side) => drawn(picture, side));
  picker.form.elements.file.value = sizes.find((text) => text.length * 0.75 <= picker.dataset.mostBytes);
  picker.form.requestSubmit();
});
