import { cellOf } from '../../../src/games/monster-maze/board.ts'
import { FACINGS } from '../../../src/games/monster-maze/components.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { forget, remember } from '../../../src/games/monster-maze/systems/remember.ts'
import { idsOf, startOn } from '../../support/games.ts'

const ARROWS = '^>v<'

/**
 * A game with everyone where the picture has them: an arrow is the player, G a ghost, H the hunter, and Z or a digit
 * a zombie (digits give their order). A system can be called on it at once.
 */
export function arrange(rows: string[], config = {}, seed = 1) {
  const marks = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })))
  const find = (pattern) => marks.filter(({ symbol }) => pattern.test(symbol))
  const placed = {
    facing: find(/[\^>v<]/),
    ghost: find(/G/),
    hunter: find(/H/),
    zombie: find(/[Z\d]/).sort((a, b) => a.symbol.localeCompare(b.symbol)),
  }
  const counts = { ghosts: placed.ghost.length, zombies: placed.zombie.length, hunter: placed.hunter.length > 0 }
  const simulation = startOn(
    game,
    rows.map((row) => row.replace(/[^#X]/g, '.')),
    { seed, config: { radiusToExit: 0, monsterClearance: 0, ghostSpeed: 1, zombieSpeed: 1, ...counts, ...config } },
  )
  const { world } = simulation
  for (const [component, places] of Object.entries(placed)) {
    for (const [index, id] of idsOf(world, component).entries()) {
      world.components.position.x[id] = places[index].x
      world.components.position.y[id] = places[index].y
    }
  }
  world.components.facing.direction[idsOf(world, 'facing')[0]] = ARROWS.indexOf(placed.facing[0].symbol)
  for (const id of idsOf(world, 'hunter')) world.components.hunter.goal[id] = cellOf(world, id)
  game.reindex(world)
  forget(world)
  remember(world)
  Object.assign(world, { reply: '', events: [] })
  simulation.resume(simulation.checkpoint())
  return simulation
}

/** The whole maze, as `arrange` reads it. */
export function picture({ world }) {
  const cells = Array.from(world.layers.terrain, (terrain: number) => '.#X'[terrain])
  for (const { kind, x, y, facing } of game.entities(world)) {
    const symbol = { player: ARROWS[FACINGS.indexOf(facing)], ghost: 'G', zombie: 'Z', hunter: 'H' }[kind]
    if (symbol) cells[y * world.width + x] = symbol
  }
  return cells.join('').match(new RegExp(`.{${world.width}}`, 'g'))
}

export const all = ({ world }, kind) => game.entities(world).filter((entity) => entity.kind === kind)
export const monsters = (simulation) => [...all(simulation, 'ghost'), ...all(simulation, 'zombie')]
export const stats = ({ world }) => game.stats(world)
export const eventTypes = ({ world }) => world.events.map((event) => event.type)
export const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
export const key = ({ x, y }) => `${x},${y}`
export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1)
