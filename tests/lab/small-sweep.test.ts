import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { findField } from '../../src/engine/config/fields.ts'
import { plainNumber } from '../../src/engine/config/typed-number.ts'
import { game as ecosystem } from '../../src/games/ecosystem/game.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { readAxis } from '../../src/lab/axes.ts'
import { readCount, readSweepForm, SWEEP_FIELDS } from '../../src/lab/small-sweep.ts'
import { Suggestions } from '../../src/lab/suggest.ts'
import { rowsOfRun } from '../../src/lab/sweep.ts'
import { SweepFindings } from '../../src/lab/sweep-record.ts'
import { embers } from '../engine/embers.ts'
import { outputOf } from '../support/cli.ts'

const EMPTY = Object.fromEntries(SWEEP_FIELDS.map((name) => [name, '']))
const FORM = { ...EMPTY, key: 'extraGhosts', values: '0, 2', seeds: '2', ticks: '20' }

function play(game, changes) {
  const { plan, problems } = readSweepForm(game, { ...FORM, ...changes })
  expect(problems).toEqual({})
  const { axes, stats, command, sweep } = plan
  const runs = plan.runs.map((run) => rowsOfRun(game, sweep, run))
  return new SweepFindings({ axes, stats, command, runs, seeds: 2, every: sweep.every })
}

describe.each(GAME_IDS)('%s', (id) => {
  test('the first sweep offered can be played', async () => {
    const game = await fetchGame(id)
    const suggestions = new Suggestions(game, {})
    const { key } = suggestions
    expect(play(game, { key, values: suggestions.values(findField(game.config, key)) }).played).toBeGreaterThan(2)
  })

  test('every key is offered values that it accepts', async () => {
    const game = await fetchGame(id)
    const suggestions = new Suggestions(game, {})
    for (const field of suggestions.fields.filter(({ kind }) => kind !== 'phrase')) {
      const { values } = readAxis(game.config, `${field.key}=${suggestions.values(field)}`)
      expect(values.length, field.key).toBeGreaterThan(1)
    }
  })
})

test("suggestions lie around the preset's own value, and stop where the game would refuse them", () => {
  const valuesOf = (preset, key) => new Suggestions(ecosystem, { preset }).values(findField(ecosystem.config, key))
  expect(valuesOf(undefined, 'width')).toBe('10:30:5')
  expect(valuesOf('food-chain', 'width')).toBe('136:376:60')
  expect(valuesOf('food-chain', 'species.grass.share')).toBe('0.3:0.7:0.1')
  expect(valuesOf('food-chain', 'species.fox.share')).toBe('0,0.3')
})

test('a sweep gives the rows of the command that is shown, whatever it asks for', () => {
  const form = {
    values: '0,2',
    key2: 'endless',
    values2: 'no,yes',
    every: '4',
    until: 'moves>=10',
    stats: 'moves,ghosts',
  }
  const findings = play(maze, form)
  expect(findings.toCsv()).toBe(outputOf(`${findings.record.command.replace(/^myriad|'/g, '')} --jobs 1`))
})

test('a game with no keys, levels or bots is swept over seeds alone', () => {
  expect(new Suggestions(embers, {}).key).toBeUndefined()
  const [{ points }] = play(embers, { key: '', every: '10' }).summary.graph('entities').lines
  expect(points.map(({ x }) => x)).toEqual([0, 10, 20])
  expect(points[0].mean).toBe(100)
})

test('a key that changed nothing is named, once every run is in', () => {
  const findings = play(maze, { key2: 'width', values2: '11,21' })
  expect(findings.warnings).toEqual([expect.stringMatching(/^width changed nothing/)])
  expect(play(maze, { key2: 'width', values2: '11,21', level: 'generated' }).warnings).toEqual([])
  delete findings.record.runs[7]
  expect(new SweepFindings(findings.record).warnings).toEqual([])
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
  [{ key2: 'extraGhosts', values2: '1' }, { key2: 'varied twice' }],
  [{ seeds: '200', ticks: '1000', every: '1' }, { every: '400,400 rows; the limit here is 100,000' }],
  [
    { until: 'move==1', stats: 'wolf' },
    { until: 'Did you mean "moves"?', stats: 'Unknown stat "wolf"' },
  ],
  [{ bot: 'nobody' }, { bot: 'The choices are: ' }],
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
  expect(readSweepForm(maze, form).plan.command).toBe(
    "myriad sweep maze --level 2 --preset realtime --vary 'wallLayer=it'\\''s $HOME, b' --seeds 2 --ticks 20 --bot none",
  )
})

test.each([
  ['0,25; 0,5', [0.25, 0.5]],
  ['0,1:0,3:0,1', [0.1, 0.2, 0.3]],
  ['0:1:0,5', [0, 0.5, 1]],
  ['0,1', [0, 1]],
])('values may have decimal commas: %s', (values, expected) => {
  expect(readSweepForm(maze, { ...FORM, key: 'loopShare', values }).plan.axes[0].values).toEqual(expected)
})

test.each([
  ['1,5', false, '.', '1.5'],
  [' -0,125 ', false, '.', '-0.125'],
  ['1,500', false, '.', '1500'],
  ['1,500', false, ',', '1.500'],
  ['1.500', false, ',', '1.500'],
  ['1.234,5', false, ',', '1234.5'],
  ['1,234.5', false, '.', '1234.5'],
  ['1,5/2', false, '.', '1.5/2'],
  ['1,500', true, ',', '1500'],
  ['10 000', true, '.', '10000'],
  ['2,0', true, '.', '2'],
  ['1,5', true, '.', '1,5'],
  ['1,2,3', false, '.', '1,2,3'],
  ['a,b', false, '.', 'a,b'],
])('a typed %j (whole: %s, mark: %s) is %s', (typed, isWhole, mark, plain) => {
  expect(plainNumber(typed, isWhole, mark)).toBe(plain)
})

test("the page's CSV has a column for a stat that first appears in the middle of a run", () => {
  const start = { seed: 1, tick: 0, status: 'playing', sick: 5 }
  const runs = [[start, { ...start, tick: 1, recovered: 2 }]]
  expect(new SweepFindings({ axes: [], seeds: 1, every: 1, command: '', runs }).toCsv()).toBe(
    'seed,tick,status,sick,recovered\n1,0,playing,5,\n1,1,playing,5,2\n',
  )
})
