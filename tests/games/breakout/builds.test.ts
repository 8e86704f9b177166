import { describe, expect, test } from 'vitest'
import { query } from '../../../src/engine/ecs/query.ts'
import { despawn, spawn } from '../../../src/engine/ecs/spawn.ts'
import { Random } from '../../../src/engine/random.ts'
import { breakBrick, hitBrick } from '../../../src/games/breakout/bricks.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { layBricks } from '../../../src/games/breakout/grid.ts'
import { EMPTY, isBreakable, RAINBOW, TILE } from '../../../src/games/breakout/kinds.ts'
import { markedBall } from '../../../src/games/breakout/queries.ts'
import { charge } from '../../../src/games/breakout/run/charge.ts'
import { FIRST_RANKED, PERKS } from '../../../src/games/breakout/run/perks.ts'
import { dealOffers } from '../../../src/games/breakout/run/progress.ts'
import { UNLOCKS } from '../../../src/games/breakout/run/ranked-perks.ts'
import { card } from '../../../src/games/breakout/view/card.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { all, first, overlaps, painted } from './support.ts'

const builds = (config = {}, seed = 1) =>
  start(game, { preset: 'builds', seed, config: { 'powerUps.chance': 0, ...config } })
const stats = (simulation) => simulation.observe().stats
const report = (simulation) => painted(simulation.world).hud.run
const kindOf = (label) => PERKS.findIndex((perk) => perk.label === label)
const fired = (simulation, label) => report(simulation).fired[kindOf(label)]

function clear(simulation) {
  layBricks(simulation.world, () => EMPTY)
  return sendAll(simulation, ['tick'])
}

function atWall(wall, config = {}) {
  const simulation = builds(config)
  for (let number = 1; number < wall; number++) clear(simulation).send('pick 1')
  return simulation
}

/** Only these perks, a full wall of one-hit bricks, and the marked ball all but still in the open. */
function holding(labels: string[], config = {}) {
  const simulation = sendAll(builds(config), ['launch'])
  const { world } = simulation
  for (const id of query(world, [world.components.perk])) despawn(world, id)
  for (const label of labels) spawn(world, { perk: { kind: kindOf(label) }, trigger: {} })
  layBricks(world, () => TILE.red)
  place(world, markedBall(world), [250, 400, 0, -0.001])
  return sendAll(simulation, ['tick'])
}

function place({ components: { position, velocity } }, id, [x, y, vx, vy]) {
  ;[position.x[id], position.y[id], velocity.x[id], velocity.y[id]] = [x, y, vx, vy]
}

const addSpare = (world, [x, y, vx, vy]) => spawn(world, { position: { x, y }, velocity: { x: vx, y: vy }, ball: {} })

describe('walls', () => {
  test('they grow from about 60 bricks to thousands, over the same part of the field', () => {
    const [small, large] = [1, 12].map((wall) => atWall(wall).world)
    expect(Math.abs(small.grid.standing - 60)).toBeLessThan(15)
    expect(large.grid.standing).toBeGreaterThan(3000)
    const edges = ({ layout: { left, top, pitchX, pitchY, columns, rows, brickWidth, brickHeight } }) =>
      [left + (columns - 1) * pitchX + brickWidth, top + (rows - 1) * pitchY + brickHeight].map(Math.round)
    expect(edges(large)).toEqual(edges(small))
    expect(all(large, 'brick').filter(({ color }) => color === 'gold').length).toBeLessThan(6)
  })

  test('a save and an undo each find the bricks of their own wall', () => {
    const simulation = sendAll(atWall(7), ['launch', 'tick 300'])
    const played = [saveAndLoad(simulation), simulation].map((each) => sendAll(each, ['tick 200']).observe())
    expect(played[0]).toEqual(played[1])
    expect(overlaps(simulation.world)).toEqual([])

    const tiles = [...clear(simulation).world.grid.tiles]
    expect(sendAll(simulation, ['pick 1']).world.grid.tiles.length).toBeGreaterThan(tiles.length)
    while (stats(simulation).level === 8) simulation.send('undo')
    expect(simulation.world.grid.tiles.length).toBe(tiles.length)
    expect(game.audit(simulation.world)).toEqual([])
  })

  test('a layered brick looks like the hits that it has left', () => {
    const { world } = atWall(12)
    const cell = world.grid.tiles.indexOf(TILE.layered)
    const looks = Array.from({ length: 7 }, () => hitBrick(world, cell) && world.grid.tiles[cell])
    expect(looks).toEqual([...RAINBOW.slice(0, 6).reverse(), EMPTY])
  })

  test('the last tenth of a wall falls by itself', () => {
    const simulation = holding([])
    for (let cell = 0; cell < 116; cell++) breakBrick(simulation.world, cell)
    expect(report(sendAll(simulation, ['tick']))).toMatchObject({ bricksToGo: 1, offers: [] })
    breakBrick(simulation.world, 116)
    expect(report(sendAll(simulation, ['tick'])).tally.isLate).toBe(false)
    expect(simulation.world.grid.tiles.some(isBreakable)).toBe(false)
  })

  test('running out of time costs a life, unless the wall has cost one, and the last life ends the run', () => {
    const late = (config) => sendAll(holding([], { 'run.wallTicks': 50, ...config }), ['tick 50'])
    expect([stats(late({})).lives, report(late({})).tally.isLate]).toEqual([2, true])
    const dropped = holding([], { 'run.wallTicks': 50 })
    place(dropped.world, markedBall(dropped.world), [20, 590, 0, 50])
    expect(stats(sendAll(dropped, ['tick'])).lives).toBe(2)
    sendAll(dropped, ['launch', 'tick 50'])
    expect([stats(dropped).lives, report(dropped).tally.isLate]).toEqual([2, true])
    expect(late({ lives: 1 }).world.status).toBe('lost')
  })
})

