/** What the gallery's page is told of the cards in its PDF, which has a page for each. */
export interface GalleryIndex {
  readonly title: string;
  readonly credit: string;
  /** A card's width, divided by its height. */
  readonly aspectRatio: number;
  readonly cards: readonly GalleryCard[];
}

export interface GalleryCard {
  readonly name: string;
  /** What the card says, for whoever cannot see it. */
  readonly text: string;
  readonly copies: number;
  readonly warnings: readonly string[];
}

/** Inside a table's folder. It holds the gallery's page and these two files. */
export const GALLERY_FOLDER = "gallery";
export const GALLERY_INDEX_FILE = "cards.json";
export const GALLERY_PDF_FILE = "cards.pdf";
