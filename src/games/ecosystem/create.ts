import { grid, type Origin, Random } from 'myriad-arcade/engine'
import { Board } from './board.ts'
import { type EcosystemResources, type EcosystemWorld, NOBODY } from './components.ts'
import type { EcosystemConfig } from './config.ts'
import { Journal } from './journal.ts'
import type { Layout } from './level.ts'
import { newTurnOrder } from './line-up.ts'
import { ORGANISMS_PER_CELL, organismsIn } from './organisms.ts'
import { Scent } from './scent.ts'
import { sow, sownCount } from './sowing.ts'
import { EMPTY, KINDS } from './species.ts'
import { NOT_MOVED } from './systems/spreading.ts'
import { Traits } from './traits.ts'
import { TurnOrder } from './turn-order.ts'

const MAX_GLIDING_CELLS = 128 * 128

type EcosystemOrigin = Origin<EcosystemConfig, Layout>

export function size(
  config: EcosystemConfig,
  layout: Layout | undefined,
): { entities: number; cells: number; capacity: number } {
  const cells = layout ? layout.cells.length : config.width * config.height
  const entities = layout ? cells - grid.countCells(layout.cells, EMPTY) : sownCount(config)
  return { entities, cells, capacity: ORGANISMS_PER_CELL * cells }
}

export function resources({ config, level }: EcosystemOrigin): EcosystemResources {
  const { width, height } = level ?? config
  const { immortalTurns = 0, scenario } = level ?? {}
  const board = new Board(width, height, config.grid)
  board.wraps = config.wrap
  const traits = new Traits(config)
  const counts = new Int32Array(KINDS)
  return {
    values: {
      ...{ lastSerial: 0, immortalTurns, cooldownTurns: 0, turnsSurvived: 0, edited: false },
      ...{ winters: 0, year: 1, turnOfYear: 0 },
      ...{ movedAt: NOT_MOVED, eatenTries: [] },
      ...(scenario && { placements: 0 }),
    },
    board,
    traits,
    turnOrder: new TurnOrder(traits, counts),
    scent: new Scent(board),
    journal: new Journal(),
    scenario,
    counts,
    human: NOBODY,
    previousCells: undefined,
  }
}

export function setup(world: EcosystemWorld, { config, level, seed }: EcosystemOrigin): void {
  const layout = level ?? sow(config, new Random(`sowing/${seed}`))
  const { cells, scenario } = layout
  const expected = new Int32Array(KINDS)
  for (let index = 0; index < cells.length; index++) expected[cells[index]]++
  world.turnOrder = newTurnOrder(world, expected)
  if (cells.length <= MAX_GLIDING_CELLS) world.previousCells = new Int32Array(world.alive.length)
  if (scenario?.dice !== undefined) world.random.state.set(new Random(`dice/${scenario.dice}`).state)
  populate(world, layout)
}

function populate(world: EcosystemWorld, layout: Layout): void {
  const { width, height, cells, elders } = layout
  const { board, traits } = world
  const { spawn } = organismsIn(world)
  for (const [index, strength] of elders) {
    const id = spawn(cells[index], board.cellAt(grid.xOf(layout, index), grid.yOf(layout, index)))
    if (strength !== undefined) world.components.organism.bonus[id] = strength - traits.strength[cells[index]]
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const kind = cells[grid.cellAt(layout, x, y)]
      const cell = board.cellAt(x, y)
      if (kind !== EMPTY && board.kinds[cell] === EMPTY) spawn(kind, cell)
    }
  }
}
