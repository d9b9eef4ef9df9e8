import { CHIPS, type Chip } from "./chips.js";
import type { PinMap } from "../boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../parts/index.js";
import { wiredParts, type PartHardware, type PinField } from "../parts/part-hardware.js";
import { riskOf, warningFor } from "./pin-warnings.js";
import { mapEntries, namingOf, partsLacking, pinUses, type PinUse } from "./pin-uses.js";

/**
 * Every reason why a map is unsafe or cannot work for a game with these parts. A good map has none.
 * One of several is needed as `readers.left`, beside `readers`.
 */
export function wiringProblems(
  map: PinMap,
  neededParts: readonly string[],
  hardware: readonly PartHardware[] = SHIPPED_HARDWARE,
): string[] {
  const uses = pinUses(map, hardware);
  const problems = [
    ...missingEntries(map, neededParts, hardware),
    ...rivalParts(map, hardware),
    ...portProblems(map),
    ...unusedAccepts(map, uses),
  ];
  for (const pin of new Set(uses.map((use) => use.pin))) {
    const users = uses.filter((use) => use.pin === pin);
    const signals = new Set(users.map(({ name, sharedAs }) => sharedAs ?? name));
    const names = users.map((use) => use.name);
    if (signals.size > 1) problems.push(`GPIO ${pin} is used by ${names.join(" and ")}. Give each a pin of its own.`);
  }

  const chip = CHIPS.get(map.target);
  if (!chip) {
    const targets = [...CHIPS].map(([target, { name }]) => `"${target}" for any ${name} board`).join(", or ");
    return [`target ${JSON.stringify(map.target)} is not known. Use ${targets}.`, ...problems];
  }
  return [...problems, ...uses.flatMap((use) => pinProblems(chip, map, uses, use))];
}

function pinProblems(chip: Chip, map: PinMap, uses: readonly PinUse[], use: PinUse): string[] {
  const subject = `${use.name}: GPIO ${use.pin}`;
  const accepted = map.accept ?? [];
  const otherPins = otherPinsAdvice(chip, uses, use);

  const reason = objection(chip, use);
  if (reason) {
    const futile = accepted.includes(use.pin) ? " Accepting it cannot make it work." : "";
    return [`${subject} ${reason}.${futile} ${otherPins}`];
  }

  const risk = riskOf(chip, use.pin);
  if (!risk) return [];
  if (use.role === "hazard") {
    const danger = "It cannot be accepted for a motor or a valve, which nothing but the firmware may switch on.";
    return [`${subject} ${risk.reason}. ${danger} ${otherPins}`];
  }
  if (accepted.includes(use.pin)) return [];
  return [`${subject} ${risk.reason}. ${risk.advice} ${acceptAdvice(chip, map, uses)} ${otherPins}`];
}

/** Suggests an `accept` line. It lists every pin that needs accepting, because a map has only one such line. */
function acceptAdvice(chip: Chip, map: PinMap, uses: readonly PinUse[]): string {
  const acceptable = (use: PinUse): boolean =>
    riskOf(chip, use.pin) !== undefined && !objection(chip, use) && use.role !== "hazard";
  const needed = uses.filter(acceptable).map((use) => use.pin);
  const pins = [...new Set([...(map.accept ?? []), ...needed])].sort((first, second) => first - second);
  return `To use it anyway, put "accept": [${pins.join(", ")}] in the map.`;
}

/** The pins that none of `uses` has and that suit a signal: only those that need no accepting and draw no warning. */
export function freePins(chip: Chip, uses: readonly PinUse[], signal: Omit<PinUse, "pin">): number[] {
  const suits = (pin: number): boolean => !objection(chip, { ...signal, pin }) && !warningFor(chip, { ...signal, pin });
  return chip.pins.filter((pin) => suits(pin) && !uses.some((use) => use.pin === pin));
}

function otherPinsAdvice(chip: Chip, uses: readonly PinUse[], use: PinUse): string {
  const free = freePins(chip, uses, use);
  if (free.length) return `Free pins that suit it: ${free.join(", ")}.`;
  return `Move another signal, to free one of: ${freePins(chip, [], use).join(", ")}.`;
}

/** Accepted pins that no signal uses. Left on the list, one would later be let through unchecked. */
function unusedAccepts(map: PinMap, uses: readonly PinUse[]): string[] {
  const used = uses.map(({ pin }) => pin);
  return [...new Set(map.accept)]
    .filter((pin) => !used.includes(pin))
    .map((pin) => `accept: no signal uses GPIO ${pin}. Take it off the list.`);
}

