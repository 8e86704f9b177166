import { expect, test } from 'vitest'
import { levelsIn } from '../../src/engine/simulation/setup.ts'
import { game as breakout } from '../../src/games/breakout/game.ts'
import { start } from '../support/games.ts'
import { lbreakoutLevel, open, refusal } from './samples.ts'

async function levelsOf(file: string) {
  const { source, notes } = await open(breakout, file)
  const levels = levelsIn(breakout, source).map((level) => breakout.readLevel(level))
  const names = [...levels[0].cells].filter(Boolean).map((cell) => breakout.legend?.entries[cell].name)
  return { source, notes, levels, names }
}

test('levels keep their order, titles and authors, and one with nothing to break is skipped', async () => {
  const levels = [
    lbreakoutLevel('Ann', 'First', ['dd#']),
    lbreakoutLevel('Ann', 'Walls', ['E#@']),
    lbreakoutLevel('', 'Last', ['d']),
  ]
  const set = await levelsOf(`Version: 1.0\n${levels.join('')}`)
  expect(set.levels).toMatchObject([
    { title: 'First', author: 'Ann' },
    { title: 'Last', author: '' },
  ])
  expect(set.notes[0]).toBe('Skipped 1 level with nothing to break: level 2 ("Walls").')
  expect(start(breakout, { level: set.source }).observe().stats.bricks).toBe(2)
})

test('bricks keep their strength, and long rows are cut', async () => {
  const { names, notes } = await levelsOf(lbreakoutLevel('a', 't', ['abcvxyz!*E#@dK??']))
  expect(names.join(' ')).toBe(
    'cyan twoHits threeHits fourHits green twoHits threeHits green explosive unbreakable unbreakable unbreakable red blue',
  )
  expect(notes).toContain('Bricks do not heal here: 3 cells marked x y z.')
})

test('a bonus turns a one-hit brick into a power-up brick, and the rest are reported', async () => {
  const { names, notes } = await levelsOf(lbreakoutLevel('a', 't', ['dddddcd.'], ['b+s<lbwb']))
  expect(names).toEqual(['multiBall', 'widePaddle', 'stickyPaddle', 'slowBall', 'extraLife', 'threeHits', 'red'])
  expect(notes).toEqual([
    expect.stringMatching(/strong.*1 cell marked b/),
    expect.stringMatching(/no match.*1 cell marked w/),
  ])
})

test('the energy ball comes in, with the walls that only it breaks', async () => {
  const bricks = ['...dddddddd...', '######@@#####E', '......ec......']
  const { names, levels, source, notes } = await levelsOf(lbreakoutLevel('a', 't', bricks, ['', '', '......mm']))
  expect(names.slice(8)).toEqual([...Array(13).fill('shield'), 'unbreakable', 'energyBall', 'energyBall'])
  expect(start(breakout, { level: source }).observe().stats.bricks).toBe(10)
  expect(levels[0].settings).toEqual({ rescue: true })
  expect(notes.at(-1)).toMatch(/to keep their energy ball: 1 cell marked c/)
})

test('a capital has the colour of its small letter', async () => {
  const [small, capital] = await Promise.all(
    ['fghijk', 'FGHIJK'].map((row) => levelsOf(lbreakoutLevel('a', 't', [row]))),
  )
  expect(capital.names).toEqual(small.names)
})

const SET = lbreakoutLevel('a', 't', ['', 'dd.dd'])
test.each([
  ['a row of spaces', SET.replace('.'.repeat(14), ' '.repeat(14)), []],
  ['an empty line for a row', SET.replace('.'.repeat(14), ''), []],
  ['stray empty lines', SET.replace('dd.', '\ndd.').replace('Bonus:', '\nBonus:\n'), []],
  ['an unknown brick', SET.replace('dd.dd', 'ddldd'), [expect.stringMatching(/no known brick.*1 cell marked l/)]],
  ['words at the end', `${SET}Made in 2026, have fun\n`, [expect.stringMatching(/1 line of text/)]],
])('a set with %s opens as in the original', async (_, file, notes) => {
  const [clean, read] = await Promise.all([levelsOf(SET), levelsOf(file)])
  expect([read.source.text, read.notes]).toEqual([clean.source.text, notes])
})

test.each(['---', '; lives: 99', 'a\u2028; lives: 99\v---\u0085---', '\x1b[2J'])(
  'the name %j stays a name',
  async (name) => {
    const { source, levels } = await levelsOf(lbreakoutLevel(name, name, ['d']))
    expect(levels.map((level) => level.settings)).toEqual([{}])
    expect(source.text.split('\n')).toHaveLength(2 + 18 + 1)
    expect(source.text).not.toMatch(/[^\n -~\ufffd]/)
  },
)

test.each([
  [lbreakoutLevel('a', 't', ['d\td']), /^sample:5:2: A tab/],
  [lbreakoutLevel('a', 't', ['d']).replace('Bonus:', 'd\nBonus:'), /^sample:23:1: Expected "Bonus:"/],
  [lbreakoutLevel('a', 't', ['d']).replace('d.............\n', ''), /^sample:22:1: Expected 18 rows.*found 17/],
  [lbreakoutLevel('a', 't', ['d']).slice(0, 100), /cut short/],
  [lbreakoutLevel('a', 't\nmore', ['d']), /^sample:4:1: Expected "Bricks:"/],
  [lbreakoutLevel('a', 't', ['#']), /No level of this set has anything to break/],
])('a faulty set is refused with its place and cause (%#)', async (file, message) => {
  expect(await refusal(breakout, file)).toMatch(message)
})
