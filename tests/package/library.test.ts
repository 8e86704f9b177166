import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { GAME_IDS } from '../../scripts/shipped.ts'
import * as library from '../../src/index.ts'
import { folderWith, observe } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

const { createGame, InputError } = library

// People import these, so a name may be added here but never taken away.
const VALUES = [
  ...['InputError', 'collision', 'createGame', 'ghostThroughWalls', 'movement', 'paddleBounce', 'spreading'],
  ...['EntityArray', 'SpatialIndex', 'atan2', 'cellsOf', 'cos', 'defineGame', 'emit', 'extendGame', 'grid', 'loadGame'],
  ...['paintEntities', 'query', 'sin', 'spawn'],
].sort()
const TYPES = ['Game', 'GameId', 'GameOptions', 'Observation', 'Session', 'WorldOf']

test('exports exactly these, and the manual names each', () => {
  expect(Object.keys(library).sort()).toEqual(VALUES)
  const types = readFileSync('src/index.ts', 'utf8').matchAll(/\btype (?:\{ ([\w, ]+) \}|(\w+))/g)
  expect([...types].flatMap(([, list, name]) => name ?? list.split(', ')).sort()).toEqual(TYPES)
  const page = readFileSync('docs/library.md', 'utf8')
  expect([...VALUES, ...TYPES].filter((name) => !page.includes(`\`${name}`))).toEqual([])
})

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
  [() => createGame('maze').runSystem('toString'), 'The systems are: movement,'],
])('refuses bad input in words (%#)', (attempt, message) => {
  expect(attempt).toThrow(InputError)
  expect(attempt).toThrow(message)
})

test("the manual's examples pass against the build, and its types accept them and refuse mistakes", () => {
  const examples = codeBlocks('docs/library.md', 'ts').map((code, index) => [`example-${index}.test.ts`, code])
  const cwd = folderWith({
    ...Object.fromEntries(examples),
    'package.json': '{ "type": "module" }',
    'tsconfig.json':
      '{ "compilerOptions": { "strict": true, "module": "nodenext", "noEmit": true, "skipLibCheck": true } }',
    'mistakes.ts': `
      import { createGame, movement } from 'myriad-arcade'
      // @ts-expect-error
      createGame('maze', { config: { extraGhosts: 'many' } })
      // @ts-expect-error
      createGame('maze').world.components.velocity
      // @ts-expect-error
      movement(createGame('ecosystem').world)
      createGame('maze', { config: { 'colors.wall': '#fff', colors: { exit: '#0f0' } } })`,
  })
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(resolve('.'), join(cwd, 'node_modules/myriad-arcade'), 'junction')
  symlinkSync(resolve('node_modules/vitest'), join(cwd, 'node_modules/vitest'), 'junction')
  for (const [tool, ...words] of [['tsc'], ['vitest', 'run']]) {
    const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin', tool), words, { cwd, encoding: 'utf8' })
    expect(status, stdout + stderr).toBe(0)
  }
})
