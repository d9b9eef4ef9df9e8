/** Checks a set's `art` cells, and gathers the image files that they name. */

import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, posix, relative, resolve, sep } from "node:path";
import { errorCode, reasonFor } from "../node/failure.js";
import { FileFinder } from "../node/file-finder.js";
import type { CardImage, PixelSize } from "../node/image-files.js";
import { noteInput, noteWanted } from "../node/inputs.js";
import { plainText } from "../node/plain-text.js";
import { nearestWord } from "../node/spelling.js";
import { iconBodies } from "./icons.js";

export interface LoadedArt {
  /** By a card's `art`, where that names an image file. */
  readonly images: ReadonlyMap<string, CardImage>;
  /** By a card's `art`, what is wrong with it. */
  readonly mistakes: ReadonlyMap<string, string>;
}

/** A picture of 54 x 59 mm, at 300 dots to the inch. */
const PICTURE_PIXELS: PixelSize = { width: 640, height: 700 };
const SIGNATURES = ["89504e470d0a1a0a", "ffd8ff"];
/** Searches for a misspelt icon or file. Each takes milliseconds, and a column of other text would need thousands. */
const MAX_SEARCHES = 200;

export class CardArt {
  /** Each image file's path, by a card's `art`. */
  readonly #files = new Map<string, string>();
  readonly #finder = new FileFinder();
  #searches = 0;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Returns the card's `art`: an image's path or an icon's name. `report` gets any mistake. */
  read(cell: string, report: (cause: string) => void): string {
    const isFileName = /\.\w+$/.test(cell);
    return isFileName ? this.#addImage(cell, report) : this.#checkIcon(cell, report);
  }

  /** Decodes the images among `wanted`, each of which `read` has returned. Throws a `Failure` if they are too much. */
  async load(wanted: ReadonlySet<string | undefined>): Promise<LoadedArt> {
    const files = new Map([...this.#files].filter(([art]) => wanted.has(art)));
    if (files.size === 0) return { images: new Map(), mistakes: new Map() };
    // Loaded late, because most sets have no images.
    const { loadImages } = await import("../node/image-files.js");
    const { images, faults } = await loadImages(files, PICTURE_PIXELS);
    return { images, mistakes: new Map([...faults].map(([art, fault]) => [art, `cannot use '${art}': ${fault}`])) };
  }

  #addImage(cell: string, report: (cause: string) => void): string {
    const art = cell.replaceAll("\\", "/");
    try {
      if (!this.#files.has(art)) this.#files.set(art, this.#findImage(art));
    } catch (error) {
      const advice = errorCode(error) === "ENOENT" ? `; ${this.#adviceOnMissing(art)}` : "";
      report(`cannot use '${cell}': ${plainText(reasonFor(error))}${advice}`);
    }
    return art;
  }

  #checkIcon(cell: string, report: (cause: string) => void): string {
    // game-icons.net shows wolf-head as "Wolf head".
    const icon = cell.toLowerCase().replace(/[ _]/g, "-");
    if (iconBodies().has(icon)) return icon;
    this.#searches++;
    const meant = this.#searches <= MAX_SEARCHES ? nearestIcon(icon) : undefined;
    const advice = meant ? `did you mean '${meant}'?` : "use a name from game-icons.net, or a PNG or JPEG file";
    report(`unknown icon '${cell}'; ${advice}`);
    return icon;
  }

  #findImage(art: string): string {
    const named = this.#finder.find(resolve(this.#folder, art));
    noteWanted(named);
    const path = realpathSync(named);
    // A set from someone else must not put this computer's other pictures on the table.
    const relativePath = relative(realpathSync(this.#folder), path);
    if (relativePath.split(sep)[0] === ".." || isAbsolute(relativePath)) {
      throw new Error("it is outside the set's folder; copy it there");
    }
    if (!statSync(path).isFile()) throw new Error("it is not a file; name a PNG or JPEG image");
    noteInput(path);
    if (!isPngOrJpeg(path)) throw new Error("it is not a PNG or JPEG image; save it as one");
    return path;
  }

  #adviceOnMissing(art: string): string {
    this.#searches++;
    if (this.#searches > MAX_SEARCHES) return "put it beside the set";
    const folder = this.#finder.find(dirname(resolve(this.#folder, art)));
    const names = [...this.#finder.namesIn(folder).keys()].filter((name) => /\.(png|jpe?g)$/i.test(name));
    const lowerCase = names.map((name) => name.toLowerCase());
    const nearest = nearestWord(posix.basename(art).toLowerCase(), lowerCase);
    const meant = names.find((name) => name.toLowerCase() === nearest);
    if (meant === undefined) return "put it beside the set";
    return `did you mean '${posix.join(posix.dirname(art), meant)}'?`;
  }
}

function isPngOrJpeg(path: string): boolean {
  const start = Buffer.alloc(8);
  const file = openSync(path, "r");
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return SIGNATURES.some((signature) => start.toString("hex").startsWith(signature));
}

function nearestIcon(word: string): string | undefined {
  const icons = [...iconBodies().keys()];
  return nearestWord(word, icons) ?? icons.find((name) => name.split("-").includes(word));
}
