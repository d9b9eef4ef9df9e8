import type { CardImage } from "../node/image-files.js";
import type { Box } from "./layout.js";
import { type Pdf, rounded } from "./pdf.js";

/** PDFKit's handle on an image, which its typings leave out. An opened image is stored once, however often drawn. */
export interface Image {
  readonly label: string;
}

export function openImages(pdf: Pdf, files: ReadonlyMap<string, CardImage>): Map<string, Image> {
  const opener = pdf as Pdf & { openImage(bytes: Buffer): Image };
  return new Map([...files].map(([name, { bytes }]) => [name, opener.openImage(bytes)]));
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
