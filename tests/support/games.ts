import { query } from '../../src/engine/ecs/query.ts'
import type { World } from '../../src/engine/ecs/world.ts'
import { loadSimulation, saveSimulation } from '../../src/engine/persistence/save.ts'
import { readSaveFile } from '../../src/engine/persistence/save-file.ts'
import type { Game } from '../../src/engine/simulation/game.ts'
import { planGame, type SetupOptions } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'

export function start<W extends World>(game: Game<W>, options: SetupOptions = {}) {
  return new Simulation(game, planGame(game, options))
}

/** A game on a level drawn in the test, one string to a row. */
export function startOn<W extends World>(game: Game<W>, rows: string[], options: SetupOptions = {}) {
  return start(game, { ...options, level: { name: 'test.txt', text: rows.join('\n') } })
}

/** The entities that have the component of this name, oldest first. */
export function idsOf(world: World, component: string) {
  return query(world, [world.components[component]])
}

export function sendAll<W extends World>(simulation: Simulation<W>, lines: readonly string[]) {
  for (const line of lines) simulation.send(line)
  return simulation
}

export function saveAndLoad<W extends World>(simulation: Simulation<W>) {
  return loadSimulation(simulation.game, readSaveFile(saveSimulation(simulation), 'test.myriad'))
}

/** Property tests are seeded, so that a failure repeats. */
export const SEEDED = { seed: 20_261_225, numRuns: 25 }
