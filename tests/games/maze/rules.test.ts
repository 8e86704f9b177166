import { describe, expect, test } from 'vitest'
import { sendAll } from '../../support/games.ts'
import { board, forceDrift, ghostsOf, maze } from './support.ts'

const outcomes = (simulation, lines) => lines.map((line) => simulation.send(line))

describe('a turn', () => {
  test('is the player and then the ghosts', () => {
    const simulation = maze(['P....N', 'X.....'])
    forceDrift(simulation.world, -1, 0)
    expect(board(sendAll(simulation, ['right', 'wait']).world)).toEqual(['.P.N..', 'X.....'])
    expect(simulation.observe()).toMatchObject({ tick: 2, stats: { moves: 2 } })
  })

  test('a step blocked by a wall, a clone or the edge takes none', () => {
    const simulation = sendAll(maze(['P#..N', 'P...X']), ['next'])
    const before = simulation.observe()
    expect(outcomes(simulation, ['right', 'down', 'up', 'left'])).toEqual(['none', 'none', 'none', 'none'])
    expect(simulation.observe()).toEqual(before)
  })

  test('reaching an exit wins before the ghosts move', () => {
    const simulation = maze(['PX.N'])
    forceDrift(simulation.world, -1, 0)
    simulation.send('right')
    expect(simulation.observe()).toMatchObject({ status: 'won', text: '.P.N\nYou escaped in 1 move.' })
  })

  test('the player and a ghost cannot swap cells', () => {
    for (const mode of ['turns', 'realtime']) {
      const simulation = maze(['PN.X'], { mode })
      forceDrift(simulation.world, -1, 0)
      sendAll(simulation, ['right', 'tick'])
      expect([simulation.world.status, ...board(simulation.world)]).toEqual(['lost', '.N.X'])
    }
  })

  test('a ghost that drifts onto the active clone ends the game, and only undo changes it', () => {
    const simulation = maze(['P.N.X'])
    forceDrift(simulation.world, -1, 0)
    simulation.send('right')
    expect(simulation.world.status).toBe('lost')
    expect(outcomes(simulation, ['left', 'wait', 'tick', 'undo'])).toEqual(['none', 'none', 'none', 'free'])
    expect(simulation.observe()).toEqual(maze(['P.N.X']).observe())
  })

  test('an endless game counts every touch, and can still be won', () => {
    const simulation = maze(['P.NX'], { endless: true })
    forceDrift(simulation.world, -1, 0)
    sendAll(simulation, ['right', 'left', 'right', 'right', 'right'])
    expect(simulation.observe()).toMatchObject({ status: 'won', stats: { catches: 2 } })
  })
})

describe('clones', () => {
  const rows = ['P.P.P', 'X...N']

  test('a lone one is active at once', () => expect(maze(['P.X']).send('right')).toBe('turn'))

  test.each(['turns', 'realtime'])('in %s mode, nothing moves until one is chosen', (mode) => {
    const simulation = maze(rows, { mode })
    const before = simulation.observe()
    expect(before.text).toContain('Choose a clone')
    expect(new Set(outcomes(simulation, ['down', 'wait', 'tick 5', 'select 1 0']))).toEqual(new Set(['none']))
    expect(simulation.observe()).toEqual(before)
  })

  test('the opening choice takes no turn, and later ones do', () => {
    const simulation = maze(rows)
    forceDrift(simulation.world, -1, 0)
    expect(simulation.send('select 2 0')).toBe('free')
    expect(board(simulation.world)).toEqual(['p.P.p', 'X...N'])
    expect(simulation.send('select 0 0')).toBe('turn')
    expect(board(simulation.world)).toEqual(['P.p.p', 'X..N.'])
    expect(simulation.observe()).toMatchObject({ tick: 1, stats: { moves: 1 } })
  })

  test('next cycles in reading order', () => {
    const simulation = maze(['P.P', 'P.X'])
    const boards = [1, 2, 3, 4].map(() => board(sendAll(simulation, ['next']).world).join('/'))
    expect(boards).toEqual(['P.p/p.X', 'p.P/p.X', 'p.p/P.X', 'P.p/p.X'])
  })

  test('choosing anything but a passive clone is ignored', () => {
    const lines = ['select 0 0', 'select 1 0', 'select 4 1', 'select -1 0', 'select 99 99']
    expect(new Set(outcomes(sendAll(maze(rows), ['next']), lines))).toEqual(new Set(['none']))
    expect(maze(['P.X']).send('next')).toBe('none')
  })

  test('a switch shields the clone left behind, and exposes the new one', () => {
    for (const [first, status] of [
      ['select 0 0', 'playing'],
      ['select 3 0', 'lost'],
    ]) {
      const simulation = maze(['PN.PX'])
      forceDrift(simulation.world, -1, 0)
      expect(sendAll(simulation, [first, 'next']).world.status).toBe(status)
    }
  })
})

