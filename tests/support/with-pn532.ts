// Import this before all else, and the file's rigs and tables have a PN532 for their reader.
import { UNDER_TEST } from "./chips.js";

UNDER_TEST.chip = "pn532";
