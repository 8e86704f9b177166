import { createWorld, type Origin } from '../../engine/ecs/world.ts'
import { Random } from '../../engine/random.ts'
import { countCells } from '../../engine/space/grid.ts'
import { Board } from './board.ts'
import { COMPONENTS, type EcosystemWorld, NOBODY, POOLS } from './components.ts'
import type { EcosystemConfig } from './config.ts'
import type { Layout } from './level.ts'
import { enter, living, spawn } from './organisms.ts'
import { quotasOf, sow } from './sowing.ts'
import { EDGE, EMPTY } from './species.ts'
import { traitsOf } from './traits.ts'

/**
 * The pool lists the living, at most one a cell, and this turn's dead. Only an animal's action eats a plant or
 * bears an animal, so at most two die for each animal that began the turn: itself, and its meal or its child.
 */
const ENTITIES_PER_CELL = 3
const MAX_GLIDING_CELLS = 128 * 128

export function size(config: EcosystemConfig, layout: Layout | undefined): { entities: number; cells: number } {
  if (layout) return { entities: layout.cells.length - countCells(layout.cells, EMPTY), cells: layout.cells.length }
  const entities = [...quotasOf(config).values()].reduce((total, quota) => total + quota, 0)
  return { entities, cells: config.width * config.height }
}

export function create(origin: Origin<EcosystemConfig, Layout>): EcosystemWorld {
  const { config } = origin
  const layout = origin.level ?? sow(config, new Random(`sowing/${origin.seed}`))
  const { width, height, cells, immortalTurns } = layout
  const board = new Board(width, height, config.grid)
  const capacity = ENTITIES_PER_CELL * cells.length
  const world: EcosystemWorld = createWorld(
    origin,
    { capacity, components: COMPONENTS, pools: POOLS },
    {
      layers: {},
      values: { lastSerial: 0, immortalTurns, cooldownTurns: 0, turnsSurvived: 0, edited: false },
      unhashed: ['lastSerial', 'edited', 'organism.serial'],
      board,
      traits: traitsOf(config),
      counts: new Int32Array(EDGE),
      human: NOBODY,
      humanStep: 0,
      queue: new Int32Array(cells.length),
      scent: new Uint16Array(board.kinds.length),
      hasScent: false,
      previousCells: cells.length <= MAX_GLIDING_CELLS ? new Int32Array(capacity + 1) : undefined,
    },
  )
  populate(world, layout)
  return world
}

export function reindex(world: EcosystemWorld): void {
  world.traits = traitsOf(world.config)
  world.board.clear()
  world.counts.fill(0)
  world.human = NOBODY
  for (const id of living(world)) enter(world, id)
}

function populate(world: EcosystemWorld, { width, height, cells, elders }: Layout): void {
  const { board, traits } = world
  for (const [index, strength] of elders) {
    const id = spawn(world, cells[index], board.cellAt(index % width, Math.floor(index / width)))
    if (strength !== undefined) world.components.organism.bonus[id] = strength - traits.strength[cells[index]]
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const kind = cells[y * width + x]
      const cell = board.cellAt(x, y)
      if (kind !== EMPTY && board.kinds[cell] === EMPTY) spawn(world, kind, cell)
    }
  }
}
