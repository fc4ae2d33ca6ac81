/** Sharp on a projector, and within what a phone's canvas allows. */
const PNG_SCALE = 2;

export function svgOf(picture: SVGSVGElement): Blob {
  return new Blob([textOf(picture)], { type: "image/svg+xml" });
}

export async function pngOf(picture: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  // The security policy allows images from `data:`, and not from `blob:`.
  image.src = `data:image/svg+xml,${encodeURIComponent(textOf(picture))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Drawing programs paste an SVG from its text, and not every clipboard takes it as an image. */
export function copySvg(picture: SVGSVGElement): Promise<void> {
  return navigator.clipboard.writeText(textOf(picture));
}

/** Safari wants the clipboard asked during the press, so it is given a promise. */
export function copyPng(picture: SVGSVGElement): Promise<void> {
  return navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(picture) })]);
}

function textOf(picture: SVGSVGElement): string {
  return new XMLSerializer().serializeToString(picture);
}
