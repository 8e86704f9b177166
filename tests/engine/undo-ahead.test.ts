import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGame, defineGame, spawn } from '../../src/index.ts'

let ticksRun = 0

/** Big enough to be slow to replay. */
const crowdWith = (pace) =>
  defineGame({
    id: 'crowd',
    components: { dot: {} },
    room: 20_000,
    pace: () => pace,
    setup(world) {
      for (let made = 0; made < 20_000; made++) spawn(world, { dot: {} })
    },
    commands: { roll: ({ random }) => random.bits() && 'free' },
    systems: {
      rolling({ random }) {
        random.bits()
        ticksRun++
      },
    },
  })

test.each([undefined, 3])('at the pace %s, the four undos after the first replay one tick at most', (pace) => {
  for (let ticks = 32; ticks < 48; ticks++) {
    const session = createGame(crowdWith(pace))
    session.tick(ticks)
    const replayed = Array.from({ length: 5 }, () => {
      ticksRun = 0
      session.send('undo')
      return ticksRun
    })
    expect(session.world.tick).toBe(ticks - 5 * (pace ?? 1))
    expect(Math.max(...replayed.slice(1))).toBeLessThanOrEqual(1)
  }
})

test('the first undo of a big world replays fewer ticks than lie between two keyframes', () => {
  for (let ticks = 32; ticks < 48; ticks++) {
    const session = createGame(crowdWith(undefined))
    session.tick(ticks)
    ticksRun = 0
    session.send('undo')
    expect(ticksRun).toBeLessThanOrEqual(7)
  }
})

test('a big world undoes and redoes just as a small one does', () => {
  const big = crowdWith(undefined)
  const small = defineGame({ ...big.definition, setup() {} })
  const line = fc.constantFrom('tick', 'tick 7', 'roll', 'undo', 'undo', 'undo', 'redo', 'undo 3 steps')
  const property = fc.property(fc.array(line, { minLength: 30, maxLength: 50 }), (lines) => {
    const [one, other] = [big, small].map((game) => {
      const session = createGame(game)
      return lines.map((input) => [session.send(input), session.world.tick, ...session.world.random.state])
    })
    expect(one).toEqual(other)
  })
  fc.assert(property, { seed: 1, numRuns: 12 })
})
