import { CommandError, wholeNumber, type Commands } from "../../modules/console/commands.js";
import { PLACES, type Place, type Shelf } from "./shelf.js";

interface DeckKeeper {
  currentDeckId(): number | undefined;
  onForgotten(id: number): void;
}

export function addDeckCommands(commands: Commands, shelf: Shelf, keeper: DeckKeeper): void {
  const describe = ({ deck, record }: Place): string | undefined => {
    if (record.state === "newer") return "stored by newer firmware";
    if (record.state === "damaged") return "damaged";
    const inUse = deck?.id === keeper.currentDeckId();
    if (!deck || !(deck.hasPair || inUse)) return undefined;
    return `${deck.size} ${deck.hasPair ? "cards" : "card"}, ID ${deck.id}${inUse ? ", in use" : ""}`;
  };

  commands.add({
    name: "decks",
    summary: "List the stored decks",
    run: (): string[] => {
      const lines = shelf.places.flatMap((place, index) => {
        const description = describe(place);
        return description ? [`deck ${index + 1}: ${description}`] : [];
      });
      return lines.length ? lines : ["no decks"];
    },
  });

  commands.add({
    name: "forget",
    usage: "DECK",
    summary: "Forget a deck, by its number in the list; its cards can be enrolled again",
    run: ([word]): string[] => {
      const number = wholeNumber("DECK", word, 1, PLACES);
      const place = shelf.places[number - 1];
      if (!place || !describe(place)) throw new CommandError(`there is no deck ${number}; type decks for the list`);
      const id = place.deck?.id;
      shelf.clear(place);
      if (id !== undefined) keeper.onForgotten(id);
      return [`forgot deck ${number}`];
    },
  });
}