describe('real time', () => {
  const realTime = (rows) => maze(rows, { mode: 'realtime' })

  test('runs at three ticks a second, where turns wait', () => {
    expect([realTime(['P.X']).pace, maze(['P.X']).pace]).toEqual([3, undefined])
  })

  test('only the clock moves the ghosts', () => {
    const simulation = realTime(['P.....N', 'X......'])
    forceDrift(simulation.world, -1, 0)
    expect(board(sendAll(simulation, ['right', 'wait', 'wait']).world)[0]).toBe('.P....N')
    expect(board(sendAll(simulation, ['tick 2']).world)[0]).toBe('.P..N..')
  })

  test('the player takes at most two steps between ticks, and cannot save them up', () => {
    const simulation = sendAll(realTime(['P.....X']), ['tick 5'])
    expect(outcomes(simulation, ['up', 'right', 'right', 'right'])).toEqual(['none', 'free', 'free', 'none'])
    expect(simulation.observe().text).toContain('until the next "tick"')
    expect(outcomes(simulation, ['tick', 'right'])).toEqual(['turn', 'free'])
  })

  test('a switch counts as a step, and the opening choice does not', () => {
    expect(outcomes(realTime(['P.P.X']), ['next', 'next', 'right', 'right'])).toEqual(['free', 'free', 'free', 'none'])
  })

  test('a step wins at once', () => expect(sendAll(realTime(['PX']), ['right']).world.status).toBe('won'))
})

describe('headless', () => {
  test('reports stats and entities', () => {
    const { stats, entities } = sendAll(maze(['P#N', 'P.X#']), ['select 0 1']).observe({ entities: true })
    expect(stats).toEqual({ width: 4, height: 2, walls: 2, ghosts: 1, moves: 0, catches: 0 })
    expect(entities).toEqual([
      { kind: 'player', x: 0, y: 0, active: false },
      { kind: 'player', x: 0, y: 1, active: true },
      { kind: 'ghost', x: 2, y: 0 },
      { kind: 'exit', x: 2, y: 1 },
    ])
  })

  test('commands ignore case and spacing, and a bad one is explained', () => {
    const simulation = maze(['P.P.X'])
    expect(outcomes(simulation, ['  SELECT  2   0 ', 'Right'])).toEqual(['free', 'turn'])
    expect(() => simulation.send('rihgt')).toThrow('Did you mean "right"?')
    expect(() => simulation.send('select 1')).toThrow('Write it as: select X Y.')
  })

  test('extra ghosts start on floor, clear of the clones', () => {
    const { world } = maze(['P....#.X...P'], { extraGhosts: 200 })
    expect(ghostsOf(world)).toHaveLength(200)
    expect(board(world)).toEqual(['p..NN#NXN..p'])
  })

  test('a map with no room for them says so', () => {
    expect(() => maze(['P.X'], { extraGhosts: 1 })).toThrow('test.txt: There is no room for extraGhosts')
  })
})
