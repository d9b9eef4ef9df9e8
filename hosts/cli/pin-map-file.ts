/** The JSON form of a pin map. This checks its shape; whether the wiring is sound is judged elsewhere. */

import type { PinMap } from "../../hardware/boards/pin-map.js";
import type { PartHardware, PinField } from "../../hardware/parts/part-hardware.js";
import { mapEntries, type PinFields } from "../../hardware/pin-rules/pin-uses.js";
import { JsonSyntaxError, parseJson, type ParsedJson, type RepeatedKey } from "../node/json-text.js";

const VERSION = 1;
const MAX_BOARD_NAME_LENGTH = 60;
const MAX_QUOTED_LENGTH = 40;

interface ParsedPinMap {
  /** Present whenever its shape allows the wiring to be judged, even if there are problems. */
  readonly map?: PinMap;
  readonly problems: readonly string[];
}

/** A map as JSON, with one line for each part, as a person would write it. */
export function pinMapJson(map: PinMap): string {
  const entries = Object.entries<unknown>({ version: VERSION, ...map });
  const lines = entries.map(([key, value]) => `  "${key}": ${oneLineJson(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** JSON with spaces inside braces and none inside square brackets: `{ "sensors": [36, 39] }`. */
function oneLineJson(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

export function parsePinMap(text: string, hardware: readonly PartHardware[]): ParsedPinMap {
  if (text.trim() === "") return { problems: ["it is empty. A pin map is a JSON object."] };
  try {
    return checkPinMap(parseJson(text), mapEntries(hardware));
  } catch (error) {
    if (error instanceof JsonSyntaxError) return { problems: [`it is not valid JSON at ${error.message}.`] };
    throw error;
  }
}

function checkPinMap({ value: file, repeatedKeys }: ParsedJson, entries: ReadonlyMap<string, PinFields>): ParsedPinMap {
  if (!isObject(file)) return { problems: [wrong("the file", file, "one JSON object, in { }")] };
  const { version, ...map } = file;
  if (typeof version === "number" && version > VERSION) {
    return { problems: [`it is version ${version}, and this Cardware reads version ${VERSION}. Update Cardware.`] };
  }

  const shape = shapeProblems(map, entries);
  const problems = [
    ...(version === VERSION ? [] : [wrong("version", version, String(VERSION))]),
    ...repeatedKeys.map(repeatedKeyProblem),
    ...unknownKeys("the map", file, ["version", "board", "target", ...entries.keys(), "accept"]),
    ...shape,
  ];
  if (shape.length > 0) return { problems };
  return { map: map as PinMap, problems };
}

/** Values that are missing or of the wrong type. The wiring cannot be judged until they are mended. */
function shapeProblems(map: Record<string, unknown>, entries: ReadonlyMap<string, PinFields>): string[] {
  const problems: string[] = [];
  if (!isBoardName(map.board)) {
    problems.push(wrong("board", map.board, `a name of 1 to ${MAX_BOARD_NAME_LENGTH} characters`));
  }
  if (typeof map.target !== "string") problems.push(wrong("target", map.target, 'a name such as "esp32/nodemcu"'));
  const entryProblems = [...entries]
    .filter(([key]) => key === "console" || key in map)
    .flatMap(([key, fields]) => partProblems(key, map[key], fields));
  return [...problems, ...entryProblems, ...acceptProblems(map.accept)];
}

function partProblems(part: string, value: unknown, fields: PinFields): string[] {
  if (!isObject(value)) return [wrong(part, value, `an object with ${Object.keys(fields).join(", ")}`)];
  return [
    ...unknownKeys(part, value, Object.keys(fields)),
    ...Object.entries(fields).flatMap(([name, field]) => fieldProblems(`${part}.${name}`, value[name], field)),
  ];
}

function fieldProblems(name: string, value: unknown, { role, length, optional, max = Infinity }: PinField): string[] {
  if (value === undefined && optional) return [];
  if (role === "count") {
    const isInRange = typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max;
    return isInRange ? [] : [wrong(name, value, `a whole number from 1 to ${max}, with no quotes`)];
  }
  if (length === undefined) {
    if (Number.isInteger(value)) return [];
    const kind = role === "port" ? "port" : "GPIO";
    return [wrong(name, value, `a ${kind} number, with no quotes`)];
  }
  if (!Array.isArray(value) || value.length !== length) return [wrong(name, value, `a list of ${length} GPIO numbers`)];
  return value.flatMap((pin: unknown, index) => fieldProblems(`${name}[${index}]`, pin, { role }));
}

function acceptProblems(accept: unknown): string[] {
  if (accept === undefined || (Array.isArray(accept) && accept.every(Number.isInteger))) return [];
  return [wrong("accept", accept, "a list of GPIO numbers with no quotes, such as [16, 17]")];
}

function unknownKeys(owner: string, value: object, known: readonly string[]): string[] {
  return Object.keys(value)
    .filter((key) => !known.includes(key))
    .map((key) => `${owner} has an unknown key, ${quoted(key)}. Its keys are: ${known.join(", ")}.`);
}

/** A repeated key is refused because only the last would count, and the builder may have wired the first. */
function repeatedKeyProblem({ key, firstLine, line }: RepeatedKey): string {
  const place = line === firstLine ? `line ${line}` : `lines ${firstLine} and ${line}`;
  return `${quoted(key)} is given twice, on ${place}. Remove one.`;
}

function wrong(name: string, value: unknown, wanted: string): string {
  return `${name} is ${value === undefined ? "missing" : quoted(value)}. It must be ${wanted}.`;
}

function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function isBoardName(value: unknown): boolean {
  return typeof value === "string" && /^\P{Cc}+$/u.test(value) && value.length <= MAX_BOARD_NAME_LENGTH;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
