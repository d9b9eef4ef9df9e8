/** The gallery: the cards of a set, painted from a PDF that the printing code has drawn. */

import { render } from "lit";
import { GALLERY_INDEX_FILE, GALLERY_PDF_FILE, type GalleryIndex } from "../../node/gallery-index.js";
import { SavePanel } from "../live/panel.js";
import { followSaves, PAGE_VERSION } from "../live/saves.js";
import { CardPainter } from "./card-painter.js";
import { galleryView } from "./gallery-view.js";

let shown: { index: GalleryIndex; painter: CardPainter } | undefined;
let isLarge = false;
/** The version that is shown, or on its way. */
let wantedVersion: string | undefined;

function draw(): void {
  const onResize = (): void => {
    isLarge = !isLarge;
    draw();
  };
  render(galleryView({ index: shown?.index, isLarge, onResize }), document.body);
  for (const canvas of Array.from(document.querySelectorAll("canvas"))) shown?.painter.paint(canvas);
}

/** Puts the newest cards in the place of the old, so that the page stays scrolled to the one being worked on. */
async function load(version: string | undefined): Promise<void> {
  wantedVersion = version;
  const [indexFile, pdfFile] = await Promise.all([fetch(GALLERY_INDEX_FILE), fetch(GALLERY_PDF_FILE)]);
  // A later save has taken this version's place, and its own cards will follow.
  if (!indexFile.ok || !pdfFile.ok) return;
  const index = (await indexFile.json()) as GalleryIndex;
  const painter = await CardPainter.open(await pdfFile.arrayBuffer());
  if (version !== wantedVersion) return painter.close();
  shown?.painter.close();
  shown = { index, painter };
  draw();
}

function follow(): void {
  const panel = new SavePanel();
  followSaves((state) => {
    panel.show({ state });
    if (!state?.isFinished || state.version === wantedVersion) return;
    const isChange = shown !== undefined;
    void load(state.version).then(() => isChange && panel.say("Redrawn with your change."));
  });
}

draw();
if (PAGE_VERSION === undefined) await load(undefined);
else follow();
