import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { folderWith } from '../support/cli.ts'
import { start } from '../support/games.ts'
import { myriad, observe, outputOf, refusalOf } from './in-process.ts'

const games = await Promise.all(GAME_IDS.map(fetchGame))

describe.each(games)('$id', (game) => {
  const { id } = game

  test('play opens on the text that run prints, if the game takes turns by line', async () => {
    if (game.terminalHelp === undefined) expect(await refusalOf(`play ${id}`)).toContain('a line at a time')
    else expect(await outputOf(`play ${id}`, { input: 'help\nquit\n' })).toContain(start(game).observe().text.trimEnd())
  })

  test('a line that is no command is answered in words, or else stops the run', async () => {
    const input = 'tick\nflibber'
    if (id === 'adventure') expect((await observe(`${id} --input -`, { input })).text).toContain('flibber')
    else
      expect(await refusalOf(`run ${id} --input -`, { input })).toContain(
        'standard input:2:1: Unknown command "flibber"',
      )
  })
})

test('solve prints a script that wins in run', async () => {
  const input = await outputOf('solve maze --seed 7')
  expect((await observe('maze --seed 7 --input -', { input })).status).toBe('won')
})

test('solve exits with 1 and prints no script when there is no way to win', async () => {
  const { status, stdout } = await myriad('solve maze --level map.txt', { cwd: folderWith({ 'map.txt': 'P#X' }) })
  expect([status, stdout]).toEqual([1, ''])
})
