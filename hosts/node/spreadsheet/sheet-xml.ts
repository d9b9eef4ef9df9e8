/** Walks the rows and cells in a worksheet's XML (ECMA-376 part 1, 18.3.1). */

import { Parser } from "htmlparser2";

/** Real sheets nest about ten elements deep. The parser slows to a halt on many thousands. */
const MAX_DEPTH = 100;

export interface SheetCell {
  /** Such as `B7`. */
  readonly address: string;
  /** The `t` attribute, such as `n` for a number, `e` for an error and `str` for a formula's text. */
  readonly type: string;
  /** The text directly in each element of the cell, by its name: `f` is the formula, and `v` the value. */
  readonly content: Map<string, string>;
  /** Where the cell's element starts in the XML. */
  readonly start: number;
}

export interface SheetVisitor {
  onRow(rowNumber: number): void;
  /** `end` is the offset just after the cell's element. */
  onCell(cell: SheetCell, end: number): void;
}

export function visitSheet(xml: string, visitor: SheetVisitor): void {
  const openElements: string[] = [];
  let cell: SheetCell | undefined;

  function onopentag(tag: string, attributes: Partial<Record<string, string>>): void {
    const name = withoutPrefix(tag);
    openElements.push(name);
    if (openElements.length > MAX_DEPTH) throw new Error("the XML is nested too deeply");

    const { r: reference = "", t: type = "n" } = attributes;
    if (name === "row") visitor.onRow(Number(reference));
    else if (name === "c") cell = { address: reference, type, content: new Map(), start: parser.startIndex };
    else cell?.content.set(name, "");
  }

  function ontext(text: string): void {
    const name = openElements.at(-1) ?? "";
    const textSoFar = cell?.content.get(name);
    if (textSoFar !== undefined) cell?.content.set(name, textSoFar + text);
  }

  function onclosetag(): void {
    const name = openElements.pop();
    if (name !== "c" || !cell) return;
    visitor.onCell(cell, parser.endIndex + 1);
    cell = undefined;
  }

  const parser = new Parser({ onopentag, ontext, onclosetag }, { xmlMode: true });
  parser.end(xml);
}

/** The names of the sheets that a workbook's XML marks as hidden (18.2.19). */
export function hiddenSheets(xml: string): Set<string> {
  const names = new Set<string>();
  let depth = 0;
  function onopentag(tag: string, { name = "", state = "visible" }: Partial<Record<string, string>>): void {
    depth++;
    if (depth > MAX_DEPTH) throw new Error("the XML is nested too deeply");
    if (withoutPrefix(tag) === "sheet" && state !== "visible") names.add(name);
  }
  new Parser({ onopentag, onclosetag: (): number => depth-- }, { xmlMode: true }).end(xml);
  return names;
}

/** Some programs write `x:row` for `row`. */
function withoutPrefix(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1);
}
