// The tests of presence and card memory, which hold for any chip, again on a PN532.
import "../support/with-pn532.js";
import "../modules/rfid-damage.test.js";
import "../modules/rfid-memory.test.js";
import "../modules/rfid-presence.test.js";
import "../modules/rfid-protection.test.js";
