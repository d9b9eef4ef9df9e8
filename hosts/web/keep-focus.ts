/** Keeps the keyboard's place on a page whose buttons come and go. */

const TAB_STOPS = ":is(button, a[href], input, select, textarea, [tabindex]):not(:disabled, [tabindex='-1'])";

/** A CSS selector, or a function for an element that is in a shadow root. */
type Target = string | (() => Element | null | undefined);

let requested: Target | undefined;

/** Moves the focus once the page has next been drawn: to this element, or to the first stop for Tab within it. */
export function focusNext(target: Target): void {
  requested = target;
}

function canFocus(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && element.checkVisibility() && element.closest("[inert], :disabled") === null;
}

function tabStopIn(element: Element): HTMLElement | undefined {
  const stops = [element, ...(element.shadowRoot ?? element).querySelectorAll(TAB_STOPS)];
  return stops.filter((stop) => stop.matches(TAB_STOPS)).find(canFocus);
}

/** What should take over from a focused element that may have gone. `path` is that element, and then its ancestors. */
function heirOf([element, ...ancestors]: readonly Element[]): HTMLElement | undefined {
  if (element && canFocus(element)) return element;
  for (const ancestor of ancestors.filter(canFocus)) {
    const stop = tabStopIn(ancestor);
    if (stop) return stop;
    // An empty group holds the focus until it has a button again.
    if (ancestor.matches("[data-arrow-group]")) {
      ancestor.tabIndex = -1;
      return ancestor;
    }
  }
  return undefined;
}

function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

function ancestry(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return parent ? [element, ...ancestry(parent)] : [element];
}

/** Starts to follow the focus. Returns the function to call after each drawing, which puts it back if it was lost. */
export function keepFocus(): () => void {
  let path: Element[] = [];
  let usesKeyboard = false;
  const remember = (): void => {
    const focused = focusedElement();
    if (focused && focused !== document.body && focused !== path[0]) path = ancestry(focused);
  };
  const onKey = (event: KeyboardEvent): void => {
    usesKeyboard = true;
    remember();
    // Whoever tabs out of the page means to leave it.
    if (event.key === "Tab") path = [];
    // A key that is held down must not go on to press whichever button takes over.
    if (event.key === "Enter" && event.repeat && path[0] instanceof HTMLButtonElement) event.preventDefault();
  };
  const onPointer = (): void => {
    usesKeyboard = false;
    path = [];
  };
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", onPointer, true);
  addEventListener("click", remember, true);

  const nextFocus = (): HTMLElement | undefined => {
    const wanted = typeof requested === "string" ? document.querySelector(requested) : requested?.();
    requested = undefined;
    if (wanted) return wanted instanceof HTMLButtonElement ? wanted : tabStopIn(wanted);
    const focused = focusedElement();
    if (focused?.matches("[data-arrow-group]")) return tabStopIn(focused);
    return focused === document.body ? heirOf(path) : undefined;
  };
  return () => {
    nextFocus()?.focus({ preventScroll: !usesKeyboard });
    remember();
  };
}
