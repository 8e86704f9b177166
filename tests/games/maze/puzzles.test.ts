import { describe, expect, test } from 'vitest'
import { Random } from '../../../src/engine/random.ts'
import { game } from '../../../src/games/maze/game.ts'
import { saveAndLoad, sendAll } from '../../support/games.ts'
import { board, forceDrift, maze, scatter } from './support.ts'

/** The board after each line, with a slash between its rows. */
const film = (simulation, lines) => lines.map((line) => board(sendAll(simulation, [line]).world).join('/'))

describe('plates and doors', () => {
  test('a door is open while a clone, resting or not, is on a plate with its emblem', () => {
    expect(film(maze(['P7#PJKX']), ['next', 'right', 'next', 'next', 'left'])).toEqual([
      'P7#pJKX',
      '.P#pjKX',
      '.p#PjKX',
      '.P#pjKX',
      'P7#pJKX',
    ])
  })

  test('a shut door refuses a step, which takes no turn', () => expect(maze(['7PJX']).send('right')).toBe('none'))

  test('either of two plates opens every door of their emblem', () => {
    expect(film(maze(['J7P7.JX']), ['left', 'right', 'right'])).toEqual(['jP.7.jX', 'J7P7.JX', 'j7.P.jX'])
  })

  test('a door does not shut on a clone or a walker', () => {
    expect(film(maze(['P7J.X']), ['right', 'right', 'left', 'right', 'right'])).toEqual([
      '.Pj.X',
      '.7P.X',
      '.Pj.X',
      '.7P.X',
      '.7JPX',
    ])
    expect(film(maze(['P7#H.J..X']), ['right', 'left', 'wait'])).toEqual(['.P#.Hj..X', 'P7#..H..X', 'P7#..JH.X'])
  })

  test('a ghost weighs nothing', () => expect(film(maze(['P#H7.JX']), ['wait'])).toEqual(['P#.H.JX']))

  test('a drifter passes a shut door only if it passes walls', () => {
    const drifted = [true, false].map((ghostsThroughWalls) => {
      const simulation = maze(['P7.NJX'], { ghostsThroughWalls })
      forceDrift(simulation.world, 1, 0)
      return film(simulation, ['wait'])[0]
    })
    expect(drifted).toEqual(['P7..NX', 'P7.NJX'])
  })

  test('in real time a door opens with the step, before the tick', () => {
    expect(film(maze(['P7JX'], { mode: 'realtime' }), ['right'])).toEqual(['.PjX'])
  })
})

describe('a patrol', () => {
  test('walks its line, and turns about at a wall or an exit', () => {
    expect(film(maze(['P#.H.X']), Array(4).fill('wait'))).toEqual(['P#..HX', 'P#.H.X', 'P#H..X', 'P#.H.X'])
    expect(film(maze(['P#V', 'X#.']), ['wait', 'wait'])).toEqual(['P#./X#V', 'P#V/X#.'])
  })

  test('catches a clone in its way, and cannot be passed head on', () => {
    expect(sendAll(maze(['PH#X']), ['wait']).world.status).toBe('lost')
    expect(sendAll(maze(['PH#X']), ['right']).world.status).toBe('lost')
  })

  test('bounces off a clone that comes to rest before it', () => {
    const lines = ['select 4 0', 'wait', 'next', 'wait']
    expect(film(maze(['P#H.P.X']), lines)).toEqual(['p#H.P.X', 'p#.HP.X', 'P#.Hp.X', 'P#H.p.X'])
  })
})

describe('a chaser', () => {
  test('closes the longer gap first, and the one across on a tie', () => {
    expect(film(maze(['P.X', '...', '.M.']), ['wait', 'wait'])).toEqual(['P.X/.M./...', 'P.X/M../...'])
  })

  test('never goes round a wall', () => expect(film(maze(['P#M', '..X']), ['wait'])).toEqual(['P#M/..X']))

  test('follows the active clone alone, one step behind its choice', () => {
    expect(film(maze(['P...M...PX']), ['next', 'next', 'wait'])).toEqual(['P...M...pX', 'p..M....PX', 'p...M...PX'])
  })
})

