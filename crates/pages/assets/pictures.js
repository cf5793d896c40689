// Has the browser draw pictures: a photo scaled down, or an SVG as a PNG.

/** In pixels. The server makes it no larger. */
const PHOTO_SIDE = 1400;

/**
 * @param {Blob} file
 * @param {boolean} [isTurned] a quarter turn clockwise
 */
export async function scaledPhoto(file, isTurned = false) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, PHOTO_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = isTurned ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  // A JPEG has no transparency, and would have black in its place.
  if (pen) pen.fillStyle = "white";
  pen?.fillRect(0, 0, canvas.width, canvas.height);
  if (isTurned) pen?.setTransform(0, 1, -1, 0, height, 0);
  pen?.drawImage(picture, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

/**
 * It draws the saved SVG, so the two pictures are the same.
 * @param {string} address
 */
export async function asPng(address) {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  const canvas = new OffscreenCanvas(picture.naturalWidth, picture.naturalHeight);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}
