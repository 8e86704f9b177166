import { hasComponent } from 'bitecs'
import {
  type EntityReport,
  grid,
  type Legend,
  pluralize,
  query,
  type Stats,
  writeGridLevel,
} from 'myriad-arcade/engine'
import { EXIT, WALL } from './board.ts'
import { activeClone, cellOf, clonesOf, ghostsOf, walkersOf } from './cast.ts'
import { EMBLEMS } from './colours.ts'
import { DIRECTIONS, isOutOfSteps, selectLine } from './commands.ts'
import type { MazeWorld } from './components.ts'
import { LEGEND, SYMBOL } from './level.ts'
import { LEFT, RIGHT } from './steps.ts'

const LARGEST_DRAWN_SIDE = 200
const MOST_WALKERS_DESCRIBED = 8
/** Added to a symbol, it gives the small letter that stands for a passive clone or an open door. */
const SMALL = LEGEND.entries.length
const TERMINAL_LEGEND: Legend = {
  ...LEGEND,
  entries: [...LEGEND.entries, ...LEGEND.entries.map((entry) => ({ ...entry, symbol: entry.symbol.toLowerCase() }))],
}

export function stats(world: MazeWorld): Stats {
  const { width, height, walls, values, par } = world
  const all = { width, height, walls, ghosts: ghostsOf(world).length, moves: movesOf(world), catches: values.catches }
  // A flame that cannot be put out has shorter ways.
  return par === undefined || world.config.endless ? all : { ...all, par }
}

/** Against a par every turn counts, or `tick` would be a way to wait for nothing. */
function movesOf({ par, tick, values }: MazeWorld): number {
  return par === undefined ? values.moves : tick
}

export function text(world: MazeWorld): string {
  const { width, height } = world
  const board =
    Math.max(width, height) > LARGEST_DRAWN_SIDE
      ? `A ${width}×${height} maze with ${pluralize(ghostsOf(world).length, 'ghost')}.\n`
      : drawBoard(world)
  return board + describeState(world)
}

function drawBoard(world: MazeWorld): string {
  const { position, plate, door, open, patrol, chaser, active } = world.components
  const cells = world.layers.terrain.map((cell) =>
    cell === WALL ? SYMBOL.wall : cell === EXIT ? SYMBOL.exit : SYMBOL.floor,
  )
  const draw = (ids: Iterable<number>, symbolOf: (id: number) => number): void => {
    for (const id of ids) cells[cellOf(world, id)] = symbolOf(id)
  }
  const has = (id: number, component: object): boolean => hasComponent(world, id, component)
  draw(query(world, [position, plate]), (id) => SYMBOL.plates[plate.emblem[id]])
  draw(query(world, [position, door]), (id) => SYMBOL.doors[door.emblem[id]] + (has(id, open) ? SMALL : 0))
  draw(clonesOf(world), (id) => SYMBOL.player + (has(id, active) ? 0 : SMALL))
  draw(ghostsOf(world), (id) => {
    if (!has(id, patrol)) return has(id, chaser) ? SYMBOL.chaser : SYMBOL.ghost
    return [LEFT, RIGHT].includes(patrol.heading[id]) ? SYMBOL.patrolAcross : SYMBOL.patrolDown
  })
  return writeGridLevel({ width: world.width, height: world.height, cells }, TERMINAL_LEGEND)
}

function describeState(world: MazeWorld): string {
  const { par } = stats(world)
  const moves = pluralize(movesOf(world), 'move') + (par === undefined ? '' : ` (par ${par})`)
  if (world.status === 'won') return `You escaped in ${moves}.`
  if (world.status === 'lost') return `A ghost caught you after ${moves}.`
  const { x, y } = world.components.position
  const active = activeClone(world)
  if (active === undefined) {
    const example = selectLine(world, cellOf(world, clonesOf(world)[0] ?? 0))
    return `Choose a clone (p): "next", or "select X Y", such as "${example}".`
  }
  const hint = isOutOfSteps(world) ? 'No steps are left until the next "tick".' : ''
  const walkers = describeWalkers(world, (column, row) => `${column} ${row}`)
  return [`You are at ${x[active]} ${y[active]}, after ${moves}.`, hint, walkers].filter(Boolean).join(' ')
}

/** What the arrows show, for those who cannot see them: the nearest few patrols and chasers. */
export function describeWalkers(world: MazeWorld, place: (x: number, y: number) => string): string {
  const { x, y } = world.components.position
  const from = activeClone(world) ?? 0
  const distance = (id: number): number => Math.abs(x[id] - x[from]) + Math.abs(y[id] - y[from])
  return walkersOf(world)
    .toSorted((one, other) => distance(one) - distance(other))
    .slice(0, MOST_WALKERS_DESCRIBED)
    .map((id) => {
      const { walks, next } = walkOf(world, id)
      return `The ${walks} at ${place(x[id], y[id])} will ${next === 'stay' ? next : `go ${next}`}.`
    })
    .join(' ')
}

function walkOf(world: MazeWorld, id: number): { walks: string; next: string } {
  const { patrol, nextStep } = world.components
  return {
    walks: hasComponent(world, id, patrol) ? 'patrol' : 'chaser',
    next: hasComponent(world, id, nextStep) ? DIRECTIONS[nextStep.direction[id]] : 'stay',
  }
}

export function entities(world: MazeWorld): EntityReport[] {
  const { position, active, plate, pressed, door, open } = world.components
  const walkers = new Set(walkersOf(world))
  const report = (kind: string, id: number): EntityReport => ({ kind, x: position.x[id], y: position.y[id] })
  const has = (id: number, component: object): boolean => hasComponent(world, id, component)
  return [
    ...clonesOf(world).map((id) => ({ ...report('player', id), active: has(id, active) })),
    ...Array.from(ghostsOf(world), (id) =>
      walkers.has(id) ? { ...report('ghost', id), ...walkOf(world, id) } : report('ghost', id),
    ),
    ...world.exits.map((cell) => ({ kind: 'exit', x: grid.xOf(world, cell), y: grid.yOf(world, cell) })),
    ...query(world, [position, plate]).map((id) => ({
      ...report('plate', id),
      emblem: EMBLEMS[plate.emblem[id]],
      pressed: has(id, pressed),
    })),
    ...query(world, [position, door]).map((id) => ({
      ...report('door', id),
      emblem: EMBLEMS[door.emblem[id]],
      open: has(id, open),
    })),
  ]
}
