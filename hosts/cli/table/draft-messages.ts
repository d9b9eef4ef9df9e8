import type { TableRequest } from "./contents.js";

/** What a draft's process is asked to do. */
export interface DraftOrder {
  readonly request: TableRequest;
  readonly folder: string;
  readonly version: string;
}

/** It answers `failed`, or else `ready` and later `finished`. `inputs` is each file that it read, or looked for. */
export type DraftMessage =
  | { readonly kind: "failed"; readonly inputs: string[]; readonly mistakes: string; readonly isWrongUsage: boolean }
  | { readonly kind: "ready"; readonly inputs: string[]; readonly opening: string | undefined }
  | { readonly kind: "finished"; readonly typeErrors: string };
