/** Checks what a game's `named` says, since a game whose types are wrong is loaded all the same. */

import { SHIPPED_HARDWARE } from "../../../hardware/parts/index.js";
import { nameProblem, namingOf } from "../../../hardware/pin-rules/pin-uses.js";

/** The parts that a machine has several of, by name. */
export const NAMED_PARTS: readonly string[] = SHIPPED_HARDWARE.filter(({ named }) => named !== undefined).map(
  ({ name }) => name,
);

/** The first thing that is wrong with the names, or with `parts` beside them. */
export function namesProblem(named: object, parts: readonly string[]): string | undefined {
  const misplaced = parts.find((part) => NAMED_PARTS.includes(part));
  if (misplaced)
    return `${misplaced} need names. Take it out of parts, and add: named: { ${misplaced}: ["one", "two"] }`;

  for (const [part, names] of Object.entries<unknown>({ ...named })) {
    const naming = namingOf(part, SHIPPED_HARDWARE);
    if (!naming) return `named has ${JSON.stringify(part)}. It can have ${NAMED_PARTS.join(", ")}.`;
    const { max, insteadOf = "" } = naming;
    if (parts.includes(insteadOf)) return `a game has ${insteadOf} or ${part}, and not both. Give each one a name.`;
    if (!Array.isArray(names) || names.length === 0 || names.length > max) {
      return `${part} must be a list of 1 to ${max} names.`;
    }
    for (const [index, name] of names.entries()) {
      const problem = names.indexOf(name) < index ? "It is there twice." : nameProblem(name);
      if (problem) return `${JSON.stringify(name)} cannot name one of the ${part}. ${problem}`;
    }
  }
  return undefined;
}
