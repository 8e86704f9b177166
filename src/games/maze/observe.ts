import type { EntityReport, Stats } from '../../engine/simulation/game.ts'
import type { Legend } from '../../engine/text/grid-level.ts'
import { countOf } from '../../engine/text/wording.ts'
import { drawGrid } from '../../engine/text/write-grid.ts'
import { activeClone, cellOf } from './clones.ts'
import { isOutOfSteps, selectLine } from './commands.ts'
import { EXIT, type MazeWorld, WALL } from './components.ts'
import { LEGEND, SYMBOL } from './level.ts'

const LARGEST_DRAWN_SIDE = 200
const PASSIVE_SYMBOL = LEGEND.entries.length
const TERMINAL_LEGEND: Legend = {
  ...LEGEND,
  entries: [...LEGEND.entries, { symbol: 'p', name: 'passive', label: 'Passive clone' }],
}

export function stats({ width, height, walls, pools, values }: MazeWorld): Stats {
  return { width, height, walls, ghosts: pools.ghosts.count, moves: values.moves, catches: values.catches }
}

export function text(world: MazeWorld): string {
  const { width, height, pools } = world
  const board =
    Math.max(width, height) > LARGEST_DRAWN_SIDE
      ? `A ${width}×${height} maze with ${countOf(pools.ghosts.count, 'ghost')}.\n`
      : drawBoard(world)
  return board + describeState(world)
}

function drawBoard(world: MazeWorld): string {
  const cells = world.layers.terrain.map((cell) =>
    cell === WALL ? SYMBOL.wall : cell === EXIT ? SYMBOL.exit : SYMBOL.floor,
  )
  const active = activeClone(world)
  for (const clone of world.pools.clones.list())
    cells[cellOf(world, clone)] = clone === active ? SYMBOL.player : PASSIVE_SYMBOL
  for (const ghost of world.pools.ghosts.list()) cells[cellOf(world, ghost)] = SYMBOL.ghost
  return drawGrid({ width: world.width, height: world.height, cells }, TERMINAL_LEGEND)
}

function describeState(world: MazeWorld): string {
  const moves = countOf(world.values.moves, 'move')
  if (world.status === 'won') return `You escaped in ${moves}.`
  if (world.status === 'lost') return `A ghost caught you after ${moves}.`
  const { x, y } = world.components.position
  const active = activeClone(world)
  if (active === undefined) {
    const example = selectLine(world, cellOf(world, world.pools.clones.ids[0]))
    return `Choose a clone (p): "next", or "select X Y", such as "${example}".`
  }
  const hint = isOutOfSteps(world) ? ' No steps are left until the next "tick".' : ''
  return `You are at ${x[active]} ${y[active]}, after ${moves}.${hint}`
}

export function entities(world: MazeWorld): EntityReport[] {
  const { x, y } = world.components.position
  const active = activeClone(world)
  return [
    ...world.pools.clones.list().map((id) => ({ kind: 'player', x: x[id], y: y[id], active: id === active })),
    ...world.pools.ghosts.list().map((id) => ({ kind: 'ghost', x: x[id], y: y[id] })),
    ...world.exits.map((cell) => ({ kind: 'exit', x: cell % world.width, y: Math.floor(cell / world.width) })),
  ]
}
