const DIRECTIONS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest card in the arrow's direction, however the cards have wrapped. */
export function moveFocusWithArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const { target, currentTarget } = event;
  if (!direction || !(target instanceof HTMLElement) || !(currentTarget instanceof HTMLElement)) return;
  const from = target.closest(".place")?.getBoundingClientRect();
  if (!from) return;
  event.preventDefault();

  const [nearest] = [...currentTarget.querySelectorAll(".place")]
    .map((place) => {
      const { x, y } = place.getBoundingClientRect();
      const ahead = (x - from.x) * direction[0] + (y - from.y) * direction[1];
      const aside = Math.abs((x - from.x) * direction[1] + (y - from.y) * direction[0]);
      return { place, ahead, distance: ahead + 3 * aside };
    })
    .filter(({ ahead }) => ahead > from.width / 2)
    .sort((a, b) => a.distance - b.distance);
  nearest?.place.querySelector("button")?.focus();
}
