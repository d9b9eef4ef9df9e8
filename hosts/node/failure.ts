/** A problem that the user can mend. Its message is shown as it is, with no stack trace, and the exit status is 1. */
export class Failure extends Error {}

/** A failure at a line of a file. Editors can jump to it, so nothing is put before its message. */
export class LocatedFailure extends Failure {}

const SYSTEM_ERRORS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EEXIST: "it is a file, not a folder",
  EACCES: "permission denied",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** A system error's code, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  return "code" in error ? String(error.code) : undefined;
}

/** The cause of anything thrown, in words that can follow a colon in a message. */
export function reasonFor(error: unknown): string {
  const plainWords = SYSTEM_ERRORS[errorCode(error) ?? ""];
  if (plainWords !== undefined) return plainWords;
  return error instanceof Error ? error.message : String(error);
}
