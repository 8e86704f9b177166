import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { describe, expect, test } from 'vitest'
import { query } from '../../../src/engine/ecs/query.ts'
import { activate, activeClone, activePlace, clonesOf } from '../../../src/games/maze/cast.ts'
import * as systems from '../../../src/games/maze/index.ts'
import { idsOf } from '../../support/games.ts'
import { board, forceDrift, ghostsOf, maze } from './support.ts'

const { game, collision, ghostThroughWalls, movement } = systems

function worldOf(rows, config = {}) {
  const { world } = maze(rows, config)
  activate(world, clonesOf(world)[0])
  return world
}

function move(world, dx, dy) {
  world.components.intent.dx[activeClone(world)] = dx
  world.components.intent.dy[activeClone(world)] = dy
  movement(world)
  return world
}

describe('movement', () => {
  test.each([
    ['up', 0, -1, ['.P.', '...', '..X']],
    ['down', 0, 1, ['...', '...', '.PX']],
    ['left', -1, 0, ['...', 'P..', '..X']],
    ['right', 1, 0, ['...', '..P', '..X']],
  ])('steps %s', (_, dx, dy, after) => {
    expect(board(move(worldOf(['...', '.P.', '..X']), dx, dy))).toEqual(after)
  })

  test.each([
    ['a wall', 1, 0],
    ['a passive clone', 0, 1],
    ['the left edge', -1, 0],
    ['the top edge', 0, -1],
  ])('is stopped by %s', (_, dx, dy) => {
    expect(board(move(worldOf(['P#', 'PX']), dx, dy))).toEqual(['P#', 'pX'])
  })

  test('does not wrap round the right or bottom edge', () => {
    expect(board(move(worldOf(['XP', '..']), 1, 0))).toEqual(['XP', '..'])
    expect(board(move(worldOf(['X.', 'P.']), 0, 1))).toEqual(['X.', 'P.'])
  })

  test('uses up the intent, and moves no ghost', () => {
    const world = move(worldOf(['P...N.X']), 1, 0)
    movement(world)
    expect(board(world)).toEqual(['.P..N.X'])
  })
})

describe('ghost-through-walls', () => {
  function drift(world, dx, dy) {
    forceDrift(world, dx, dy)
    ghostThroughWalls(world)
    return board(world)
  }

  test('a ghost shows through a wall, and leaves it standing', () => {
    const world = worldOf(['N#..', 'P..X'])
    expect(drift(world, 1, 0)).toEqual(['.N..', 'P..X'])
    expect(drift(world, 1, 0)).toEqual(['.#N.', 'P..X'])
  })

  test('walls stop it when ghostsThroughWalls is off', () => {
    expect(drift(worldOf(['N#.', 'P.X'], { ghostsThroughWalls: false }), 1, 0)).toEqual(['N#.', 'P.X'])
  })

  test('it stays put before an exit, a passive clone and the edge', () => {
    expect(drift(worldOf(['P.NXNP.N']), 1, 0)).toEqual(['P.NXNp.N'])
  })

  test('a blocked diagonal does not slide along the edge', () => {
    expect(drift(worldOf(['.N..', 'P..X']), 1, -1)).toEqual(['.N..', 'P..X'])
  })

  test('ghosts may share a cell', () => {
    const world = worldOf(['P..NNX'])
    drift(world, 1, 0)
    expect(ghostsOf(world)).toEqual([
      { x: 4, y: 0 },
      { x: 4, y: 0 },
    ])
  })

  test('it enters the active clone, and leaves the verdict to collision', () => {
    const world = worldOf(['PN.X'])
    expect(drift(world, -1, 0)).toEqual(['N..X'])
    expect(world.status).toBe('playing')
  })

  /** How often each cell is reached in one move by 18,000 ghosts that all start on the only free floor. */
  function shares(rows) {
    const ghosts = 18_000
    const world = worldOf(rows, { extraGhosts: ghosts, ghostClearance: 0 })
    ghostThroughWalls(world)
    const table = rows.map((row) => Array(row.length).fill(0))
    for (const { x, y } of ghostsOf(world)) table[y][x] += 9 / ghosts
    return table
  }
  // In ninths. The tolerance of 0.1 is over four standard errors for one ninth, and three for four.
  const near = (table) => table.map((row) => row.map((ninths) => expect.closeTo(ninths, 0.7)))

  test('the nine drifts are equally likely', () => {
    const even = [1, 1, 1, 0]
    expect(shares(['###P', '#.##', '###X'])).toEqual(near([even, even, even]))
  })

  test('a blocked drift is a turn spent in place, and is not drawn again', () => {
    expect(shares(['###P', 'X.P#'])).toEqual(
      near([
        [1, 1, 1, 0],
        [0, 6, 0, 0],
      ]),
    )
  })
})