describe('the marked ball', () => {
  test('is the life: the others fall for nothing, and go when it does', () => {
    const simulation = holding([])
    const { world } = simulation
    for (const vy of [5, -0.001]) addSpare(world, [20, 590, 0, vy])
    expect(stats(sendAll(simulation, ['tick 5']))).toMatchObject({ lives: 3, balls: 2 })
    place(world, markedBall(world), [20, 590, 0, 5])
    expect(stats(sendAll(simulation, ['tick 5']))).toMatchObject({ lives: 2, balls: 1, serving: true })
    expect(first(world, 'ball').marked).toBe(true)
    expect(painted(world).sprites.marked.count).toBe(1)
  })

  test('alone ends the multiplier, and counts as a return', () => {
    const simulation = holding(['Juggler I'])
    const { world } = simulation
    breakBrick(world, 0)
    addSpare(world, [250, 530, 0, 5])
    expect(stats(sendAll(simulation, ['tick 5']))).toMatchObject({ multiplier: 2, balls: 2 })
    place(world, markedBall(world), [250, 530, 0, 5])
    expect(stats(sendAll(simulation, ['tick 5']))).toMatchObject({ multiplier: 1, balls: 5 })
  })

  test('is not saved by the trampoline, which sends most others back', () => {
    const simulation = holding(['Trampoline III'])
    const { world } = simulation
    for (let count = 0; count < 100; count++) addSpare(world, [20, 590, 0, 5])
    expect(Math.abs(stats(sendAll(simulation, ['tick 3'])).balls - 86)).toBeLessThan(10)
    place(world, markedBall(world), [20, 590, 0, 5])
    expect(stats(sendAll(simulation, ['tick 3'])).lives).toBe(2)
  })
})

