import type { CardImage, PixelSize } from "../node/image-files.js";
import type { Box } from "./layout.js";
import { type Pdf, rounded } from "./pdf.js";

/** PDFKit's handle on an image, which its typings leave out. An opened image is stored once, however often drawn. */
export interface Image extends PixelSize {
  readonly label: string;
  readonly obj?: PDFKit.PDFKitReference;
}

export function openImages(pdf: Pdf, files: ReadonlyMap<string, CardImage>): Map<string, Image> {
  return new Map([...files].map(([name, file]) => [name, openImage(pdf, file)]));
}

function openImage(pdf: Pdf, { bytes, width, height, layers }: CardImage): Image {
  const image = (pdf as Pdf & { openImage(bytes: Buffer): Image }).openImage(layers?.colours ?? bytes);
  if (!layers) return image;
  // PDFKit cannot give a JPEG a soft mask (ISO 32000-1, 11.6.5.3), so both are stored here.
  const common = { Type: "XObject", Subtype: "Image", Width: width, Height: height, BitsPerComponent: 8 };
  const mask = pdf.ref({ ...common, ColorSpace: "DeviceGray", Filter: "FlateDecode" });
  mask.end(layers.opacity);
  const obj = pdf.ref({ ...common, ColorSpace: "DeviceRGB", Filter: "DCTDecode", SMask: mask });
  obj.end(layers.colours);
  return { label: image.label, width, height, obj };
}

/** Draws an image to fill the box, and crops what is left over. */
export function drawImage(pdf: Pdf, image: Image, box: Box): void {
  rounded(pdf.save(), box, 2).clip();
  pdf.image(image as unknown as Buffer, box.x, box.y, {
    cover: [box.width, box.height],
    align: "center",
    valign: "center",
  });
  pdf.restore();
}