describe('collision', () => {
  const settle = (world) => {
    collision(world)
    return [world.status, world.values.catches]
  }

  test('an exit wins', () => expect(settle(move(worldOf(['PX']), 1, 0))).toEqual(['won', 0]))

  test('a ghost loses', () => expect(settle(move(worldOf(['PNX']), 1, 0))).toEqual(['lost', 1]))

  test('neighbours are harmless', () => expect(settle(worldOf(['NNN', 'NPX', 'NNN']))).toEqual(['playing', 0]))

  test('an endless game counts the touch and goes on', () => {
    expect(settle(move(worldOf(['PNX'], { endless: true }), 1, 0))).toEqual(['playing', 1])
  })
})

describe('alone on a fresh world', () => {
  const holders = (world, name) => query(world, [world.components[name]])
  const place = (world, id, x) => {
    world.components.position.x[id] = x
  }

  test('every listed system is exported', () =>
    expect(Object.fromEntries(Object.entries(systems))).toEqual({ game, ...game.systems }))

  test('act writes an intent, and moves nothing', () => {
    const world = worldOf(['P.PX'])
    expect(['right', 'next'].map((line) => game.act(world, game.parse(world, line)))).toEqual(['turn', 'turn'])
    const [first, second] = idsOf(world, 'intent')
    expect([world.components.intent.dx[first], [...holders(world, 'chosen')]]).toEqual([1, [second]])
    expect(board(world)).toEqual(['P.pX'])
  })

  test('switching takes over the chosen clone', () => {
    const world = worldOf(['P.PX'])
    addComponent(world, idsOf(world, 'intent')[1], world.components.chosen)
    systems.switching(world)
    expect([board(world), activePlace(world), holders(world, 'chosen').length]).toEqual([['p.PX'], 1, 0])
  })

  test('arrival settles a step, and only once', () => {
    const world = move(worldOf(['PNX'], { endless: true }), 1, 0)
    systems.arrival(world)
    systems.arrival(world)
    expect(world.values.catches).toBe(1)
  })

  test('walking takes the steps shown, and only once', () => {
    const world = worldOf(['P..M.H..X'])
    systems.walking(world)
    systems.walking(world)
    expect(board(world)).toEqual(['P.M...H.X'])
  })

  test.each([
    ['patrolling', 'patrol', 'P...H..X', 6, 'left'],
    ['chasing', 'chaser', '..P.M..X', 0, 'right'],
  ])('%s plans a step, and takes none', (system, kind, row, x, next) => {
    const world = worldOf([row])
    place(world, holders(world, kind)[0], x)
    game.systems[system](world)
    expect(game.entities(world)).toContainEqual({ kind: 'ghost', x, y: 0, walks: kind, next })
  })

  test('plates feel a clone', () => {
    const world = worldOf(['P7JX'])
    place(world, activeClone(world), 1)
    systems.plates(world)
    expect(hasComponent(world, holders(world, 'plate')[0], world.components.pressed)).toBe(true)
  })

  test('doors follow their plates', () => {
    const world = worldOf(['P78JKX'])
    const [sun] = holders(world, 'plate')
    addComponent(world, sun, world.components.pressed)
    systems.doors(world)
    expect(board(world)).toEqual(['P78jKX'])
    removeComponent(world, sun, world.components.pressed)
    systems.doors(world)
    expect(board(world)).toEqual(['P78JKX'])
  })

  test('refillSteps gives the steps back', () => {
    const world = worldOf(['PX'], { mode: 'realtime' })
    world.values.stepsSinceTick = 2
    systems.refillSteps(world)
    expect(world.values.stepsSinceTick).toBe(0)
  })
})
