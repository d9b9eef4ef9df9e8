import { BOARD_FAULTS } from "./board.js";
import type { Faults } from "./fault.js";
import { HUB_FAULTS } from "./hub.js";
import { MATRIX_FAULTS } from "./matrix.js";
import { READER_FAULTS } from "./reader.js";
import { SLOT_FAULTS } from "./slot.js";

/** Everything that `fault NAME` can inject. None of them takes any time. */
export const FAULTS: Faults = { ...BOARD_FAULTS, ...READER_FAULTS, ...MATRIX_FAULTS, ...SLOT_FAULTS, ...HUB_FAULTS };
