import { CHIPS, type Chip } from "./chips.js";
import type { PinMap } from "./pin-map.js";
import { MAP_PARTS, pinUses, type PinUse } from "./pin-uses.js";

/** Every reason why a map is unsafe or cannot work for a game with these parts. A good map has none. */
export function wiringProblems(map: PinMap, neededParts: readonly string[]): string[] {
  const problems = [...missingParts(map, neededParts), ...portProblems(map)];
  const uses = pinUses(map);
  for (const pin of new Set(uses.map((use) => use.pin))) {
    const names = uses.filter((use) => use.pin === pin).map((use) => use.name);
    if (names.length > 1) problems.push(`GPIO ${pin} is used by ${names.join(" and ")}. Give each a pin of its own.`);
  }

  const chip = CHIPS.get(map.target);
  if (!chip) {
    const targets = [...CHIPS].map(([target, { name }]) => `"${target}" for any ${name} board`).join(", or ");
    return [`target ${JSON.stringify(map.target)} is not known. Use ${targets}.`, ...problems];
  }
  for (const use of uses) {
    const reason = objection(chip, use);
    if (!reason) continue;
    const free = chip.pins.filter((pin) => !objection(chip, { ...use, pin }) && uses.every((each) => each.pin !== pin));
    const remedy = free.length ? `Free pins that suit it: ${free.join(", ")}.` : swapAdvice(chip, use);
    problems.push(`${use.name}: GPIO ${use.pin} ${reason}. ${remedy}`);
  }
  return problems;
}

function swapAdvice(chip: Chip, use: PinUse): string {
  const suitable = chip.pins.filter((pin) => !objection(chip, { ...use, pin }));
  return `Move another signal, to free one of: ${suitable.join(", ")}.`;
}

function missingParts(map: PinMap, neededParts: readonly string[]): string[] {
  const problems = MAP_PARTS.filter((part) => neededParts.includes(part) && !map[part]).map(
    (part) => `"${part}" is missing, and this game needs it. Add it, or check that the map is for this game.`,
  );
  if ((map.reader || map.matrix) && !map.spi) problems.push('"spi" is missing. Add it, for the reader or the matrix.');
  if (map.reader && map.spi && map.spi.in === undefined) {
    problems.push("spi.in is missing, so the reader cannot answer. Add the pin that its MISO is wired to.");
  }
  return problems;
}

function portProblems({ console, spi }: PinMap): string[] {
  const problems: string[] = [];
  if (![0, 1, 2].includes(console.port)) {
    problems.push(`console.port: there is no UART ${console.port}. Use 0, 1 or 2; the board's USB socket is on 0.`);
  }
  if (spi && ![1, 2].includes(spi.port)) {
    problems.push(`spi.port: ${spi.port} ${spi.port === 0 ? "belongs to the flash" : "does not exist"}. Use 1 or 2.`);
  }
  return problems;
}

/** The gravest reason why this signal cannot have this pin. */
function objection(chip: Chip, { name, pin, role }: PinUse): string | undefined {
  if (!chip.pins.includes(pin)) return `does not exist on an ${chip.name} module`;
  if (chip.flash.includes(pin)) return "is wired to the flash memory, and using it crashes the chip";
  if (chip.psram.includes(pin)) return "is wired to the PSRAM on modules that have it";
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
  if (role === "load" && chip.highAtBoot.includes(pin)) return "is high during boot, which would switch this on";
  return undefined;
}
