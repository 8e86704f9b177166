// The engine is tested through the maze, which is its smallest game.
import type { SetupOptions } from '../../src/engine/simulation/setup.ts'
import { game } from '../../src/games/maze/game.ts'
import { start } from '../support/games.ts'

export { game }

export const haunted = (config: SetupOptions['config'] = {}) =>
  start(game, { level: 'generated', config: { width: 9, height: 9, extraGhosts: 5, endless: true, ...config } })

export const hash = (simulation: { observe(): { hash: string } }) => simulation.observe().hash
