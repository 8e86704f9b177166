import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createFrame } from '../../src/engine/simulation/frame.ts'
import {
  createGame,
  defineConfig,
  defineGame,
  extendGame,
  findField,
  grid,
  InputError,
  paintEntities,
  spawn,
} from '../../src/index.ts'

const toy = (parts = {}) => defineGame({ id: 'toy', components: {}, setup() {}, systems: {}, ...parts })

describe('config', () => {
  test('a number with whole bounds is whole, unless it says that it is decimal', () => {
    const range = { default: 1, min: 0, max: 4 }
    const game = toy({ config: { lives: range, speed: { ...range, decimal: true } } })
    expect(createGame(game, { config: { speed: 1.5 } }).world.config).toEqual({ lives: 1, speed: 1.5 })
    expect(() => createGame(game, { config: { lives: 1.5 } })).toThrow('lives must be a whole number from 0 to 4')
  })

  test('a check across keys holds in an extension too', () => {
    const config = defineConfig({ least: 1, most: 2 }, ({ least, most }) => {
      if (least > most) throw new InputError('least is over most.')
    })
    const game = extendGame(toy({ config }), { id: 'more', config: { wind: 0 } })
    expect(() => createGame(game, { config: { least: 3 } })).toThrow('least is over most.')
  })
})

describe('commands', () => {
  const game = toy({
    resources: () => ({ values: { dug: [] } }),
    commands: {
      dig: {
        args: 'X [DEPTH]',
        check: (_, ...words) => words.every((word) => /^\d+$/.test(word)),
        run: (world, ...words) => world.values.dug.push(words),
      },
      rest: { run: () => 'free' },
      cheat: { isListed: () => false, run() {} },
      say: (_world, _word) => 'none',
    },
  })

  test('get their words, and say what they took', () => {
    const session = createGame(game)
    const outcomes = ['DIG 1', 'dig 2  3', 'rest', 'say a b c'].map((line) => session.send(line))
    expect(outcomes).toEqual(['turn', 'turn', 'free', 'none'])
    expect(session.world.values.dug).toEqual([['1'], ['2', '3']])
  })

  test.each([
    ['dig', 'Write it as: dig X [DEPTH].'],
    ['dig 1 2 3', 'Write it as: dig X [DEPTH].'],
    ['dig here', 'Write it as: dig X [DEPTH].'],
    ['rest now', 'Write it as: rest.'],
    ['dog', 'Did you mean "dig"? The commands are: dig X [DEPTH], rest, say, tick'],
  ])('refuse "%s"', (line, message) => {
    const session = createGame(game)
    expect(() => session.send(line)).toThrow(message)
    expect([session.world.tick, session.world.values.dug]).toEqual([0, []])
  })

  test('tell a page which of them need arguments', () => {
    expect(game.commands.filter((command) => command.needsArguments).map(({ name }) => name)).toEqual(['dig', 'say'])
  })

  test("of an extension join the game's help", () => {
    const extended = extendGame(game, { id: 'more', commands: { fly: { args: 'HEIGHT', run() {} } } })
    expect(extended.terminalHelp).toBe('dig X [DEPTH], rest, cheat, say, fly HEIGHT')
  })
})

describe('levels and presets', () => {
  const legendOf = (names) => ({
    maxSide: 9,
    entries: names.map((name, index) => ({ symbol: '.#X'[index], name, label: name })),
  })
  const parts = {
    config: { reach: 1 },
    legend: legendOf(['floor', 'wall']),
    resources: ({ level }) => ({ values: { walls: grid.cellsHolding(level.cells, 1) } }),
  }

  test('a legend and plain records are enough', () => {
    const presets = { Easy: { description: '', level: 'boss', config: { reach: 3 } } }
    const game = toy({ ...parts, levels: { Intro: '; reach: 2\n.#', boss: '##' }, presets })
    expect(createGame(game).world).toMatchObject({ values: { walls: [1] }, config: { reach: 2 } })
    expect(createGame(game, { preset: 'Easy' }).world).toMatchObject({
      values: { walls: [0, 1] },
      config: { reach: 3 },
    })
    expect(() => createGame(game, { text: '.?' })).toThrow(':1:2: Unknown symbol "?"')
  })

  test('files are named and sorted by their paths, and a lazy glob is refused', () => {
    const game = toy({ ...parts, levels: { './levels/b.txt': '#', './levels/a.txt': { default: '.' } } })
    expect(game.levels).toEqual([
      { name: 'a', text: '.' },
      { name: 'b', text: '#' },
    ])
    expect(() => toy({ levels: { './a.txt': async () => '.' } })).toThrow("{ query: '?raw', eager: true }")
  })

  test('a game with walls and an exit gets the import keys', () => {
    const wallLayerOf = (names) => findField(toy({ legend: legendOf(names) }).config, 'wallLayer')?.kind
    expect([wallLayerOf(['floor', 'wall', 'exit']), wallLayerOf(['floor', 'wall'])]).toEqual(['phrase', undefined])
  })
})

test('paintEntities reads columns, and can leave out identities', () => {
  const { world } = createGame(toy({ components: { at: { x: Int16Array, y: Int16Array } } }))
  const ids = [spawn(world, { at: { x: 1, y: 2 } }), spawn(world, { at: { x: 3, y: 4 } })].reverse()
  const frame = createFrame()
  paintEntities(world, frame, 'crowd', ids, { ...world.components.at, identity: false })
  const { x, y, fromX, fromY, identity } = frame.sprites.crowd
  expect([x, y, fromX, fromY].map((column) => column.slice(0, 2).join())).toEqual(['3,1', '4,2', '3,1', '4,2'])
  expect(identity).toBeUndefined()
})

test('the types of a definition hold in any order, and with helpers', () => {
  const { stdout, status } = spawnSync('node_modules/.bin/tsc', ['-p', 'tests/engine/types'], { encoding: 'utf8' })
  expect([stdout, status]).toEqual(['', 0])
})

describe('the manual', () => {
  const manual = readFileSync('docs/library.md', 'utf8')
  const unnamed = (names) => names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))

  test('names every export of the engine and of the package', () => {
    const names = ['src/engine/index.ts', 'src/index.ts'].flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/^export (?:type )?(?:\{([^}]*)\}|\* as (\w+))/gm)].flatMap(
        ([, list, namespace]) => namespace ?? list.match(/\w+(?=\s*(,|$))/g),
      ),
    )
    expect(names).toEqual(expect.arrayContaining(['defineGame', 'grid', 'Frame', 'createGame']))
    expect(unnamed([...names, ...Object.keys(grid)])).toEqual([])
  })

  test('names every part of a game, and sends nobody to the source', () => {
    const source = readFileSync('src/engine/simulation/game.ts', 'utf8')
    const parts = [...source.matchAll(/interface \w+Part<.*?\n\}/gs)].flatMap(([body]) => body.match(/(?<=^ {2})\w+/gm))
    expect(parts).toContain('validateLevel')
    expect(unnamed(parts)).toEqual([])
    expect(manual).not.toContain('src/')
  })
})
