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

/** Closes the gap that the item leaves. */
export function removeItem<Item>(inventory: Item[], item: Item): void {
  const position = findItem(inventory, item)
  if (position !== -1) inventory.splice(position, 1)
}

export function listInventory(names: readonly string[]): string {
  return `You have: ${names.map((name) => `${name} `).join('')}`
}
