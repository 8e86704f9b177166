// Where only two symbols, colours or tiles tell wall from floor, a generated maze opens rightly or not at all.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '../../src/engine/random.ts'
import { carveMaze } from '../../src/engine/space/carve.ts'
import { ChoiceNeeded } from '../../src/formats/report.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { SEEDED } from '../support/games.ts'
import { jsonLayer, open, png, redraw, tmj, wallsIn } from './samples.ts'

const toRows = (cells, width) =>
  [...cells]
    .map((cell) => '.#'[cell])
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
const framed = (rows: string[], symbol: string) => {
  const edge = symbol.repeat(rows[0].length + 2)
  return [edge, ...rows.map((row) => symbol + row + symbol), edge]
}
const carved = ({ width, height, dice }) => toRows(carveMaze({ width, height }, dice, dice.below(3) / 10), width)

/** Walls at random, from a tenth to four fifths of the cells, with a way from corner to corner. */
function noise({ width, height, dice }) {
  const share = (1 + dice.below(8)) / 10
  const cells = Array.from({ length: width * height }, () => Number(dice.chance(share)))
  for (let [x, y] = [0, 0]; y < height; x < width - 1 && (y === height - 1 || dice.chance(0.5)) ? x++ : y++) {
    cells[y * width + x] = 0
  }
  return toRows(cells, width)
}

const WALLED = {
  carved,
  'carved, with two doors': (plan) => {
    const rows = carved(plan)
    return rows.with(0, `#.${rows[0].slice(2)}`).with(-1, `${rows[0].slice(2)}.#`)
  },
}
const OTHERS = {
  borderless: (plan) =>
    carved(plan)
      .slice(1, -1)
      .map((row) => row.slice(1, -1)),
  noise,
  'walled noise': (plan) => framed(noise(plan), '#'),
}

const reversed = (rows: string[]) => rows.map((row) => redraw('.#', [row]).trim())
const tiled = (rows: string[]) => {
  const data = [...rows.join('')].map((cell) => (cell === '#' ? 1 : 2))
  return tmj({ width: rows[0].length, height: rows.length }, jsonLayer('a', rows, { data }))
}
const WRITERS = {
  '1 for a wall': (rows) => redraw('10', rows),
  '0 for a wall': (rows) => redraw('01', rows),
  'black walls': (rows) => png(rows, 2),
  'white walls': (rows) => png(reversed(rows), 2),
  'two tiles': tiled,
}

const side = fc.integer({ min: 5, max: 15 }).map((rooms) => 2 * rooms + 1)
const forAny = (generate, check) =>
  fc.assert(
    fc.asyncProperty(side, side, fc.nat(), async (width, height, seed) => {
      await check(generate({ width, height, dice: new Random(String(seed)) }))
    }),
    { ...SEEDED, numRuns: 25, endOnFailure: true },
  )

describe.each(Object.entries(WRITERS))('with %s', (name, write) => {
  const wallsOf = async (rows, settings = {}) => wallsIn((await open(maze, write(rows), settings)).rows)

  test.each(Object.entries(WALLED))('a maze that is %s opens with no question', (_, generate) =>
    forAny(generate, async (rows) => expect(await wallsOf(rows)).toEqual(rows)),
  )

  test.each(Object.entries(WALLED))('a maze that is %s, in a margin, is never taken for its reverse', (_, generate) =>
    forAny(generate, async (rows) => {
      const padded = framed(rows, '.')
      const outcome = await wallsOf(padded).catch((error) => error)
      if (!(outcome instanceof ChoiceNeeded)) expect([rows, padded]).toContainEqual(outcome)
    }),
  )

  test.each(Object.entries(OTHERS))('a maze that is %s opens rightly, or is among the choices', (kind, generate) =>
    forAny(generate, async (rows) => {
      const outcome = await wallsOf(rows).catch((error) => error)
      if (Array.isArray(outcome)) return expect(outcome).toEqual(rows)
      // A picture of dense noise cannot be told from a QR code, so it need not be offered.
      if (name.endsWith('walls') && kind.includes('noise')) return expect(outcome.message).toMatch(/no maze|Choose/)
      expect(outcome).toBeInstanceOf(ChoiceNeeded)
      expect(await Promise.all(outcome.choices.map(({ settings }) => wallsOf(rows, settings)))).toContainEqual(rows)
    }),
  )
})
