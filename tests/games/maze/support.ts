import { Random } from '../../../src/engine/random.ts'
import type { SetupOptions } from '../../../src/engine/simulation/setup.ts'
import type { MazeWorld } from '../../../src/games/maze/components.ts'
import { game } from '../../../src/games/maze/game.ts'
import { startOn } from '../../support/games.ts'

export const maze = (rows: string[], config: SetupOptions['config'] = {}, seed = 1) =>
  startOn(game, rows, { config, seed })

/** The board as a terminal draws it: `P` is the active clone and `p` a passive one. */
export const board = (world: MazeWorld) => game.text(world).split('\n').slice(0, -1)

export const ghostsOf = (world: MazeWorld) =>
  game.entities(world).flatMap(({ kind, x, y }) => (kind === 'ghost' ? [{ x: Number(x), y: Number(y) }] : []))

/** Loads the dice, so that every ghost draws this drift from now on. */
export function forceDrift(world: MazeWorld, dx: number, dy: number) {
  world.random.fillBelow = (dice) => void dice.fill((dy + 1) * 3 + dx + 1)
}

/** A 5×3 map with these pieces in random places. */
export const scatter = (seed, pieces) => {
  const cells = [...pieces.padEnd(15, '.')]
  new Random(String(seed)).shuffle(cells)
  return cells.join('').match(/.{5}/g)
}

const names = game.levels.map((level) => level.name)
export const FIRST_HOUSE = names.slice(0, 10)
export const SECOND_HOUSE = names.slice(10)
