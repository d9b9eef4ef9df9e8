/** What the SDK needs to be told about a user's game, and what the user needs to be told about its manifest. */

import { join, posix, relative } from "node:path";
import { partNames } from "../../../modules/machine/definition.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { typeErrors } from "../type-check.js";
import type { Job } from "./command-lines.js";
import { driversOfModules, driversOfParts } from "./drivers.js";
import { followImports, sourceFileAt, withoutExtension, type ImportGraph } from "./imports.js";
import type { ListedModule } from "./module-list.js";
import { writeManifest } from "./run.js";

export class OwnGame {
  readonly #build: OwnBuild;
  /** `game.ts`, and all that it imports. */
  readonly #firmware: ImportGraph;

  constructor(build: OwnBuild) {
    this.#build = build;
    this.#firmware = followImports([build.files.game]);
  }

  /** They are only warnings, because a game with wrong types may well run. */
  warnOfTypeErrors(): void {
    const errors = typeErrors(this.#build.folder);
    if (errors) console.error(`cardware: warning: the types of ${this.#build.game.name} do not check:\n${errors}`);
  }

  /** A manifest's `modules` for the files that only a simulator runs, which the game's manifest need not list. */
  simulatorModules(): Record<string, string> {
    const { parts, bench, simulator } = this.#build.files;
    const { files } = followImports([...parts, bench, simulator].filter((file) => file !== undefined));
    return this.#modulesOf(files.filter((file) => !this.#firmware.files.includes(file)));
  }

  /**
   * Writes the manifest of what the game needs and its own manifest lacks: its drivers, and the files that it imports.
   * `listed` is what the game's manifest comes to, once that is known. The imports of all those files count too.
   */
  withWhatItNeeds(job: Job, listed?: readonly ListedModule[]): Job {
    const { files, ids } = followImports([this.#build.files.game, ...this.#ownFilesIn(listed ?? [])]);
    const drivers = new Set([...driversOfParts(partNames(this.#build.game)), ...driversOfModules(ids)]);
    const unlisted = listed ? files.filter((file) => !listed.some(({ id }) => id === this.#idOf(file))) : [];
    const modules = this.#modulesOf(unlisted);
    const manifest = { include: [...drivers], modules, preload: Object.keys(modules) };
    return { ...job, partsManifest: writeManifest(job, "parts", manifest) };
  }

  /** Warns of each file that the game's manifest lists but does not preload. */
  warnOfFilesInRam(listed: readonly ListedModule[]): void {
    const manifest = join(this.#build.folder, "manifest.json");
    for (const file of this.#firmware.files) {
      const module = listed.find(({ id }) => id === this.#idOf(file));
      if (!module || module.isPreloaded) continue;
      console.error(
        `cardware: warning: ${this.#nameOf(file)} may take up RAM. Add "${module.id}" to "preload" in ${manifest}`,
      );
    }
  }

  #ownFilesIn(listed: readonly ListedModule[]): string[] {
    return listed
      .filter(({ id }) => id.startsWith(`games/${this.#build.game.name}/`))
      .flatMap(({ stem }) => sourceFileAt(stem) ?? []);
  }

  /** A manifest's `modules` for these files. */
  #modulesOf(files: readonly string[]): Record<string, string> {
    return Object.fromEntries(files.map((file) => [this.#idOf(file), withoutExtension(file)]));
  }

  /** Its path from the game's folder. */
  #nameOf(file: string): string {
    return relative(this.#build.folder, file).replaceAll("\\", "/");
  }

  /** Module IDs mirror the folders, so that a relative import means the same to XS as to Node. */
  #idOf(file: string): string {
    return posix.join("games", this.#build.game.name, withoutExtension(this.#nameOf(file)));
  }
}
