import { expect, test } from 'vitest'
import { fieldsOf } from '../../../src/engine/config/fields.ts'
import { tintsOf } from '../../../src/games/maze/colours.ts'
import { game } from '../../../src/games/maze/game.ts'
import { sendAll } from '../../support/games.ts'
import { board, forceDrift, maze } from './support.ts'

const colour = (sprite) => ['#123456', (simulation) => tintsOf(simulation.world.config.colors)[sprite], '#123456']

/** For each key: its new value, what to look at straight after, and what must be seen. */
const AT_ONCE = {
  ticksPerSecond: [10, (simulation) => simulation.pace, 10],
  stepsPerTick: [1, (simulation) => simulation.send('left'), 'none'],
  endless: [true, (simulation) => sendAll(simulation, ['right']).world.status, 'playing'],
  ghostsThroughWalls: [false, (simulation) => board(sendAll(simulation, ['tick']).world), ['.PN#X']],
  'colors.active': colour('player'),
  'colors.passive': colour('passive'),
  'colors.ghost': colour('ghost'),
  'colors.exit': colour('exit'),
  'colors.wall': colour('wall'),
  'colors.floor': colour('floor'),
}

test.each(fieldsOf(game.config).flatMap(({ key, live }) => (live ? [key] : [])))('%s acts at once', (key) => {
  const [value, look, expected] = AT_ONCE[key]
  const [tuned, untuned] = [[`set ${key}=${value}`], []].map((lines) => {
    const simulation = maze(['P.N#X'], { mode: 'realtime' })
    forceDrift(simulation.world, 1, 0)
    return look(sendAll(simulation, ['right', ...lines]))
  })
  expect(tuned).toEqual(expected)
  expect(untuned).not.toEqual(expected)
})
