import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createGame } from '../../src/index.ts'
import { embers } from '../engine/embers.ts'
import { folderWith, observe, outputOf, refusalOf } from '../support/cli.ts'

// The folder has no node_modules, so the imports are the command's own.
const EMBERS = readFileSync('tests/engine/embers.ts', 'utf8')
  .replace(/'\.\.\/.*'/g, "'myriad-arcade'")
  .replace('export const embers =', 'export default')
const FAULTY = `import { extendGame, type Game } from 'myriad-arcade'
import embers from './embers'
enum When { Soon = 2 }
export default extendGame(embers as Game, { id: 'faulty', systems: {
  smoke(world): void {
    if (world.tick === When.Soon) throw new Error('too much smoke')
  },
} })`
const project = () =>
  folderWith({
    'embers.ts': EMBERS,
    'embers.mjs': EMBERS,
    'faulty.ts': FAULTY,
    'typo.ts': 'const a: number = 1\nconst = 2',
    'typo.mjs': 'const a = 1\nconst = 2',
    'imports.mjs': "import './typo.mjs'",
    'rude.ts': FAULTY.replace("new Error('too much smoke')", "'too much smoke'"),
    'ends.ts': FAULTY.replace("throw new Error('too much smoke')", "world.status = 'won'"),
    'levels.ts': `import { defineGame } from 'myriad-arcade'
      export default defineGame({ id: 'levels', components: {}, setup() {}, systems: {},
        readLevel(source) { if (source.text.includes('!')) throw new Error('too loud'); return { source, settings: {} } } })`,
    'quiet.txt': 'a',
    'loud.txt': 'a!',
    'nothing.js': 'export default {}',
  })

test('a game is run, saved, played, swept and measured by its path', () => {
  const cwd = project()
  const session = createGame(embers)
  session.tick(9)
  const { hash, stats } = session.observe()
  outputOf('run embers.mjs --ticks 4 --save a.myriad', { cwd })
  expect(observe('./embers.ts --load a.myriad --ticks 5', { cwd }).hash).toBe(hash)
  expect(refusalOf('run maze --load a.myriad', { cwd })).toContain('"embers"')
  expect(outputOf('play embers.ts', { cwd, input: 'tick 9\n' })).toContain(`tick 9, entities ${stats.entities}`)
  expect(outputOf('sweep embers.ts --seeds 2 --ticks 9 --jobs 2', { cwd })).toContain(
    `\n1,9,playing,${Object.values(stats)}\n`,
  )
  const [row] = JSON.parse(outputOf('bench embers.ts --counts 1000 --json', { cwd }))
  expect(row.entities).toBe(1000)
  // Its room for a million entities would make this about 19,000.
  expect(row.bytesPerEntity).toBeLessThan(200)
  expect(outputOf('check levels.ts quiet.txt', { cwd })).toBe('quiet.txt: ok\n')
})

test.each([
  ['run faulty.ts --ticks 3', 'faulty.ts:6: The system "smoke" failed: too much smoke'],
  ['sweep faulty.ts --seeds 2 --ticks 3 --jobs 2', 'faulty.ts:6: The system "smoke" failed: too much smoke'],
  ['sweep rude.ts --ticks 3', 'rude.ts: The system "smoke" failed: too much smoke'],
  ['bench ends.ts --counts 100', 'stopped playing at tick 2 (won). Give the game a "stress" recipe'],
  ['check levels.ts quiet.txt loud.txt', 'levels.ts:3: too loud'],
  ['check embers.ts quiet.txt', 'quiet.txt: The game "embers" reads no level files'],
  ['run typo.ts', /^typo\.ts:2:7: Unexpected token/],
  ['run imports.mjs', /^typo\.mjs:2:7: Unexpected token/],
  ['run nothing.js', 'default export must be a game'],
  ['run absent.ts', 'no such file'],
])('%s says what is wrong, and where', (line, message) => expect(refusalOf(line, { cwd: project() })).toMatch(message))
