import type { ShippedPart } from "../index.js";
import type { ByName, DriversOf } from "./part-definition.js";

type Drivers = DriversOf<ShippedPart>;

/** The shipped parts that a machine can have several of: `readers`, `buttons` and `outputs`. */
export type NamedPartName = {
  [Part in keyof Drivers]: string extends keyof Drivers[Part] ? Part : never;
}[keyof Drivers];

/** The driver of each shipped part, by the name that a game lists it under. */
export type Parts = Omit<Drivers, NamedPartName>;

/** The name of a shipped part. */
export type PartName = keyof Parts;

/** What a game calls each of its readers, buttons and outputs: `{ readers: ["left", "right"] }`. */
export type PartNames = { readonly [Part in NamedPartName]?: readonly string[] };

/** The drivers that a game with these names gets, such as `readers.left`. */
export type NamedParts<Names extends PartNames> = {
  readonly [Part in keyof Names & NamedPartName]: ByName<Drivers[Part][string], NonNullable<Names[Part]>[number]>;
};
