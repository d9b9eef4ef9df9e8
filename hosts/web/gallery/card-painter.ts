import { getDocument, GlobalWorkerOptions, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import workerAddress from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";

GlobalWorkerOptions.workerSrc = workerAddress;

/** Pixels to each of the screen's, at the least. Small print needs more than one. */
const MIN_SHARPNESS = 2;

/** Paints each canvas that has a `data-page` with that page of a PDF, while it is on the screen or near it. */
export class CardPainter {
  readonly #pdf: PDFDocumentProxy;
  readonly #observer = new IntersectionObserver((entries) => this.#onScroll(entries), { rootMargin: "100%" });
  /** The last thing that was asked of each canvas. An earlier painting that ends later is thrown away. */
  readonly #wishes = new Map<HTMLCanvasElement, IntersectionObserverEntry>();

  static async open(data: ArrayBuffer): Promise<CardPainter> {
    return new CardPainter(await getDocument({ data, isEvalSupported: false }).promise);
  }

  private constructor(pdf: PDFDocumentProxy) {
    this.#pdf = pdf;
  }

  /** Call it when a canvas has come, or has changed its size or its page. */
  paint(canvas: HTMLCanvasElement): void {
    this.#observer.unobserve(canvas);
    this.#observer.observe(canvas);
  }

  close(): void {
    this.#observer.disconnect();
    this.#wishes.clear();
    void this.#pdf.destroy();
  }

  #onScroll(entries: readonly IntersectionObserverEntry[]): void {
    for (const entry of entries) {
      const canvas = entry.target as HTMLCanvasElement;
      this.#wishes.set(canvas, entry);
      const isWanted = (): boolean => this.#wishes.get(canvas) === entry;
      if (!entry.isIntersecting) clear(canvas);
      else this.#render(canvas, isWanted).catch((error: unknown) => isWanted() && reportError(error));
    }
  }

  async #render(canvas: HTMLCanvasElement, isWanted: () => boolean): Promise<void> {
    const page = await this.#pdf.getPage(Number(canvas.dataset.page));
    const pixels = canvas.clientWidth * Math.max(MIN_SHARPNESS, devicePixelRatio);
    if (!isWanted() || pixels === 0) return;
    const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width });
    const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) };
    // Out of sight first, so that the old picture stays until the new one is whole.
    const draft = Object.assign(document.createElement("canvas"), size);
    await page.render({ canvas: draft, viewport }).promise;
    page.cleanup();
    if (!isWanted()) return;
    Object.assign(canvas, size).getContext("2d")?.drawImage(draft, 0, 0);
    canvas.toggleAttribute("data-painted", true);
  }
}

/** Gives its memory back. A set may have 5,000 cards. */
function clear(canvas: HTMLCanvasElement): void {
  Object.assign(canvas, { width: 0, height: 0 });
  canvas.removeAttribute("data-painted");
}
