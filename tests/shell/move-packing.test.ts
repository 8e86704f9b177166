import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../src/engine/errors.ts'
import { Random } from '../../src/engine/random.ts'
import { game as breakout } from '../../src/games/breakout/game.ts'
import { readRoute } from '../../src/shell/route.ts'
import { packMoves, unpackMoves } from '../../src/shell/sharing/move-packing.ts'
import { readLinkedRecording, writeReplayLink } from '../../src/shell/sharing/replay-link.ts'
import { SEEDED } from '../support/games.ts'

/** A hand that never rests: it reaches for one place after another with a tremor, on a screen of 60 frames a second. */
function mousePlay(seconds: number, width: number, ticksApart: number) {
  const random = new Random('hand')
  const moves = ['launch']
  let [x, speed, target, sent, ticksDue, ticks] = [width / 2, 0, 0, 0, 0, 0]
  for (let frame = 0; frame < 60 * seconds; frame++) {
    if (random.below(25) === 0) target = random.below(width)
    speed += 0.02 * (target - x) - 0.25 * speed + (random.below(201) - 100) / 100
    x += speed
    if (Math.round(x) !== sent && ticks >= ticksApart) {
      sent = Math.round(x)
      moves.push(ticks === 1 ? 'tick' : `tick ${ticks}`, `paddle ${Math.abs(sent)}`)
      ticks = 0
    }
    ticksDue += (100 / 60) * (0.97 + random.below(61) / 1000)
    ticks += Math.floor(ticksDue)
    ticksDue %= 1
  }
  return moves
}

const movesIn = (link: string) => readLinkedRecording(breakout, readRoute(link).query).moves

test.each([
  [360, 1],
  [360, 2],
  [800, 2],
])('three minutes of mouse play on a field %i wide, %i ticks apart, fit in a link', (width, ticksApart) => {
  const moves = mousePlay(180, width, ticksApart)
  expect(moves.length).toBeGreaterThan(12_000)
  const link = writeReplayLink(breakout, { seed: '123456' }, { rules: breakout.rules, hash: '0'.repeat(16), moves })
  expect(movesIn(link)).toEqual(moves)
})

// People keep links, so this must go on opening. Never edit the fixture.
test('a kept link with packed moves opens whole', () => {
  const { link, moves } = JSON.parse(readFileSync('tests/fixtures/sharing/packed-link.json', 'utf8'))
  expect(movesIn(link)).toEqual(moves.split(','))
})

test('any lines come back exactly', () => {
  const number = fc.oneof(fc.nat(30), fc.nat(), fc.double(), fc.constantFrom('1.50', '007', '0.07', '999999.99', '-3'))
  const numbered = fc
    .tuple(fc.constantFrom('paddle ', 'tick ', 'select 3 ', ' '), number)
    .map((parts) => parts.join(''))
  const line = fc.oneof({ weight: 5, arbitrary: numbered }, fc.string(), fc.constant('paddle '))
  const comesBack = (lines) => void expect(unpackMoves(packMoves(lines))).toEqual(lines)
  fc.assert(fc.property(fc.array(line, { maxLength: 120, size: 'max' }), comesBack), SEEDED)
})

test('damaged bytes give lines or a refusal in words', () => {
  const packed = packMoves(mousePlay(2, 360, 1))
  const readsOrRefuses = (at, byte) => {
    try {
      expect(unpackMoves(packed.with(at, byte)).every((line) => !/undefined|NaN/.test(line))).toBe(true)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  }
  fc.assert(fc.property(fc.nat(packed.length - 1), fc.nat(255), readsOrRefuses), { ...SEEDED, numRuns: 300 })
})
