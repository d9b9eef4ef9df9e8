/** The folder that `cardware build` writes, and that `cardware flash` and `cardware install` read. */

import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ImageManifest } from "../../install/manifest.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { requireUnusedFolder } from "../../node/files.js";
import { isInput } from "../../node/inputs.js";
import { PACKAGE_INFO } from "../package-info.js";
import { fromUsersFolder } from "../../node/paths.js";
import { layOut, PART_FILES, type GameImage, type Image } from "./image.js";

const FORMAT = 1;
const MANIFEST_FILE = "manifest.json";
/** No ESP32 has more flash than this, so no file of an image is larger. */
const MAX_FILE_BYTES = 32 * 1024 * 1024;

export const PAGE_FILES = [
  "index.html",
  "install.js",
  "install.css",
  "image.js",
  "icon.svg",
  "wiring.svg",
  "pins.json",
  "licences.txt",
] as const;
export type PageFiles = Readonly<Record<(typeof PAGE_FILES)[number], string>>;

/** Cardware writes and serves these, and touches nothing else in the folder. */
export const FOLDER_FILES: readonly string[] = [MANIFEST_FILE, ...PART_FILES, ...PAGE_FILES];

function buildsOf({ chip, parts }: Image): ImageManifest["builds"] {
  const entries = parts.map(({ path, offset, size, sha256, md5 }) => ({ path, offset, size, sha256, md5 }));
  return [{ chipFamily: chip, parts: entries }];
}

export function manifestOf(image: GameImage, title: string): ImageManifest {
  const { game, supplies, flashBytes } = image;
  return {
    name: title,
    version: `(Cardware ${PACKAGE_INFO.version})`,
    new_install_prompt_erase: true,
    new_install_improv_wait_time: 0,
    builds: buildsOf(image),
    cardware: { format: FORMAT, game, supplies, flashBytes },
  };
}

/** A link is refused, because it could lead out of the folder. */
export function readFolderFile(folder: string, file: string): Buffer {
  const facts = lstatSync(join(folder, file), { throwIfNoEntry: false });
  if (!facts) throw new Error(`${file} is missing`);
  if (!facts.isFile()) throw new Error(`${file} is not a plain file`);
  if (facts.size > MAX_FILE_BYTES) throw new Error(`${file} is larger than any ESP32's flash`);
  return readFileSync(join(folder, file));
}

/** As much of a manifest as can be trusted before it is checked. */
interface UncheckedManifest {
  readonly builds?: unknown;
  readonly new_install_prompt_erase?: unknown;
  readonly cardware: Partial<Record<keyof ImageManifest["cardware"], unknown>>;
}

/** Undefined unless `cardware build` wrote it. A game's folder, and many others, have a manifest.json too. */
function findManifest(folder: string): UncheckedManifest | undefined {
  try {
    const text = new TextDecoder().decode(readFolderFile(folder, MANIFEST_FILE));
    const manifest = JSON.parse(text) as Partial<UncheckedManifest>;
    return typeof manifest.cardware?.format === "number" ? { ...manifest, cardware: manifest.cardware } : undefined;
  } catch {
    return undefined;
  }
}

function requireKnownFormat({ cardware: { format } }: UncheckedManifest): void {
  if (format === FORMAT) return;
  throw new Error(`it has format ${String(format)}, and this Cardware knows format ${FORMAT}; update Cardware`);
}

export function isImageFolder(path: string): boolean {
  return findManifest(fromUsersFolder(path)) !== undefined;
}

/** A folder may be new, empty, or an earlier image's whose files this build does not read. */
export function requireWritableFolder(path: string): void {
  const folder = fromUsersFolder(path);
  try {
    const earlier = findManifest(folder);
    if (earlier) requireKnownFormat(earlier);
    else requireUnusedFolder(folder);
    for (const name of FOLDER_FILES.filter((file) => existsSync(join(folder, file)))) {
      if (isInput(statSync(join(folder, name), { bigint: true }))) {
        throw new Error(`its ${name} is a file that this command reads; copy that out of the folder, and use the copy`);
      }
    }
  } catch (error) {
    throw new Failure(`cannot write the image to ${path}: ${reasonFor(error)}`);
  }
}

export function writeImageFolder(path: string, image: Image, manifest: ImageManifest, page: PageFiles): void {
  requireWritableFolder(path);
  const folder = fromUsersFolder(path);
  // The manifest goes first. If the rest is cut short, its hashes show that, and the next build still knows the folder.
  const files: [name: string, content: string | Buffer][] = [
    [MANIFEST_FILE, `${JSON.stringify(manifest, undefined, 2)}\n`],
    ...Object.entries(page),
    ...image.parts.map((part): [string, Buffer] => [part.path, part.bytes]),
  ];
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of files) {
      // Removed first, so that nothing is written through a link.
      rmSync(join(folder, name), { force: true });
      writeFileSync(join(folder, name), content);
    }
  } catch (error) {
    throw new Failure(`cannot write the image to ${path}: ${reasonFor(error)}`);
  }
}

function readImage(folder: string): GameImage {
  if (!existsSync(folder)) throw new Error("there is no such folder");
  if (!statSync(folder).isDirectory()) throw new Error("it is a file; name the folder that holds it");
  const manifest = findManifest(folder);
  if (!manifest) throw new Error(`it has no readable ${MANIFEST_FILE} from \`cardware build\``);
  requireKnownFormat(manifest);

  const image = layOut({
    "bootloader.bin": readFolderFile(folder, "bootloader.bin"),
    "partition-table.bin": readFolderFile(folder, "partition-table.bin"),
    "app.bin": readFolderFile(folder, "app.bin"),
  });
  const { game, supplies } = manifest.cardware;
  const isNamed = typeof game === "string" && /^[a-z][a-z0-9-]*$/.test(game) && isListOfText(supplies);
  const matches = isDeepStrictEqual(manifest.builds, buildsOf(image)) && manifest.new_install_prompt_erase === true;
  if (!isNamed || !matches) {
    throw new Error(`its files do not match ${MANIFEST_FILE}, so one is damaged; copy or build the folder again`);
  }
  return { ...image, game, supplies };
}

export function readImageFolder(path: string): GameImage {
  try {
    return readImage(fromUsersFolder(path));
  } catch (error) {
    throw new Failure(`cannot use the image in ${path}: ${reasonFor(error)}`);
  }
}

function isListOfText(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
