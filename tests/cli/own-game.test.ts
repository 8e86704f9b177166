import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, myriad, observe, outputOf, refusalOf } from '../support/cli.ts'

const GAME = `import { defineGame } from 'myriad-arcade'
export default defineGame({ id: 'fuse', components: {}, config: { length: 9 }, setup() {}, systems: {
  burn(world): void {
    if (world.tick === world.config.length) throw new Error('bang')
  },
} })`

test("a sweep's workers take a TypeScript game by its path, and name the line and system of its error", () => {
  const cwd = folderWith({ 'fuse.ts': GAME })
  expect(myriad('sweep fuse.ts --vary length=9,2 --ticks 3 --jobs 1', { cwd })).toMatchObject({
    status: 2,
    stdout: 'config.length,seed,tick,status,entities\n9,1,3,playing,0\n',
    stderr: 'fuse.ts:4: The system "burn" failed: bang\n',
  })
})

test('a game may use what Vite offers, and shares the engine and bitECS though its folder has other copies', () => {
  const cwd = folderWith({
    'sizes.json': '{ "flock": 3 }',
    'a.txt': '#P#',
    'b.txt': '#X#',
    'game.ts': `import { readFileSync } from 'node:fs'
      import { query } from 'bitecs'
      import { defineGame, spawn } from 'myriad-arcade'
      import { InputError } from 'myriad-arcade/engine'
      import sizes from './sizes.json'
      import level from './a.txt?raw'
      namespace Rules { export const lives = 2 }
      const levels = import.meta.glob('./*.txt', { query: '?raw', import: 'default', eager: true })
      const beside = readFileSync(new URL('./b.txt', import.meta.url), 'utf8')
      export default defineGame({ id: 'birds', components: { bird: {} }, systems: {},
        setup(world) { for (let made = 0; made < sizes.flock; made++) spawn(world, { bird: {} }) },
        commands: { fly() { throw new InputError('Not yet.') } },
        stats: (world) => ({ birds: query(world, [world.components.bird]).length, level, levels: Object.values(levels).join(''), lives: Rules.lives, beside }) })`,
  })
  for (const name of ['bitecs', 'myriad-arcade']) {
    mkdirSync(join(cwd, 'node_modules', name), { recursive: true })
    writeFileSync(join(cwd, 'node_modules', name, 'index.js'), 'throw new Error("another copy")')
  }
  expect(observe('game.ts', { cwd }).stats).toEqual({
    birds: 3,
    level: '#P#',
    levels: '#P##X#',
    lives: 2,
    beside: '#X#',
  })
  expect(refusalOf('run game.ts --input -', { cwd, input: 'fly' })).toBe('standard input:1:1: Not yet.\n')
  expect(refusalOf('sweep game.ts --out a.txt', { cwd })).toContain('This command reads this file')
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('#P#')
})

test.each([
  ['fuse (1).ts', GAME.replace('length: 9', 'length: 1'), 'fuse (1).ts:4: The system "burn" failed: bang'],
  ['typo.ts', 'const a: number = 1\nconst = 2', 'typo.ts:2:7: Unexpected token'],
  ['early.ts', 'enum A { B }\n\nthrow new Error("too soon")\nexport default 1', 'early.ts:3: too soon'],
  ['bad.json', '{\n"a":,}', 'bad.json: Unexpected token'],
])('an error in the imported file %s names that file', (file, text, message) => {
  const cwd = folderWith({ [file]: text, 'game.ts': `export { default } from './${file}'` })
  expect(refusalOf('run game.ts --ticks 1', { cwd }).slice(0, message.length)).toBe(message)
})

test('a stat that appears after the start stops the CSV with its name, unless other columns are chosen', () => {
  const cwd = folderWith({
    'late.mjs': `import { defineGame } from 'myriad-arcade'
      export default defineGame({ id: 'late', components: {}, setup() {}, systems: {},
        stats: ({ tick }) => (tick < 2 ? { sick: 5 } : { sick: 4, recovered: 1 }) })`,
  })
  expect(refusalOf('run late.mjs --csv --ticks 3', { cwd })).toContain('The stat "recovered" is there at tick 2')
  expect(refusalOf('sweep late.mjs --ticks 3', { cwd })).toContain('The stat "recovered" is there at tick 3')
  expect(outputOf('sweep late.mjs --ticks 3 --stats sick', { cwd })).toBe('seed,tick,status,sick\n1,3,playing,4\n')
})

test('--entities gives a row for each entity and tick, with columns for components that nobody has at the start', () => {
  const cwd = folderWith({
    'farm.ts': `import { removeEntity } from 'bitecs'
      import { defineGame, query, spawn } from 'myriad-arcade'
      export default defineGame({ id: 'farm', config: { step: 1 },
        components: { position: { x: Int32Array, y: Int32Array }, hen: {}, egg: { size: Uint8Array } },
        setup(world) { for (const y of [5, 6]) spawn(world, { position: { y }, hen: {} }) },
        systems: { live(world) {
          const { position, hen } = world.components
          const hens = [...query(world, [hen])]
          for (const id of hens) position.x[id] += world.config.step
          if (world.tick === 2) { spawn(world, { egg: { size: 7 } }); removeEntity(world, hens[0]) }
        } } })`,
  })
  const header = 'tick,id,kind,x,y,has.hen,egg.size'
  const [start, first, second] = [
    ['0,1,hen,0,5,true,', '0,2,hen,0,6,true,'],
    ['1,1,hen,1,5,true,', '1,2,hen,1,6,true,'],
    ['2,2,hen,2,6,true,', '2,3,egg,,,false,7'],
  ]
  const linesOf = (line: string) => outputOf(`${line} --csv --entities --ticks 2`, { cwd }).trimEnd().split('\n')
  expect(linesOf('run farm.ts')).toEqual([header, ...start, ...first, ...second])
  expect(linesOf('run farm.ts --every 2')).toEqual([header, ...start, ...second])
  const swept = (rows: string[]) => [`config.step,seed,${header}`, ...rows.map((row) => `1,1,${row}`)]
  expect(linesOf('sweep farm.ts --vary step=1')).toEqual(swept([...start, ...first, ...second]))
  expect(linesOf('sweep farm.ts --vary step=1 --every 5')).toEqual(swept([...start, ...second]))
})
