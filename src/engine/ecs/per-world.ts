/**
 * Makes a set of rules once for each world, as functions that close over its arrays. V8 can then compile those arrays
 * in as constants, where a function that is handed the world must find and check each one at every use.
 * docs/performance.md says how to write such rules.
 *
 * They may keep no state, and hold only what a world never replaces, which its `config` is not.
 */
export function perWorld<W extends object, Rules>(make: (world: W) => Rules): (world: W) => Rules {
  const made = new WeakMap<W, Rules>()
  return (world) => {
    if (!made.has(world)) made.set(world, make(world))
    return made.get(world) as Rules
  }
}
