/** A cell, quoted or bare, with the comma before it. */
const CELL = /,(?:"((?:[^"]|"")*)"|([^,]*))/g;

/** Splits a shipped set into rows of cells, on XS, which has no CSV library. No cell may hold a line break. */
export function splitCsv(text: string): string[][] {
  const cellsOf = (line: string): string[] =>
    [...`,${line}`.matchAll(CELL)].map(([, quoted, bare = ""]) => quoted?.replace(/""/g, '"') ?? bare);
  return text.trim().split(/\r?\n/).map(cellsOf);
}
