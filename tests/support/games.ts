import type { Game } from '../../src/engine/game.ts'
import { loadSimulation, saveSimulation } from '../../src/engine/save.ts'
import { readSaveFile } from '../../src/engine/save-file.ts'
import { type GameOptions, planGame } from '../../src/engine/setup.ts'
import { Simulation } from '../../src/engine/simulation.ts'
import type { World } from '../../src/engine/world.ts'

export function start<W extends World>(game: Game<W>, options: GameOptions = {}) {
  return new Simulation(game, planGame(game, options))
}

/** A game on a level drawn in the test, one string to a row. */
export function startOn<W extends World>(game: Game<W>, rows: string[], options: GameOptions = {}) {
  return start(game, { ...options, level: { name: 'test.txt', text: rows.join('\n') } })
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
