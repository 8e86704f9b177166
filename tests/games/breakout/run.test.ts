import { describe, expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { breakBrick } from '../../../src/games/breakout/bricks.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { layBricks } from '../../../src/games/breakout/grid.ts'
import { isBreakable, KINDS, TILE } from '../../../src/games/breakout/kinds.ts'
import { sealedCells } from '../../../src/games/breakout/reach.ts'
import { FIRST_RANKED, PERKS } from '../../../src/games/breakout/run/perks.ts'
import { DECKS } from '../../../src/games/breakout/run/stencils.ts'
import { drawWall, WALLS_IN_RUN } from '../../../src/games/breakout/run/walls.ts'
import { card } from '../../../src/games/breakout/view/card.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { all, first, inFlight, painted, speed } from './support.ts'

const PLAIN = { rowPoints: 0, 'powerUps.chance': 0, 'lightning.bricks': 0, 'run.speedPerWall': 0 }
const ADRIFT = [400, 400, 0, -0.001]
const DICE = Array.from({ length: 12 }, (_, index) => index)
const run = (seed = 1, config = {}) => start(game, { preset: 'run', seed, config: { ...PLAIN, ...config } })
const stats = (simulation) => simulation.observe().stats
const report = (simulation) => painted(simulation.world).hud.run

function clear(simulation) {
  const { world } = simulation
  for (let cell = 0; cell < world.grid.tiles.length; cell++)
    if (isBreakable(world.grid.tiles[cell])) breakBrick(world, cell)
  return sendAll(simulation, ['tick'])
}

/** The second wall, with these perks picked. With `rows`, the wall is those instead, and these balls are in flight. */
function holding(names: string[], rows?: string[], balls = [ADRIFT], config = {}) {
  const simulation = run(1, config)
  const { world } = simulation
  clear(simulation)
  const [picked = 'twins', ...others] = names
  const kindOf = (name) => PERKS.findIndex((perk) => perk.name === name)
  world.components.perk.kind.fill(kindOf(picked))
  for (const name of others) spawn(world, { perk: { kind: kindOf(name) } })
  simulation.send('pick 1')
  world.values.score = 0
  if (!rows) return simulation
  layBricks(world, (cell) =>
    KINDS.findIndex(({ symbol }) => symbol === (rows[Math.floor(cell / 13)]?.[cell % 13] ?? '.')),
  )
  inFlight(world, balls)
  return simulation
}

function scoreOf(names, cells = [0, 1, 2]) {
  const { world } = holding(names, ['RRRRRRRRRR'])
  for (const cell of cells) breakBrick(world, cell)
  return world.values.score
}

describe('walls', () => {
  test('the first holds an explosive and a multi-ball, whatever the seed', () => {
    for (const dice of DICE)
      expect([...drawWall(dice, 1, 0)]).toEqual(expect.arrayContaining([TILE.explosive, TILE.multiBall]))
  })

  test('they vary with the seed, and not with the shape or the play', () => {
    const second = (seed, shape, lines = []) =>
      sendAll(clear(sendAll(run(seed, { 'run.shape': shape }), lines)), ['pick 1']).world.grid.tiles.join()
    expect(new Set(DICE.map((seed) => second(seed, 'wide'))).size).toBe(DICE.length)
    expect(second(1, 'tall', ['launch', 'tick 100'])).toBe(second(1, 'wide'))
  })

  test('every stencil is whole, and no wall seals a brick in', () => {
    for (const { rows } of DECKS.flatMap(({ stencils }) => stencils))
      expect(rows).toMatch(/^([.ot*#=EM]{7}( |$)){1,10}$/)
    const { layout } = run().world
    for (const dice of DICE) {
      for (let wall = 1; wall <= WALLS_IN_RUN; wall++)
        expect(sealedCells(layout, drawWall(dice, wall, 0), 1)).toEqual([])
    }
  })

  test('the ball is served upward from the paddle, which carries it', () => {
    const ball = first(sendAll(run(), ['paddle 200', 'tick 50', 'launch']).world, 'ball')
    expect([ball.x, Math.sign(ball.vy)]).toEqual([200, -1])
  })

  test('the shape is a key, and a size of your own wins over it', () => {
    const widthOf = (config) => painted(run(1, config).world).width
    expect([{}, { 'run.shape': 'tall' }, { width: 500 }].map(widthOf)).toEqual([840, 420, 500])
  })
})

describe('scoring', () => {
  test('each brick raises the multiplier, until the ball returns', () => {
    const simulation = holding([], ['RRRRR'], [[420, 530, 0, 5]])
    for (const cell of [0, 1, 2]) breakBrick(simulation.world, cell)
    expect(stats(simulation)).toMatchObject({ score: 10 + 20 + 30, multiplier: 4 })
    expect(stats(sendAll(simulation, ['tick 5'])).multiplier).toBe(1)
  })

  test('the tally adds up to what the wall scored', () => {
    const simulation = clear(sendAll(holding([], ['RR'], [ADRIFT], { rescue: false }), ['tick 2999']))
    expect(report(simulation).tally).toEqual({
      points: 30,
      best: 2,
      seconds: 30,
      isLate: false,
      timeBonus: 5000,
      cleanBonus: 1000,
    })
    expect(stats(simulation).score).toBe(6030)
  })

  test('a lost life forfeits its bonus', () => {
    const simulation = clear(sendAll(holding([], ['RR'], [[10, 590, 0, 5]]), ['tick']))
    expect(report(simulation).tally.cleanBonus).toBe(0)
  })

  test('in overtime lightning takes the rest, with no multiplier or time bonus', () => {
    const simulation = sendAll(holding([], ['RRR'], [ADRIFT], { 'run.wallTicks': 100 }), ['tick 99'])
    expect(stats(simulation).bricks).toBe(3)
    expect(report(sendAll(simulation, ['tick 40'])).tally).toMatchObject({ points: 30, best: 1, timeBonus: 0 })
  })
})

describe('picking', () => {
  test('three new perks are offered after each wall but the last, and the picked ones last', () => {
    const simulation = run()
    const held = []
    for (let wall = 1; wall < WALLS_IN_RUN; wall++) {
      const offers = stats(clear(simulation)).offers.split(' ')
      expect(new Set([...held, ...offers]).size).toBe(held.length + 3)
      held.push(offers[wall % 3])
      simulation.send(`pick ${1 + (wall % 3)}`)
      expect(stats(simulation)).toMatchObject({ level: wall + 1, perks: held.join(' '), offers: '', serving: true })
    }
    expect(clear(simulation).observe()).toMatchObject({ status: 'won', stats: { offers: '' } })
  })

  test('the offer waits, is saved, and is spelt out in the terminal', () => {
    const simulation = sendAll(clear(run()), ['launch', 'tick 2000'])
    expect(simulation.observe().text).toMatch(/Wall 1 is cleared.*\n +pick 1: .*\n +pick 2: .*\n +pick 3: /)
    const picked = [saveAndLoad(simulation), simulation].map((each) =>
      sendAll(each, ['pick 3', 'launch', 'tick 99']).observe(),
    )
    expect(picked[0]).toEqual(picked[1])
    expect(picked[0].stats).toMatchObject({ level: 2, serving: false })
  })

  test('a pick with nothing on offer is refused, and so is a fourth', () => {
    expect(run().send('pick 1')).toBe('none')
    expect(() => clear(run()).send('pick 4')).toThrow(/pick 1\|2\|3/)
  })
})

const RISING = [31, 200, 0, -5]
const widthWith = (names) => first(holding(names).world, 'paddle').width / first(run().world, 'paddle').width
const bricksAfter = (ticks, ...game) => stats(sendAll(holding(...game), [`tick ${ticks}`])).bricks
function bricksAfterBreaking(cells, ...game) {
  const simulation = holding(...game)
  for (const cell of cells) breakBrick(simulation.world, cell)
  return sendAll(simulation, ['tick'])
}

const CHECKS = {
  narrow: () => expect([scoreOf(['narrow']), widthWith(['narrow'])]).toEqual([120, expect.closeTo(0.7)]),
  long: () => expect([scoreOf(['long']), widthWith(['long'])]).toEqual([48, expect.closeTo(1.45)]),
  gamble: () => expect([scoreOf(['gamble']), stats(holding(['gamble'])).lives]).toEqual([10 + 30 + 50, 3]),
  hearts: () => expect(stats(holding(['hearts'])).lives).toBe(6),
  twins: () => expect(stats(holding(['twins'])).balls).toBe(2),
  overdrive() {
    expect(scoreOf(['overdrive'])).toBe(90)
    expect(speed(first(holding(['overdrive'], ['R'], [RISING]).world, 'ball'))).toBeCloseTo(5.75)
  },
  piercing() {
    const returning = [[420, 530, 0, 5]]
    const column = Array(4).fill('......R')
    expect([['piercing'], []].map((names) => bricksAfter(110, names, column, returning))).toEqual([2, 3])
  },
  heavy: () => expect([['heavy'], []].map((names) => bricksAfter(30, names, ['2.R'], [RISING]))).toEqual([1, 2]),
  momentum() {
    const simulation = bricksAfterBreaking([0, 1, 2, 3], ['momentum'], ['RRRRR'], [[420, 530, 0, 5]])
    expect(stats(sendAll(simulation, ['tick 5'])).multiplier).toBe(3)
  },
  lasers: () => expect(bricksAfter(100, ['lasers'], ['RRRRRRRRRRRRR'])).toBe(11),
  blasts: () => expect(stats(bricksAfterBreaking([0], ['blasts'], ['*RRR'])).bricks).toBe(1),
  thunder: () => expect(stats(bricksAfterBreaking([0, 1, 2, 3], ['thunder'], ['RRRRRR'])).bricks).toBe(1),
  powder() {
    const explosives = (names) => all(holding(names).world, 'brick').filter(({ type }) => type === 'explosive').length
    expect(explosives(['powder']) - explosives([])).toBe(3)
  },
  lucky() {
    const cells = [...Array(120).keys()]
    const drops = (names) =>
      all(bricksAfterBreaking(cells, names, Array(10).fill('R'.repeat(13))).world, 'powerUp').length
    expect([drops(['lucky']) > 0, drops([])]).toEqual([true, 0])
  },
  magnet() {
    const caught = (names) =>
      painted(sendAll(bricksAfterBreaking([0], names, ['Z.R']), ['tick 300']).world).hud.powerUps
    expect([caught(['magnet']), caught([])]).toMatchObject([[{ name: 'slowBall', ticks: 1800 }], []])
  },
  net() {
    const simulation = holding(['net'], ['R'], [[420, 590, 0, 5]])
    expect(first(sendAll(simulation, ['tick 20']).world, 'ball').vy).toBe(-5)
    inFlight(simulation.world, [[420, 590, 0, 5]])
    expect(stats(sendAll(simulation, ['tick'])).lives).toBe(3)
  },
}

describe('perks', () => {
  test.each(PERKS.slice(0, FIRST_RANKED).map(({ name }) => name))('%s does what it says, and has a picture', (name) => {
    CHECKS[name]()
    expect(card.sheet.has(`${name}Perk`)).toBe(true)
  })

  test('they combine', () => {
    expect(scoreOf(['narrow', 'overdrive', 'gamble'])).toBe(3 * 90)
    expect(widthWith(['narrow', 'long'])).toBeCloseTo(0.7 * 1.45)
  })

  test('none takes the last life', () => {
    expect(stats(holding(['gamble'], undefined, undefined, { lives: 1 })).lives).toBe(1)
  })
})
