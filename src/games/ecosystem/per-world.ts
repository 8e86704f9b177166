import type { EcosystemWorld } from './components.ts'

/**
 * Makes a set of rules once for each world, as functions that close over its arrays. V8 can then compile those arrays
 * in as constants, where a function that is handed the world must find and check each one at every call.
 *
 * The rules keep no state, and may hold only what a world never replaces: not its `config` or `turnOrder`.
 */
export function perWorld<Rules>(make: (world: EcosystemWorld) => Rules): (world: EcosystemWorld) => Rules {
  const made = new WeakMap<EcosystemWorld, Rules>()
  return (world) => {
    if (!made.has(world)) made.set(world, make(world))
    return made.get(world) as Rules
  }
}
