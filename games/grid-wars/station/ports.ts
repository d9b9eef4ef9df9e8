/** What the station needs from its host and from the hub. */

import type { Slot } from "../rules/board.js";

/** Named texts that outlast a power cut. Each call returns only once its change is durable, and throws if it fails. */
export interface StationStore {
  read(name: string): string | undefined;
  /** A power cut leaves either the old text or the new. */
  write(name: string, text: string): void;
  /** A power cut may leave only the start of `text`. */
  append(name: string, text: string): void;
  /** Throws if a write would fail now. It changes no text. */
  probe?(): void;
}

export interface HubState {
  readonly connected: boolean;
  readonly readerWorks: boolean;
  readonly calibrated: boolean;
  /** By sensor number, debounced. While the hub is not connected, these are the last that were known. */
  readonly covered: readonly boolean[];
  readonly failed: readonly boolean[];
  /** Each sensor's reflection above that of the empty board, from 0 to 100, while they are being watched. */
  readonly levels?: readonly number[];
  /** The room's light, likewise. */
  readonly light?: Light;
  /** What has become of the last calibration that the station asked for. */
  readonly calibration?: CalibrationState;
}

export const LIGHTS = Object.freeze(["steady", "flickering", "blinding"] as const);
export type Light = (typeof LIGHTS)[number];

/** What a hub can say went wrong. After any but `unstored`, its old calibration is still in use. */
export const CALIBRATION_PROBLEMS = Object.freeze(["blinded", "unread", "unstored"] as const);
export type CalibrationState = "running" | "done" | "unanswered" | (typeof CALIBRATION_PROBLEMS)[number];

/**
 * `id` is unique to the event, and `atMs` is when it happened, however late it arrives. `hold` is the button held for
 * 3 s, and no `press` comes with it.
 */
export type HubEvent = { readonly id: string; readonly atMs?: number } & (
  { readonly type: "scan"; readonly uid: string } | { readonly type: "several" | "press" | "hold" }
);

export interface HubControl {
  /** The board must be empty. */
  calibrate(): void;
  watchLevels(watching: boolean): void;
}

/** Which sensor a card in each slot covers, and which it covers too when it is turned. */
export type SlotMap = Readonly<Record<Slot, { readonly presence: number; readonly turn: number }>>;