test('each walker goes where it said it would', () => {
  const simulation = maze(['P.7.J..M', '.#.#.#..', 'H...V..X'], { endless: true })
  const random = new Random('steps')
  const walkers = () => simulation.observe({ entities: true }).entities.filter(({ walks }) => walks)
  const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0], stay: [0, 0] }
  for (let turn = 0; turn < 200; turn++) {
    const promised = walkers().map(({ x, y, next }) => [x + WAYS[next][0], y + WAYS[next][1]])
    if (simulation.send(random.pick(['up', 'left', 'down', 'right', 'wait'])) === 'none') continue
    if (simulation.world.status === 'won') simulation.send('undo')
    else expect(walkers().map(({ x, y }) => [x, y])).toEqual(promised)
  }
})

test('the text tells the par and each next step', () => {
  expect(maze(['P.X', 'H..']).observe().text).toContain('after 0 moves (par 2). The patrol at 0 1 will go right.')
})

test('a save keeps the doors, the headings and the plans', () => {
  const simulation = sendAll(maze(['P7#.HJ.M.X']), ['wait', 'right'])
  const loaded = saveAndLoad(simulation)
  expect(film(loaded, ['wait', 'left', 'wait'])).toEqual(film(simulation, ['wait', 'left', 'wait']))
  expect(loaded.observe()).toEqual(simulation.observe())
})

describe('par', () => {
  const parOf = (rows, config = {}) => maze(rows, config).observe().stats.par

  test('counts a switch, and not the opening choice', () => expect(parOf(['P7#PJX'])).toBe(4))

  test('is absent with chance, a clock, no danger or no puzzle', () => {
    const rows = ['P7JX....']
    const configs = [{ extraGhosts: 1 }, { mode: 'realtime' }, { endless: true }]
    expect(parOf(rows)).toBe(3)
    const pars = [parOf(['P7JXN']), parOf(['P.X']), ...configs.map((config) => parOf(rows, config))]
    expect(pars).toEqual(Array(5).fill(undefined))
  })

  test('cannot be beaten by letting a tick pass', () => {
    expect(sendAll(maze(['P7JX']), ['tick', 'right']).observe().stats.moves).toBe(2)
  })

  test.each([{ mode: 'realtime' }, { endless: true }, { ghostsThroughWalls: false }, {}])(
    'what solve finds among walkers and drifters does win, with %o',
    (config) => {
      let solved = 0
      for (let seed = 0; seed < 20; seed++) {
        const simulation = sendAll(maze(scatter(seed, 'PPX##7JJHMN'), config, seed), seed % 2 ? ['next', 'next'] : [])
        const lines = game.solve(simulation)
        if (!lines) continue
        expect(lines.map((line) => simulation.send(line))).not.toContain('none')
        expect(simulation.world.status).toBe('won')
        solved++
      }
      expect(solved).toBeGreaterThan(10)
    },
  )
})

describe('checks', () => {
  const warnings = (rows) => {
    const { campaign, world } = maze(rows)
    return game.checkLevel(campaign.levelAt(1), world.config).map(({ reason, place }) => `${place.column}: ${reason}`)
  }

  test.each([
    [['P7JX'], []],
    [['PXK'], ['3: This moon door never opens: add a moon plate (8).']],
    [['PX9'], ['3: This heart plate opens nothing: add a heart door (L).']],
    [['PXV'], ['3: This patrol has no room to walk: H goes across, and V down.']],
    [['7P.JX'], ['2: The map cannot be won: whatever the clones do, a door or a ghost bars the way.']],
    [['P.M.X'], ['1: The map cannot be won: whatever the clones do, a door or a ghost bars the way.']],
  ])('%s', (rows, expected) => expect(warnings(rows)).toEqual(expected))

  test('a map too large to search says so, and still opens', () => {
    expect(warnings([`${'P'.repeat(200)}7`, '.'.repeat(201), `${'#'.repeat(199)}.#`, `${'#'.repeat(199)}JX`])).toEqual([
      expect.stringContaining('too many positions'),
    ])
  })
})
