import type { Outcome } from 'myriad-arcade/engine'
import type { AdventureWorld } from '../components.ts'
import { say } from '../describe.ts'
import { listInventory } from '../inventory.ts'
import { inScope } from '../items.ts'
import { here, isVisited, tell } from '../state.ts'
import type { Room } from '../story/story.ts'
import { isReady } from './actions.ts'

export const HELP = `Type what you want to do. For example:
  move north (or n, s, e, w, u, d), enter THING, go to ROOM, back
  look (l), look THING (x), search THING, read THING
  take THING (or get), take all, drop THING, put ITEM in THING
  open THING, press THING, pull THING, talk to SOMEONE
  use ITEM on THING, or say how: unlock THING with ITEM
  inventory (i), score, map, exits, hint, help
  again (g), undo, redo, save, restore, restart, quit (q)
"It" means the last thing named, "then" joins commands, and "oops WORD" mends a typo.`

export function inventory(world: AdventureWorld): Outcome {
  return say(world, listInventory(world.values.inventory.map((item) => world.story.things[item].name)))
}

export function map(world: AdventureWorld): Outcome {
  const { width, height, rooms } = world.story
  const explored = rooms.filter((_, room) => isVisited(world, room))
  return say(world, `${drawMap(width, height, explored)}\n${drawLegend(explored, rooms[here(world)])}`)
}

export function quit(world: AdventureWorld): Outcome {
  world.status = 'lost'
  // As a turn, so that one undo takes back this and no more.
  return say(world, 'Game over', 'turn')
}

/** The next step for something that can be done right here, or else for the first action or puzzle left. */
export function hint(world: AdventureWorld): Outcome {
  const { actions } = world.story
  const { done, hintsGiven } = world.layers
  const scope = inScope(world)
  const open = [...actions.keys()]
    .filter((index) => !done[index] && tell(world, actions[index].hints[0]))
    .sort((a, b) => Number(actions[a].isPuzzle) - Number(actions[b].isPuzzle))
  const chosen = open.find((index) => scope.includes(actions[index].on) && isReady(world, actions[index])) ?? open[0]
  if (chosen === undefined) return say(world, 'There are no hints to give. Look at everything.', 'none')
  const { hints } = actions[chosen]
  const step = Math.min(hintsGiven[chosen] + 1, hints.length)
  hintsGiven[chosen] = step
  return say(world, `Hint ${step} of ${hints.length}: ${tell(world, hints[step - 1])}`)
}

type MappedRoom = Pick<Room, 'x' | 'y' | 'symbol' | 'name'>

const UNEXPLORED = '.'

/** One character to a position, and a newline after every row. */
export function drawMap(width: number, height: number, explored: readonly MappedRoom[]): string {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(UNEXPLORED))
  for (const { x, y, symbol } of explored) rows[y][x] = symbol
  return rows.map((row) => `${row.join('')}\n`).join('')
}

/** What each symbol stands for, and where the player is. */
export function drawLegend(explored: readonly MappedRoom[], here: MappedRoom): string {
  const entries = new Set(explored.map(({ symbol, name }) => `${symbol}  ${name}`))
  return `${[...entries].join('\n')}\nYou are at ${here.symbol} (${here.x}, ${here.y}): ${here.name}.`
}
