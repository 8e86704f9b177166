import { XMLValidator } from 'fast-xml-parser'
import { describe, expect, test } from 'vitest'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { drawPlot } from '../../src/lab/plot/plot.ts'
import { toMarkup } from '../../src/lab/plot/svg.ts'
import { Summary } from '../../src/lab/summary.ts'
import { rowsOfRun } from '../../src/lab/sweep.ts'
import { meets, readCondition } from '../../src/lab/until.ts'

const SAMPLE = { seed: 1, tick: 9, status: 'playing', room: 'Hall', isLit: true, score: 4 }

describe('a run', () => {
  const setup = planGame(maze, { level: 'generated', config: { extraGhosts: 9, endless: true } })
  const rowsOf = (sweep) => rowsOfRun(maze, { setup, ticks: 25, ...sweep }, { combination: 0, varied: {}, seed: 3 })
  const ticksOf = (sweep) => rowsOf(sweep).map(({ tick }) => tick)
  const until = (text) => [readCondition(rowsOf({ ticks: 0 })[0], text)]

  test('has a row at the start, every so often and at the end, and none twice', () => {
    expect(ticksOf({ every: 10 })).toEqual([0, 10, 20, 25])
    expect(ticksOf({ every: 10, ticks: 20 })).toEqual([0, 10, 20])
    expect(ticksOf({ every: 10, ticks: 0 })).toEqual([0])
    expect(ticksOf({ every: 99 })).toEqual([0, 25])
  })

  test('ends at the first tick that meets a comparison, even the very first', () => {
    expect(ticksOf({ every: 10, until: until('tick>=13') })).toEqual([0, 10, 13])
    expect(ticksOf({ until: [...until('tick==20'), ...until('moves>6')], bot: 'blind' })).toEqual([7])
    expect(ticksOf({ every: 10, until: until('ghosts>0') })).toEqual([0])
  })

  test.each(Object.keys(maze.bots))('by the bot %s ends the same, however often it is looked at', (bot) => {
    const [last] = rowsOf({ bot, ticks: 2000 })
    const rows = rowsOf({ bot, ticks: 2000, every: 1, until: until('ghosts<0') })
    expect(rows.at(-1)).toEqual(last)
    expect(rows.map(({ tick }) => tick)).toEqual([...Array(last.tick + 1).keys()])
  })
})

describe('a comparison', () => {
  test.each([
    ['score==4', 'SCORE = 5'],
    ['score!=3', 'score!=4'],
    ['score<=4', 'score<4'],
    ['score >= 8/2', 'score>4'],
    ['room==hall', 'room!=Hall'],
    ['isLit==true', 'status==won'],
  ])('%s holds, and %s does not', (...texts) => {
    expect(texts.map((text) => meets(SAMPLE, readCondition(SAMPLE, text)))).toEqual([true, false])
  })

  test.each([
    ['score', 'Expected a stat'],
    ['score=>1', 'Expected a stat'],
    ['scor==1', 'Did you mean "score"?'],
    ['seed==1', 'Unknown stat'],
    ['score==none', 'score is a number'],
    ['room<a', 'compare it with == or !='],
    ['isLit==1', 'true or false'],
  ])('%s is refused', (text, message) => {
    expect(() => readCondition(SAMPLE, text)).toThrow(message)
  })
})

describe('a summary', () => {
  const size = { key: 'size', values: [10, 2, 7] }

  function bySize() {
    const summary = new Summary([size], undefined, SAMPLE)
    for (const score of [2, 4, 6]) summary.add(0, { ...SAMPLE, score, status: score === 2 ? 'lost' : 'playing' }, true)
    summary.add(1, { ...SAMPLE, score: 5 }, true)
    return summary
  }

  test('gives the mean and spread of each value played, in rising order', () => {
    expect(bySize().graph('score').lines[0].points).toEqual([
      { x: 2, runs: 1, mean: 5, least: 5, most: 5 },
      { x: 10, runs: 3, mean: 4, deviation: 2, least: 2, most: 6 },
    ])
    expect(bySize().atEnd('share lost', 0).mean).toBeCloseTo(1 / 3)
  })

  test('offers numbers and endings, and knows which vary', () => {
    expect(bySize().stats).toEqual(['tick', 'share won', 'share lost', 'isLit', 'score'])
    expect(bySize().tellingStats()).toEqual(['share lost', 'score'])
  })

  test('has a line for each value of a second key', () => {
    const summary = new Summary([size, { key: 'wet', values: [false, true] }], undefined, SAMPLE)
    for (const score of summary.combinations.keys()) summary.add(score, { ...SAMPLE, score }, true)
    expect(summary.graph('score').lines.map(({ label, points }) => [label, points.map(({ mean }) => mean)])).toEqual([
      ['wet=false', [2, 4, 0]],
      ['wet=true', [3, 5, 1]],
    ])
  })

  test('by tick, a run that has ended keeps its last value', () => {
    const summary = new Summary([], 10, SAMPLE)
    for (const run of [
      { 0: 8, 10: 4, 13: 0 },
      { 0: 8, 10: 6, 20: 10, 25: 12 },
    ]) {
      const rows = Object.entries(run)
      for (const row of rows) summary.add(0, { ...SAMPLE, tick: Number(row[0]), score: row[1] }, row === rows.at(-1))
    }
    const { points } = summary.graph('score').lines[0]
    expect(points.map(({ x, mean, runs }) => `${x}: ${mean} of ${runs}`)).toEqual([
      '0: 8 of 2',
      '10: 5 of 2',
      '20: 5 of 2',
      '25: 6 of 2',
    ])
  })

  test('a long run is thinned to a few hundred points, each still true', () => {
    const summary = new Summary([], 1, SAMPLE)
    for (const last of [3, 20_001]) {
      for (let tick = 0; tick <= last; tick++) summary.add(0, { ...SAMPLE, tick, score: tick }, tick === last)
    }
    const { points } = summary.graph('score').lines[0]
    expect(points.length).toBeLessThanOrEqual(501)
    expect(points.at(-1).x).toBe(20_001)
    expect(points.filter(({ x, least, most, runs }) => most !== x || least !== Math.min(x, 3) || runs !== 2)).toEqual(
      [],
    )
  })

  test('is drawn with its mean inside its band, and with text kept as text', () => {
    const markup = toMarkup(drawPlot([{ ...bySize().graph('score'), stat: '<script>&' }]))
    expect(XMLValidator.validate(markup)).toBe(true)
    expect(markup).not.toMatch(/<script|NaN/)
    const heights = (tag) =>
      new RegExp(`<${tag} points="(.*?)"`)
        .exec(markup)[1]
        .match(/(?<=,)[\d.]+/g)
        .map(Number)
    const [[, mean], [, most, least]] = [heights('polyline'), heights('polygon')]
    expect(most).toBeLessThan(least)
    expect(mean).toBeCloseTo((most + least) / 2, 0)
  })
})
