/** The JSON form of a pin map. This checks its shape; whether the wiring is sound is judged elsewhere. */

import type { PinMap } from "../../hardware/boards/pin-map.js";
import type { Naming, PartHardware, PinField } from "../../hardware/parts/part-hardware.js";
import { mapEntries, nameProblem, namingOf, type PinFields } from "../../hardware/pin-rules/pin-uses.js";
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
  const lines = entries.map(([key, value]) => `  "${key}": ${entryJson(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** A part that has several by name gets a line for each. */
function entryJson(value: unknown): string {
  if (!isObject(value) || !Object.values(value).some(isObject)) return oneLineJson(value);
  const lines = Object.entries(value).map(([name, each]) => `    "${name}": ${oneLineJson(each)}`);
  return `{\n${lines.join(",\n")}\n  }`;
}

/** JSON with spaces inside braces and none inside square brackets: `{ "sensors": [36, 39] }`. */
export function oneLineJson(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

export function parsePinMap(text: string, hardware: readonly PartHardware[]): ParsedPinMap {
  if (text.trim() === "") return { problems: ["it is empty. A pin map is a JSON object."] };
  try {
    return checkPinMap(parseJson(text), hardware);
  } catch (error) {
    if (error instanceof JsonSyntaxError) return { problems: [`it is not valid JSON at ${error.message}.`] };
    throw error;
  }
}

function checkPinMap({ value: file, repeatedKeys }: ParsedJson, hardware: readonly PartHardware[]): ParsedPinMap {
  if (!isObject(file)) return { problems: [wrong("the file", file, "one JSON object, in { }")] };
  const { version, ...map } = file;
  if (typeof version === "number" && version > VERSION) {
    return { problems: [`it is version ${version}, and this Cardware reads version ${VERSION}. Update Cardware.`] };
  }

  const shape = shapeProblems(map, hardware);
  const problems = [
    ...(version === VERSION ? [] : [wrong("version", version, String(VERSION))]),
    ...repeatedKeys.map(repeatedKeyProblem),
    ...unknownKeys("the map", file, ["version", "board", "target", ...mapEntries(hardware).keys(), "accept"]),
    ...shape,
  ];
  if (shape.length > 0) return { problems };
  return { map: map as PinMap, problems };
}

/** Values that are missing or of the wrong type. The wiring cannot be judged until they are mended. */
function shapeProblems(map: Record<string, unknown>, hardware: readonly PartHardware[]): string[] {
  const problems: string[] = [];
  if (!isBoardName(map.board)) {
    problems.push(wrong("board", map.board, `a name of 1 to ${MAX_BOARD_NAME_LENGTH} characters`));
  }
  if (typeof map.target !== "string") problems.push(wrong("target", map.target, 'a name such as "esp32/nodemcu"'));
  const entryProblems = [...mapEntries(hardware)]
    .filter(([key]) => key === "console" || key in map)
    .flatMap(([key, fields]) => {
      const naming = namingOf(key, hardware);
      return naming ? namedProblems(key, map[key], fields, naming) : partProblems(key, map[key], fields);
    });
  return [...problems, ...entryProblems, ...acceptProblems(map.accept)];
}

function namedProblems(part: string, value: unknown, fields: PinFields, { max }: Naming): string[] {
  const entries = isObject(value) ? Object.entries(value) : [];
  if (!entries.some(([, each]) => isObject(each))) {
    const example = `{ "NAME": { ${Object.keys(fields)
      .map((field) => `"${field}": …`)
      .join(", ")} } }`;
    return [wrong(part, value, `an object with an entry for each name: ${example}`)];
  }
  if (entries.length > max) return [`${part} has ${entries.length} names, and a machine can have at most ${max}.`];
  return entries.flatMap(([name, each]) => {
    const problem = nameProblem(name);
    if (problem) return [`${part}: ${quoted(name)} cannot be a name. ${problem}`];
    return partProblems(`${part}.${name}`, each, fields);
  });
}

function partProblems(part: string, value: unknown, fields: PinFields): string[] {
  if (!isObject(value)) return [wrong(part, value, `an object with ${Object.keys(fields).join(", ")}`)];
  return [
    ...unknownKeys(part, value, Object.keys(fields)),
    ...Object.entries(fields).flatMap(([name, field]) => fieldProblems(`${part}.${name}`, value[name], field)),
  ];
}

function fieldProblems(name: string, value: unknown, field: PinField): string[] {
  const { role, length, optional } = field;
  if (value === undefined && optional) return [];
  if (role === "option") return optionProblems(name, value, field);
  if (length === undefined) {
    if (Number.isInteger(value)) return [];
    const kind = role === "port" ? "port" : "GPIO";
    return [wrong(name, value, `a ${kind} number, with no quotes`)];
  }
  if (!Array.isArray(value) || value.length !== length) return [wrong(name, value, `a list of ${length} GPIO numbers`)];
  return value.flatMap((pin: unknown, index) => fieldProblems(`${name}[${index}]`, pin, { role }));
}

function optionProblems(name: string, value: unknown, { choices = [], range }: PinField): string[] {
  if (range) {
    const [min, max] = range;
    const isInRange = typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
    return isInRange ? [] : [wrong(name, value, `a whole number from ${min} to ${max}, with no quotes`)];
  }
  return choices.some((choice) => choice === value) ? [] : [wrong(name, value, choices.map(quoted).join(" or "))];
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
