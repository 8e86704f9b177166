// The linter's fences are only configuration, and a rule that matches nothing fails in silence. So trespass on each.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { GAME_IDS } from '../scripts/shipped.ts'
import { folderWith } from './support/cli.ts'

const TRESPASSES = [
  ['src/engine', "import 'phaser'"],
  ['src/engine/text', "import 'node:fs'"],
  ['src/engine', "import '../games/one/game.ts'"],
  ['src/games/one', "import '../other/game.ts'"],
  ['src/games/one', "import './view/scene.ts'"],
  ['src/games/one/systems', "import '../../other/game.ts'"],
  ['src/games/one/systems', "import '../../../render/layer.ts'"],
  ['src/games/one/view', "import '../../other/view/card.ts'"],
  ['src/games/one/view', "import '../../../shell/navigation.ts'"],
  ['src/games/one', "import '../../engine/index.ts'"],
  ['src/games/one', "import './../../index.ts'"],
  ['src/games/one', "import './systems/../../other/game.ts'"],
  ['src/games/one', "import '/src/engine/index.ts'"],
  ['src/games/one', "export * from '../../library.ts'"],
  ['src/games/one', "export type { World } from '../../engine/ecs/world.ts'"],
  ['src/games/one', "await import('../other/game.ts')"],
  ['src/games/one', "import 'myriad-arcade'"],
  ['src/games/one', "import 'myriad-arcade/phaser'"],
  ['src/games/one/systems', "import 'myriad-arcade/ui'"],
  ['src/games/one/systems', "import 'phaser'"],
  ['src/games/one/systems', "import '../../../engine/events.ts'"],
  ['src/games/one/view', "import '../../../render/index.ts'"],
  ['src/games/one/view', "import 'myriad-arcade/games/maze'"],
  ['src/games/one/view', "import 'node:fs'"],
  ['src/games/one/view/panel', "import '../../../other/game.ts'"],
  ['src/games/one/a/b/c', "import '../../../../other/game.ts'"],
  ['src/games/one/a/b/c/d', "import '../../../../../other/game.ts'"],
  ['src/view-kit', "import '../shell/navigation.ts'"],
  ['src/host', "import '../entries/shipped-rules.ts'"],
  ['src/render', "import '../shell/app.tsx'"],
  ['src/shell', "import '../games/one/game.ts'"],
  ['src/cli', "import '../games/one/game.ts'"],
  ['src/formats', "import 'node:zlib'"],
  ...[
    'Math.random()',
    'Math.sin(1)',
    'Math.hypot(3, 4)',
    '2 ** 0.5',
    'Date.now()',
    'globalThis.Math',
    "'a'.localeCompare('b')",
  ].map((code) => ['src/games/one/systems', `export const value = ${code}`]),
]
const ALLOWED = [
  ['src/games/one', "import 'bitecs'"],
  ['src/games/one/systems', "import 'myriad-arcade/engine'"],
  ['src/games/one/systems', "import '../components.ts'"],
  ['src/games/one/view', "import 'myriad-arcade/phaser'"],
  ['src/games/one/view', "import '../../../../assets/sprites/one.txt?raw'"],
  ['src/games/one/view/panel', "import 'myriad-arcade/ui'"],
  ['src/games/one/view/panel', "import '../../config.ts'"],
  ['src/games/one/view', 'export const value = Math.sin(Math.random())'],
]

test('the linter stops every import that points the wrong way, and every source of drift in the rules', () => {
  const cwd = folderWith({})
  const files = [...TRESPASSES, ...ALLOWED].map(([folder, code], index) => [`${folder}/case-${index}.ts`, code])
  for (const [file, code] of files) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), code)
  }
  for (const file of ['biome.json', 'scripts/no-exponent.grit', 'scripts/game-fence.grit'])
    cpSync(file, join(cwd, file))
  const options = ['lint', 'src', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none']
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), options, { cwd, encoding: 'utf8' })
  const stopped = files.filter(([file]) =>
    new RegExp(`^::error title=(plugin|\\S*Restricted).*${file}`, 'm').test(stdout),
  )
  expect(stopped).toEqual(files.slice(0, TRESPASSES.length))
})

test("nothing outside src/games tests a game's id", () => {
  const comparison = new RegExp(`([=!]== |case )'(${GAME_IDS.join('|')})'`)
  const sources = readdirSync('src', { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/^(games|engine.migrations)/.test(file),
  )
  expect(sources.length).toBeGreaterThan(50)
  expect(sources.filter((file) => comparison.test(readFileSync(join('src', file), 'utf8')))).toEqual([])
})
