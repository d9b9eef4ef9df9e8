import { PLAYERS, seatOf } from "../../../../../games/grid-wars/rules/board.js";
import { botsIn, nameOf, personAt } from "../../../../../games/grid-wars/station/seats.js";
import type { Cue, Hit, StationView } from "../../../../../games/grid-wars/station/view.js";
import { describeCause } from "./cues/cause-view.js";

/** What a screen reader is told, each time that it changes: whose move it is, and what to do. */
export function spokenPrompt(view: StationView | undefined): string {
  if (!view) return "Connecting";
  if (view.dialog) return `${view.dialog.title}. ${view.dialog.text ?? ""}`;
  if (view.demonstration) return "Two bots are playing a demonstration.";
  if (view.phase === "idle" || view.phase === "over") return view.sides[0].prompt;

  const bots = botsIn(view);
  const { prompt, mana } = view.sides[seatOf(view.player)];
  const person = personAt(view.player, bots);
  if (person !== view.player) return `${prompt} ${view.sides[seatOf(person)].prompt}`;

  const healths = PLAYERS.map((player) => `${nameOf(player, bots)} has ${view.sides[seatOf(player)].health} health.`);
  const standing = { placement: `${mana} mana left.`, attack: "", defense: healths.join(" ") }[view.phase];
  return `${nameOf(person, bots)}: ${prompt} ${standing}`;
}

/** What a trigger or an ability has just done, such as "Stinkhorn: On death. Dust Devil −2." Otherwise nothing. */
export function spokenCause(cue: Cue | undefined, view: StationView | undefined): string {
  if (cue?.type !== "effect" || !cue.cause || !view || view.demonstration) return "";
  const whom = ({ target, card }: Hit): string =>
    typeof target === "number" ? nameOf(target, botsIn(view)) : (card?.name ?? target);
  return `${describeCause(cue) ?? ""}. ${cue.hits.map((hit) => `${whom(hit)} ${hit.label}`).join(", ")}.`;
}
