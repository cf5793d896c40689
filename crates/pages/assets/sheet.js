// Prints a set-up sheet, saves its map as a PNG, and fills a field from the library.

const NO_PICTURE = "The picture could not be made. Check that Foeman is running, or save it as SVG.";

/**
 * The browser draws the saved SVG, so the two pictures are the same.
 * @param {string} address
 */
async function savePng(address) {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: picture.naturalWidth,
    height: picture.naturalHeight,
  });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!file) throw new Error("The canvas gave no picture.");
  const name = document.querySelector(".bar .title")?.textContent ?? "map";
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${name}.png` }).click();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if ("print" in target.dataset) print();
  if (target.dataset.png) {
    savePng(target.dataset.png).catch(() => {
      const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: NO_PICTURE });
      target.parentElement?.after(alert);
    });
  }
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const { fills, adds } = target.dataset;
  const field = target.form?.elements.namedItem(fills ?? adds ?? "");
  if (!(field instanceof HTMLTextAreaElement)) return;
  // The first to be added takes the place of the scenario's own names.
  const before = adds && field.value !== field.defaultValue ? field.value.trim() : "";
  field.value = `${before}\n${target.value}`.trim();
  if (adds) target.value = "";
});
