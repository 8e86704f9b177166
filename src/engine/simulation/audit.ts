/** A game's audit, from a table that gives each fault in words and whether the world is free of it. */
export function faultsOf(invariants: Record<string, boolean>): string[] {
  return Object.keys(invariants).filter((fault) => !invariants[fault])
}
