/** The item's position in the order taken, or -1. */
export function findItem<Item>(inventory: readonly Item[], item: Item): number {
  return inventory.indexOf(item)
}

/** Appends the item if there is room, and says whether there was. */
export function addItem<Item>(inventory: Item[], item: Item, maxItems: number): boolean {
  if (inventory.length >= maxItems) return false
  inventory.push(item)
  return true
}

/** Closes the gaps that they leave, in one pass. */
export function removeItems<Item>(inventory: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0
  for (const item of inventory) if (!isGone(item)) inventory[kept++] = item
  inventory.length = kept
}

export function listInventory(names: readonly string[]): string {
  return `You have: ${names.map((name) => `${name} `).join('')}`
}
