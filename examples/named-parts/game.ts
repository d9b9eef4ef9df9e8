import { defineGame } from "modules/machine/definition.js";
import { createMachine } from "./machine.js";

export default defineGame({
  name: "my-game",
  title: "My Game",
  howToPlay: ["Work every reader and button once, and the outputs go on."],
  parts: ["buzzer"],
  // Each name has an entry in pins.json, and a driver such as `readers.left`.
  named: { readers: ["left", "right"], buttons: ["go"], outputs: ["lock"] },
  create: createMachine,
});
