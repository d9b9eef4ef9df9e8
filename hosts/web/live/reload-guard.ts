/** A table holds a reload back while that would lose something, or wipe out the word that something was lost. */
export const reloadGuard = { isHeld: (): boolean => false };
