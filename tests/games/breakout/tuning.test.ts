import { expect, test } from 'vitest'
import { fieldsOf } from '../../../src/engine/config/fields.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { first, inFlight, ONE_BRICK, overlaps, painted, speed, tiny } from './support.ts'

const ADRIFT = [150, 150, 0.3, 0.4]
const rally = (config = {}) => tiny(['RR.......R'], [ADRIFT], config)
/** The ball breaks the second brick in the next tick. */
const aboutToHit = (rows = ['RR.......R'], config = {}) => tiny(rows, [[30, 43, 1, -3]], config)
const run = () => sendAll(start(game, { preset: 'run' }), ['launch', 'tick 5'])

/** For each key that is said to act at once, a value and a moment at which it must show within one tick. */
const AT_ONCE = {
  paddleWidth: [2, rally],
  ballSpeed: [0.5, rally],
  timeStep: [20, rally],
  bounce: ['vertical', () => tiny(ONE_BRICK, [[110, 246, 0, 3]])],
  autopilot: [true, rally],
  theme: ['classic', rally],
  brickPoints: [99, aboutToHit],
  rowPoints: [99, () => aboutToHit(['RR.......R', '.........R'])],
  blastRadius: [0, () => aboutToHit(['R*.......R'])],
  loopTicks: [1, () => sendAll(tiny(ONE_BRICK, [[11, 150, -4, 1]]), ['tick 2'])],
  'powerUps.chance': [1, aboutToHit],
  'powerUps.lifeShare': [1, () => aboutToHit(undefined, { 'powerUps.chance': 1, 'powerUps.lifeShare': 0 })],
  'powerUps.fallSpeed': [9, () => sendAll(aboutToHit(['RM.......R']), ['tick'])],
  'lightning.bricks': [3, () => rally({ 'lightning.ticks': 1 })],
  'lightning.ticks': [1, () => rally({ 'lightning.bricks': 3 })],
  rescue: [true, rally],
  'run.wallTicks': [1, run],
  'run.speedPerWall': [
    1,
    () => {
      const simulation = run()
      simulation.world.components.wall.number.fill(2)
      return simulation
    },
  ],
}

test('every key that is said to act at once is tried here', () => {
  const said = fieldsOf(game.config).filter(({ live, from }) => live && !from)
  expect(said.map(({ key }) => key).sort()).toEqual(Object.keys(AT_ONCE).sort())
})

test.each(Object.entries(AT_ONCE))('%s acts at once', (key, [value, moment]) => {
  const seen = (lines) => {
    const simulation = sendAll(moment(), [...lines, 'tick'])
    const { classic, run } = painted(simulation.world).hud
    return [simulation.observe({ entities: true }), simulation.pace, classic, run?.secondsLeft]
  }
  expect(seen([])).toEqual(seen([]))
  expect(seen([`set ${key}=${value}`])).not.toEqual(seen([]))
})

test('paddleWidth changes the width alone, keeps the paddle in the field and lifts a ball out of it', () => {
  const simulation = sendAll(tiny(ONE_BRICK, [[70, 260, 0, 1]]), ['paddle 0', 'set paddleWidth=2.5'])
  expect(first(simulation.world, 'paddle')).toMatchObject({ x: 0, width: 100, y: 250, height: 20 })
  expect(overlaps(simulation.world)).toEqual([])
  expect(saveAndLoad(simulation).observe().hash).toBe(simulation.observe().hash)
  expect(first(sendAll(simulation, ['set paddleWidth=8']).world, 'paddle').width).toBe(200)
})

test('ballSpeed scales the balls in play, and goes back', () => {
  const simulation = sendAll(tiny(ONE_BRICK, [[100, 100, 3, 4]]), ['set ballSpeed=0.5', 'tick 2'])
  expect(first(simulation.world, 'ball')).toMatchObject({ x: 103, y: 104, vx: 1.5, vy: 2 })
  expect(speed(first(sendAll(simulation, ['set ballSpeed=1']).world, 'ball'))).toBe(5)
})

test('maxSpeed says that it acts from the next return, where it stops the gain', () => {
  const speedAfter = (limit) => {
    const simulation = tiny(ONE_BRICK, [], { speedUp: 0.5 })
    inFlight(simulation.world, [[100, 246, 0, 4]])
    return speed(first(sendAll(simulation, [`set maxSpeed=${limit}`, 'tick']).world, 'ball'))
  }
  expect(fieldsOf(game.config).find(({ key }) => key === 'maxSpeed').from).toBe('the next return')
  expect([9, 5, 1].map(speedAfter)).toEqual([6, 5, 4])
})
