/** Reading what the SDK's tools print. */

/** The linker's complaints, less its warnings about the SDK's own modules. */
export function linkerComplaints(output: string): string[] {
  return output
    .split(/\r?\n/)
    .filter(
      (line) =>
        /(^|\s)error[:\s]/i.test(line) ||
        (/\bwarning\b/i.test(line) && /\b(modules|games|hardware|hosts)[/\\]/.test(line)),
    );
}

/** A failed build's cause is usually at its end. */
export function lastLines(output: string): string[] {
  return output.trim().split("\n").slice(-10);
}