describe('triggers', () => {
  test.each(PERKS.filter(({ trigger }) => trigger).map(({ label, trigger }) => [label, trigger]))(
    '%s fires at its count of causes, and not before',
    (label, { on, every, effect, times }) => {
      const simulation = holding([label])
      const { world } = simulation
      const after = (causes) => {
        // The middle of a brick, or for a bolt, the open field that it must cross.
        for (let count = 0; count < causes; count++) charge(world, on, 250, effect === 'bolt' ? 500 : 160)
        const { balls, bricks } = stats(sendAll(simulation, ['tick 10']))
        return { balls: balls - 1, bolts: all(world, 'bolt').length, hasBroken: bricks < 130 }
      }
      const nothing = { balls: 0, bolts: 0, hasBroken: false }
      const seen = { split: { balls: times }, bolt: { bolts: times } }[effect] ?? { hasBroken: true }
      expect(after(every - 1)).toEqual(nothing)
      expect(after(1)).toEqual({ ...nothing, ...seen })
    },
  )

  test('they chain: a hit blasts, the blast splits balls, and the splits call lightning', () => {
    const chain = ['Short fuse III', 'Shrapnel III', 'Static I']
    const simulation = holding(chain)
    for (let count = 0; count < 3; count++) charge(simulation.world, 'hit', 250, 160)
    const steps = [1, 8, 8].map((ticks) => {
      simulation.send(`tick ${ticks}`)
      return chain.map((label) => fired(simulation, label)).join('')
    })
    expect(steps).toEqual(['100', '110', '111'])
    expect(stats(simulation).balls).toBe(4)
  })

  test("balls' hits, bolts and explosive bricks are causes", () => {
    const hit = holding(['Thunder III'])
    for (const x of [60, 440]) addSpare(hit.world, [x, 310, 0, -3])
    expect(fired(sendAll(hit, ['tick 20']), 'Thunder III')).toBe(1)
    expect(fired(sendAll(holding(['Lasers I', 'Prism II']), ['tick 60']), 'Prism II')).toBe(3)
    const exploded = holding(['Shrapnel I'])
    layBricks(exploded.world, (cell) => (cell === 0 ? TILE.explosive : TILE.red))
    breakBrick(exploded.world, 0)
    expect(fired(sendAll(exploded, ['tick 10']), 'Shrapnel I')).toBe(1)
  })

  test('no split goes past run.maxBalls', () => {
    const simulation = holding(['Juggler III'], { 'run.maxBalls': 5 })
    charge(simulation.world, 'return', 0, 0)
    expect(stats(sendAll(simulation, ['tick'])).balls).toBe(5)
  })
})

describe('offers', () => {
  /** Everything that is offered in many runs of random picks, with the perks that were then held. */
  function deals(config = {}) {
    const { run } = builds(config).world.config
    const random = new Random('picks')
    return Array.from({ length: 100 }).flatMap((_, seed) => {
      let held = [FIRST_RANKED]
      return Array.from({ length: 11 }, (_, wall) => {
        const deal = { held: held.map((kind) => PERKS[kind]), kinds: dealOffers(run, held, `${seed}/${wall}`) }
        const picked = random.pick(deal.kinds)
        held = [...held.filter((kind) => PERKS[kind].name !== PERKS[picked].name), picked]
        return { ...deal, offers: deal.kinds.map((kind) => PERKS[kind]) }
      })
    })
  }
  const namesOffered = (config) => new Set(deals(config).flatMap(({ offers }) => offers.map(({ name }) => name)))

  test('each is the next rank of a perk held, or a new one that has a slot and a cause', () => {
    for (const { held, offers } of deals()) {
      expect(offers.length).toBeGreaterThan(1)
      expect(held.length).toBeLessThanOrEqual(5)
      for (const { name, rank, needs = 'hit' } of offers) {
        expect(rank).toBe(1 + (held.find((perk) => perk.name === name)?.rank ?? 0))
        expect(['hit', 'return', ...held.map(({ gives }) => gives)]).toContain(needs)
      }
    }
  })

  test('the preset has every perk, and run.lockedFrom keeps back those not yet earned', () => {
    const everything = [...namesOffered({})]
    expect(everything).toHaveLength((PERKS.length - FIRST_RANKED) / 3)
    for (const [index, { name }] of UNLOCKS.entries()) {
      const offered = namesOffered({ 'run.lockedFrom': name })
      const locked = UNLOCKS.slice(index).map((unlock) => unlock.name)
      expect(everything.filter((each) => !offered.has(each)).sort()).toEqual(locked.sort())
    }
  })

  test('a higher rank takes the place of the one below', () => {
    const simulation = builds()
    expect(stats(simulation).perks).toBe('juggler1')
    expect(stats(clear(simulation)).offers).toMatch(/^juggler2 /)
    expect(stats(sendAll(simulation, ['pick 1'])).perks).toBe('juggler2')
  })

  test('with nothing left to offer, the next wall follows at once', () => {
    expect(stats(sendAll(clear(atWall(3, { 'run.slots': 1 })), ['tick']))).toMatchObject({
      level: 4,
      perks: 'juggler3',
    })
  })

  test('every ranked perk has a picture, and each rank says something new', () => {
    const ranked = PERKS.slice(FIRST_RANKED)
    expect(ranked.filter(({ name }) => !card.sheet.has(`${name}Perk`))).toEqual([])
    expect(new Set(ranked.map(({ gift }) => gift)).size).toBe(ranked.length)
    expect(ranked.filter(({ gift }) => /undefined|NaN|^$/.test(gift))).toEqual([])
  })
})
