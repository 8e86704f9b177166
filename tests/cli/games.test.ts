import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { folderWith, myriad, observe, outputOf, refusalOf } from '../support/cli.ts'
import { start } from '../support/games.ts'

const games = await Promise.all(GAME_IDS.map(fetchGame))

describe.each(games)('$id', (game) => {
  const { id } = game

  test('solve prints a script that wins in run, if the game can be won', () => {
    if (game.solve) {
      const input = outputOf(`solve ${id} --seed 7`)
      expect(observe(`${id} --seed 7 --input -`, { input }).status).toBe('won')
    } else {
      expect(refusalOf(`solve ${id}`)).toContain('nothing to solve')
    }
  })

  test('play opens on the text that run prints, if the game takes turns by line', () => {
    if (game.terminalHelp === undefined) expect(refusalOf(`play ${id}`)).toContain('a line at a time')
    else expect(outputOf(`play ${id}`, { input: 'help\nquit\n' })).toContain(start(game).observe().text.trimEnd())
  })

  test('a line that is no command is answered in words, or else stops the run', () => {
    const input = 'tick\nflibber'
    if (id === 'adventure') expect(observe(`${id} --input -`, { input }).text).toContain('flibber')
    else expect(refusalOf(`run ${id} --input -`, { input })).toContain('standard input:2:1: Unknown command "flibber"')
  })

  test('check passes the shipped levels', () => {
    const files = Object.fromEntries(game.levels.map(({ name, text }) => [name, text]))
    const { status, stderr } = myriad(`check ${id} ${Object.keys(files).join(' ')}`, { cwd: folderWith(files) })
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  })

  test('sweep has a column for every stat', () => {
    const [header, ...rows] = outputOf(`sweep ${id} --seeds 2 --ticks 5 --jobs 1`).trimEnd().split('\n')
    expect(header.split(',')).toEqual(['seed', 'tick', 'status', ...Object.keys(start(game).observe().stats)])
    expect(rows).toHaveLength(2)
  })

  test('bench gives a row of figures', () => {
    const [row, ...others] = JSON.parse(outputOf(`bench ${id} --counts 3000 --json`))
    expect([Object.keys(row), others]).toEqual([['entities', 'msPerTick', 'nsPerEntity', 'bytesPerEntity'], []])
    expect(Math.abs(Math.log2(row.entities / 3000))).toBeLessThan(1)
    for (const figure of Object.values(row)) expect(figure).toBeGreaterThan(0)
  })
})

test('solve exits with 1 and prints no script when there is no way to win', () => {
  const { status, stdout } = myriad('solve maze --level map.txt', { cwd: folderWith({ 'map.txt': 'P#X' }) })
  expect([status, stdout]).toEqual([1, ''])
})
