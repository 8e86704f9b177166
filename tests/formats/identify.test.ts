import { expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { defineGame } from '../../src/engine/simulation/define-game.ts'
import { namedGame, withGameName } from '../../src/engine/text/grid-level.ts'
import { gamesOfLevel } from '../../src/formats/identify.ts'
import { lbreakoutLevel, MAZE, movingAi, open, png, ROOM, redraw, refusal } from './samples.ts'

const games = await Promise.all(GAME_IDS.map(fetchGame))
const HALL = ['#'.repeat(14), ...Array(7).fill(`#${'.'.repeat(12)}#`), `${'#'.repeat(12)}X#`].join('\n')
const CLOSED = [...HALL.replace('.', 'P').replace('..', 'X.').split('\n').slice(0, -1), '#'.repeat(14)]
const HERD = 'W..S\n.gg.\nS..g\n'

async function whose(file: string | Uint8Array) {
  const found = await gamesOfLevel(games, Buffer.from(file), 'sample')
  return found.map(({ game, problem }) => (problem ? `${game.id}: ${problem.reason}` : game.id)).sort()
}

test.each([
  ['a maze', MAZE.join('\n'), ['maze']],
  ['wolves, sheep and grass', HERD, ['breakout', 'ecosystem']],
  ['the same, saved', withGameName(HERD, 'ecosystem'), ['ecosystem']],
  ['a maze cut short', MAZE.slice(0, 2).join('\n'), ['breakout', expect.stringMatching(/^maze: .*no exit/)]],
  ['a maze with no P', HALL, [expect.stringMatching(/^maze: .*add a P/), 'monster-maze']],
  ['the same, with a key of one game', `; zombies: 2\n${HALL}`, ['monster-maze']],
  ['a slip', MAZE.join('\n').replace('..', '.~'), [expect.stringMatching(/^maze: Unknown symbol "~"/)]],
  ['a broken level that names its game', withGameName('hello', 'maze'), [expect.stringMatching(/^maze: Unknown/)]],
  ['a maze in letters that would be bricks, but for its outer wall', redraw('# SE', CLOSED), ['maze', 'monster-maze']],
  ['a Moving AI map', movingAi(ROOM), ['maze', 'monster-maze']],
  ['a picture', png(ROOM), ['maze', 'monster-maze']],
  ['a level set', lbreakoutLevel('a', 'b', ['d']), ['breakout']],
  ['prose', 'Dear all,\nthe meeting is moved to Monday.\nBest wishes', []],
  ['a table', 'tick,wolf\n0,12\n1,14\n2,9', []],
  ['a link', 'https://example.com/#/maze?seed=1', []],
  ['a tileset', '<tileset name="a"/>', []],
])('%s is offered to the right games', async (_, file, ids) => {
  expect(await whose(file)).toEqual(ids)
})

test("a game's first level is among its own", async () => {
  for (const { id, levels } of games) expect(await whose(levels.at(id === 'adventure' ? -1 : 0).text)).toContain(id)
})

test('a level names one game, which reads it and which the others point to', async () => {
  const saved = withGameName(withGameName(HERD, 'breakout'), 'ecosystem')
  expect([saved, namedGame(saved)]).toEqual([`; game: ecosystem\n${HERD}`, 'ecosystem'])
  const ecosystem = await fetchGame('ecosystem')
  expect(ecosystem.readLevel((await open(ecosystem, saved)).source)).toMatchObject({ width: 4, height: 3 })
  expect(await refusal(await fetchGame('breakout'), saved)).toMatch(/for the game "ecosystem"/)
})

test('a game with no levels takes none, and a game built on another takes what that one does', async () => {
  const bare = defineGame({ id: 'bare', components: {}, setup() {}, systems: {} })
  const built = { ...(await fetchGame('maze')), id: 'built', extends: 'maze' }
  for (const file of [MAZE.join('\n'), withGameName(MAZE.join('\n'), 'maze'), redraw('%.SE'), movingAi(ROOM)]) {
    const found = await gamesOfLevel([bare, built], Buffer.from(file), 'sample')
    expect(found.map(({ game, problem }) => [game.id, problem])).toEqual([['built', undefined]])
    expect((await open(built, file)).rows).toHaveLength(5)
  }
})
