import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { readAxis } from '../../src/lab/axes.ts'
import { readCount, readSweepForm, sweepCommand } from '../../src/lab/small-sweep.ts'
import { suggestKey, suggestValues, sweepableFields } from '../../src/lab/suggest.ts'
import { rowsCsv, statNames, summarise, tellingStat } from '../../src/lab/summary.ts'
import { playRun } from '../../src/lab/sweep.ts'
import { outputOf } from '../support/cli.ts'

const FORM = { key: 'extraGhosts', values: '0, 2', seeds: '2', ticks: '20', level: '', preset: '', bot: '' }

describe.each(GAME_IDS)('%s', (id) => {
  test('the first sweep offered gives the rows of the command that is shown', async () => {
    const game = await fetchGame(id)
    const field = sweepableFields(game).find(({ key }) => key === suggestKey(game))
    const form = { ...FORM, key: field.key, values: suggestValues(field) }
    const { plan } = readSweepForm(game, form)
    const rows = plan.runs.map((run) => playRun(game, plan.sweep, run))
    expect(rowsCsv(rows)).toBe(outputOf(`${sweepCommand(game, form, plan).replace('myriad', '')} --jobs 1`))
  })

  test('every key is offered values that it accepts', async () => {
    const game = await fetchGame(id)
    for (const field of sweepableFields(game)) {
      const { values } = readAxis(game.config, `${field.key}=${suggestValues(field)}`)
      expect(values.length, field.key).toBeGreaterThan(field.kind === 'phrase' ? 0 : 1)
    }
  })
})

test.each([
  [{ key: 'extraGhost' }, { key: 'Did you mean "extraGhosts"?' }],
  [{ values: ' ' }, { values: 'Give some values' }],
  [{ values: '-1' }, { values: 'must be a whole number from 0' }],
  [{ values: '0:50:1' }, { values: 'That is 51 values; the limit here is 50.' }],
  [{ values: '600000' }, { values: 'the limit here is 500,000' }],
  [
    { seeds: '0', ticks: '1.5' },
    { seeds: 'from 1 to 200', ticks: 'from 1 to 100,000' },
  ],
  [
    { level: 'nowhere', bot: 'nobody' },
    { level: 'Unknown level', bot: 'Unknown bot' },
  ],
  [{ bot: 'nobody' }, { bot: 'careful, blind, none' }],
  [{ preset: 'nothing' }, { preset: 'Unknown preset' }],
])('%o is refused at its field', (changes, expected) => {
  const problems = Object.entries(expected).map(([field, words]) => [field, expect.stringContaining(words)])
  expect(readSweepForm(maze, { ...FORM, ...changes })).toEqual({ problems: Object.fromEntries(problems) })
})

test('a count may group its thousands, but a decimal comma is no group', () => {
  expect(['1,000,000', '1 000 000', '1e6'].map((text) => readCount('N', text, [1, 1e6]))).toEqual([1e6, 1e6, 1e6])
  expect(() => readCount('N', '1,5', [1, 1e6])).toThrow('not "1,5"')
})

test('the command names the level, preset and bot, and quotes what a shell would act on', () => {
  const form = { ...FORM, key: 'wallLayer', values: "it's $HOME, b", level: '2', preset: 'realtime', bot: 'none' }
  expect(sweepCommand(maze, form, readSweepForm(maze, form).plan)).toBe(
    "myriad sweep maze --level 2 --preset realtime --vary 'wallLayer=it'\\''s $HOME, b' --seeds 2 --ticks 20 --bot none",
  )
})

describe('a summary', () => {
  const axis = { key: 'size', values: [10, 2, 7] }
  const row = (size, score, status = 'playing') => ({
    'config.size': size,
    seed: 1,
    tick: 9,
    status,
    room: 'hall',
    score,
  })
  const rows = [row(10, 2, 'lost'), row(10, 4), row(10, 6), row(2, 5)]

  test('gives the mean and spread of each value played, in rising order', () => {
    expect(summarise(rows, axis, 'score')).toEqual([
      { value: 2, runs: 1, mean: 5, least: 5, most: 5 },
      { value: 10, runs: 3, mean: 4, deviation: 2, least: 2, most: 6 },
    ])
    expect(summarise(rows, axis, 'share lost').map(({ mean }) => mean)).toEqual([0, 1 / 3])
  })

  test('offers numbers and endings, and begins with one that varies', () => {
    expect(statNames(rows)).toEqual(['share won', 'share lost', 'tick', 'score'])
    expect(tellingStat(rows, axis)).toBe('share lost')
  })
})
