import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { GAME_IDS } from '../../scripts/shipped.ts'
import * as library from '../../src/index.ts'
import { observe } from '../support/cli.ts'

const { createGame, InputError } = library

// People import these, so a name may be added here but never taken away.
const VALUES = [
  ...['InputError', 'collision', 'createGame', 'ghostThroughWalls', 'movement', 'paddleBounce', 'spreading'],
  ...['EntityArray', 'SpatialIndex', 'atan2', 'cellsOf', 'cos', 'defineGame', 'emit', 'extendGame', 'grid', 'loadGame'],
  ...['paintEntities', 'query', 'sin', 'spawn'],
].sort()

test('it still exports all that was released', () =>
  expect(Object.keys(library)).toEqual(expect.arrayContaining(VALUES)))

test.each(GAME_IDS)('%s plays as it does on the command line', (id) => {
  const game = createGame(id, { seed: '007' })
  game.tick(3)
  expect(game.observe()).toEqual(observe(`${id} --seed 007 --ticks 3 --entities`))
  expect(game.observe({ entities: false })).not.toHaveProperty('entities')
})

test('level text may come as an editor saved it', () => {
  const hashOf = (text) => createGame('maze', { text }).observe().hash
  expect(hashOf('\ufeff#P\u00a0X\r\n####\r\n')).toBe(hashOf(['#P.X', '####']))
})

test.each([
  [() => createGame('maez'), 'Did you mean "maze"?'],
  [() => createGame('maze', { text: 'P?X' }), 'level:1:2:'],
  [() => createGame('maze', { text: 'PX', level: 'generated' }), 'not both'],
  [() => createGame('maze', { config: { extraGhost: 1 } }), 'Did you mean "extraGhosts"?'],
  [() => createGame('maze').runSystem('toString'), 'The systems are: switching, movement,'],
])('refuses bad input in words (%#)', (attempt, message) => {
  expect(attempt).toThrow(InputError)
  expect(attempt).toThrow(message)
})

test.each([
  ['testing/index.ts', 'ContractOptions checkContract readEntity spawn'],
  [
    'entries/page.ts',
    'MountOptions MountedGame PageGame StartOptions mountGame sharing startArcade startGame undo workshop',
  ],
  ['entries/worker.ts', 'serveGame serveGames'],
  [
    'render/index.ts',
    'Atlas Binding Bursts CellLayer CellLayout GameScene Point PointerPhase Pose ShownEntity SpriteLayer Swipe Tileset Update prefersReducedMotion',
  ],
])('%s exports exactly these', (file, names) => {
  const found = readFileSync(`src/${file}`, 'utf8').matchAll(/^export (?:(?:type )?\{ (.+?) \}|(?:async )?\w+ (\w+))/gm)
  const exported = [...found].flatMap(([, list, name]) => name ?? list.replaceAll('type ', '').split(', '))
  expect(exported.sort().join(' ')).toBe(names)
})

test.each(GAME_IDS)('games/%s exports every listed system', async (id) => {
  const { game, ...exported } = await import(`../../src/games/${id}/index.ts`)
  expect(exported).toMatchObject(game.systems)
})
