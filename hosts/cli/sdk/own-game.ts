/** What the SDK needs to be told about a user's game, and what the user needs to be told about its manifest. */

import { dirname, join, posix, relative } from "node:path";
import { partNames } from "../../../modules/machine/definition.js";
import { Failure } from "../../node/failure.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { typeErrors } from "../type-check.js";
import type { Job } from "./command-lines.js";
import { driversOfModules, driversOfParts } from "./drivers.js";
import { followImports, sourceFileAt, withoutExtension, type ImportGraph } from "./imports.js";
import { listedModules } from "./module-list.js";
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
    const extra = [...files.keys()].filter((file) => !this.#firmware.files.has(file));
    return Object.fromEntries(extra.map((file) => [this.#idOf(file), withoutExtension(file)]));
  }

  /**
   * Writes the manifest of the drivers that the game lists or imports.
   * With `workFolder`, the imports of every file in the game's manifest count, and not only those from `game.ts`.
   */
  withDrivers(job: Job, workFolder?: string): Job {
    const listed = workFolder === undefined ? [] : this.#listedFiles(workFolder);
    const { ids } = followImports([this.#build.files.game, ...listed]);
    const drivers = new Set([...driversOfParts(partNames(this.#build.game)), ...driversOfModules(ids)]);
    return { ...job, partsManifest: writeManifest(job, "parts", { include: [...drivers] }) };
  }

  /** Fails if the manifest leaves out a file that the game imports. The linker would say only "Error 22". */
  checkManifest(workFolder: string): void {
    const modules = new Map(listedModules(workFolder).map((module) => [module.id, module]));
    if (modules.size === 0) return;
    const manifest = join(this.#build.folder, "manifest.json");
    const files = [...this.#firmware.files.keys()];

    const missing = files.filter((file) => !modules.has(this.#idOf(file)));
    if (missing.length > 0) {
      const remedies = missing.map((file) => `  - ${this.#describe(file)}: ${this.#remedy(file)}`);
      throw new Failure([`${manifest} leaves out what the game needs:`, ...remedies].join("\n"));
    }
    for (const file of files) {
      const id = this.#idOf(file);
      if (modules.get(id)?.isPreloaded) continue;
      console.error(
        `cardware: warning: ${this.#nameOf(file)} may take up RAM. Add "${id}" to "preload" in ${manifest}`,
      );
    }
  }

  #listedFiles(workFolder: string): string[] {
    return listedModules(workFolder)
      .filter(({ id }) => id.startsWith(`games/${this.#build.game.name}/`))
      .flatMap(({ stem }) => sourceFileAt(stem) ?? []);
  }

  #describe(file: string): string {
    const importer = this.#firmware.files.get(file);
    return importer === undefined
      ? this.#nameOf(file)
      : `${this.#nameOf(file)}, which ${this.#nameOf(importer)} imports`;
  }

  #remedy(file: string): string {
    const id = this.#idOf(file);
    const source = `./${withoutExtension(this.#nameOf(file))}`;
    return `in "modules" add "${source}" under "${dirname(id)}/*", and in "preload" add "${id}"`;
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