function missingEntries(map: PinMap, neededParts: readonly string[], hardware: readonly PartHardware[]): string[] {
  const problems = partsLacking(map, neededParts, hardware).map(
    (part) =>
      `"${part}" is missing, and this game needs it. Check that the map is for this game, or ${addAdvice(part, hardware, neededParts)}`,
  );
  for (const { name: part } of wiredParts(map, hardware)) {
    const wired = Object.keys(map[part] as object);
    for (const name of namesNeeded(part, neededParts).filter((needed) => !wired.includes(needed))) {
      const line = `"${name}": ${placeholders(part, hardware)}`;
      problems.push(
        `${part}.${name} is missing, and this game needs it. In "${part}", add with your own numbers: ${line}`,
      );
    }
  }
  const onBus = wiredParts(map, hardware).filter(({ spi }) => spi !== undefined);
  const answering = onBus.find(({ spi }) => spi === "two-way");
  if (onBus.length > 0 && !map.spi) {
    const users = onBus.map(({ name }) => `the ${name}`).join(" and ");
    problems.push(`"spi" is missing. For ${users}, ${addAdvice("spi", hardware)}`);
  } else if (answering && map.spi?.in === undefined) {
    problems.push(`spi.in is missing, so the ${answering.name} cannot answer. Add the pin that its MISO is wired to.`);
  }
  return problems;
}

/** Shows an entry as a line of a map. It has words in place of numbers, which only the builder knows. */
function addAdvice(key: string, hardware: readonly PartHardware[], neededParts: readonly string[] = []): string {
  const one = placeholders(key, hardware);
  const several = namesNeeded(key, neededParts).map((name) => `"${name}": ${one}`);
  return `add this line with your own numbers: "${key}": ${namingOf(key, hardware) ? `{ ${several.join(", ")} }` : one}`;
}

function namesNeeded(part: string, neededParts: readonly string[]): string[] {
  return neededParts.filter((needed) => needed.startsWith(`${part}.`)).map((needed) => needed.slice(part.length + 1));
}

/** Such as `reader` and `readers`, whose scenario lines and settings would clash. */
function rivalParts(map: PinMap, hardware: readonly PartHardware[]): string[] {
  return wiredParts(map, hardware).flatMap(({ name, named }) => {
    const single = named?.insteadOf;
    if (single === undefined || map[single] === undefined) return [];
    return [`"${single}" and "${name}" cannot both be in one map. Keep the one that the game uses.`];
  });
}

function placeholders(key: string, hardware: readonly PartHardware[]): string {
  const fields = Object.entries(mapEntries(hardware).get(key) ?? {});
  const shown = fields.filter(([, { role, optional }]) => !(role === "option" && optional));
  return `{ ${shown.map(([name, field]) => `"${name}": ${placeholderFor(field)}`).join(", ")} }`;
}

function placeholderFor({ role, length, choices }: PinField): string {
  if (role === "option") return choices?.map((choice) => `"${choice}"`).join(" or ") ?? "NUMBER";
  const word = role === "port" ? "PORT" : "GPIO";
  if (length === undefined) return word;
  return `[${Array.from({ length }, () => word).join(", ")}]`;
}

function portProblems({ console, spi }: PinMap): string[] {
  const problems: string[] = [];
  const useAnother = "Use 0 or 1, which can have the same pins.";
  if (console.port === 2) {
    // The SDK's serial.c picks UART 2's registers under `#if UART_NUM_MAX > 2`. That name is an enum, so it counts as 0.
    const reason = "the Moddable SDK sets up UART 2 and then reads and writes UART 1, so the console would be silent";
    problems.push(`console.port: 2 cannot work: ${reason}. ${useAnother}`);
  } else if (![0, 1].includes(console.port)) {
    problems.push(`console.port: there is no UART ${console.port}. ${useAnother}`);
  }
  if (spi && ![1, 2].includes(spi.port)) {
    problems.push(`spi.port: ${spi.port} ${spi.port === 0 ? "belongs to the flash" : "does not exist"}. Use 1 or 2.`);
  }
  return problems;
}

/** The gravest reason why this signal cannot have this pin, on any module. */
function objection(chip: Chip, { name, pin, role, activeLow }: PinUse): string | undefined {
  if (!chip.pins.includes(pin)) return `does not exist on an ${chip.name} module`;
  if (chip.flash.includes(pin)) return "is wired to the flash memory, and using it crashes the chip";
  if (chip.usb.includes(pin)) return "is a data line of the chip's USB port";
  for (const [line, serialPin] of Object.entries(chip.serial)) {
    if (pin === serialPin && name !== `console.${line}`) return `is the ${line} line for flashing and the console`;
  }
  if (chip.strapping.includes(pin)) {
    if (!chip.mildStrapping.includes(pin)) return "is a strapping pin: a part on it can stop the chip from starting";
    if (role !== "select") return "is a strapping pin that is high during boot, which suits only a chip select";
  }
  if (role === "analog") {
    if (chip.adc2.includes(pin)) return "is on ADC2, which the radio shares, so its readings can fail";
    return chip.adc1.includes(pin) ? undefined : "is not an analog input";
  }
  if (chip.inputOnly.includes(pin) && role !== "input") {
    return role === "pull-up" ? "has no pull-up, which a switch needs" : "is input-only, and cannot drive anything";
  }
  if (role !== "load" && role !== "hazard") return undefined;
  const onAtBoot = activeLow ? chip.lowAtBoot : chip.highAtBoot;
  if (onAtBoot.includes(pin)) return `is ${activeLow ? "low" : "high"} during boot, which would switch this on`;
  return undefined;
}
