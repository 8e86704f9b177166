// `node scripts/run.mjs tests/checks/corpus.ts FOLDER...` tries the importers on other people's level files.
// Their licences keep them out of this repository, so only what is expected of them is here.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { openLevelFile } from '../../src/formats/open.ts'
import { ChoiceNeeded } from '../../src/formats/report.ts'
import { start } from '../support/games.ts'

const MAZES = ['maze', 'monster-maze']

/** Ordinary maps, with their walls. Each must open with no question, unless it `mayAsk`. */
const PUBLIC_MAPS = {
  'tuxemon-town.json': 691,
  'platformer.json': 218,
  // Its start and exit must be in the dungeon, and not in the void round it, which is therefore wall.
  'dungeon-01.json': { walls: [9000, 9500] },
  'tamer-level.json': 176,
  'kcc-level1.tmx': { walls: [192, 201] },
  'kcc-map2.txt': 418,
  'ge-tilemap.json': 711,
  'pacman-maze.tmx': 480,
  'pacman-map.json': { walls: 480, mayAsk: true },
  'topdown.ldtk': { size: [32, 16], player: [10, 10] },
  'tile-based-game.ldtk': 132,
  'normal.png': 880,
  'apec2018.txt': 570,
  'japan2017ef.txt': 573,
  'classic.ber': 342,
  'turtle-xwalls.txt': 350,
  'maze-game.csv': 40,
  'raycasting.txt': 98,
  'maze-solver.txt': 746,
  'student-1.txt': 25,
  'student-2.txt': 57,
  'student-3.txt': 29,
  'student-4.txt': 681,
  'student-5.txt': 6,
  'student-6.txt': { walls: 878, size: [41, 41] },
  'student-7.txt': 138,
}

/** The first row that matches a file says what must happen to it in each of the games. */
const EXPECTED = [
  ...Object.entries(PUBLIC_MAPS).map(([name, expected]) => ({
    file: { test: (path: string) => basename(path) === name, name },
    games: MAZES,
    ...(typeof expected === 'number' ? { walls: expected } : expected),
  })),
  { file: /\.(scen|tsx)$|tileset\.json$/, games: GAME_IDS, refusal: /not a level|not a map/i },
  { file: /maze512-32-9\.map$/, games: MAZES, walls: 8352 },
  { file: /random-32-32-10\.map$/, games: MAZES, walls: 102 },
  { file: /office\.tmj$/, games: MAZES, walls: 285 },
  { file: /tiled_(csv|base64(_gzip|_zlib|_zstandard)?)\.tmx$/, games: MAZES, walls: 161 },
  { file: /hexagonal-mini\.tmx$/, games: MAZES, refusal: /square/ },
  { file: /\/tiled\//, games: MAZES, refusal: /no floor|layer|which tiles|square|shuffle/i, mayLoad: true },
  { file: /Yoda$/, games: ['breakout'], levels: 3 },
  { file: /Bombs$/, games: ['breakout'], levels: 25 },
  { file: /KungFu$/, games: ['breakout'], levels: 15 },
  { file: /Fantaisie$/, games: ['breakout'], levels: 20 },
  // One of its 13 has nothing to break.
  { file: /Frozen$/, games: ['breakout'], levels: 12 },
]

async function check(path: string, id: string, { refusal, mayLoad, mayAsk, walls, size, player, levels }) {
  const game = await fetchGame(id)
  const open = async (settings = {}) => (await openLevelFile(game, readFileSync(path), basename(path), settings)).source
  let level: Awaited<ReturnType<typeof open>>
  let simulation: ReturnType<typeof start>
  try {
    level = await open().catch((error) => {
      if (!(mayAsk && error instanceof ChoiceNeeded)) throw error
      const right = error.choices.find(({ summary }) => summary.endsWith(` ${walls} walls`))
      assert(right, 'The right reading is not among the choices.')
      return open(right.settings)
    })
    simulation = start(game, { level })
  } catch (error) {
    if (!(error instanceof InputError && refusal?.test(error.reason))) throw error
    return
  }
  assert(!refusal || mayLoad, 'It should have been refused.')
  assert.deepEqual(game.audit(simulation.world), [])
  if (levels) assert.equal(simulation.setup.levels.length, levels)
  if (id !== 'maze') return
  const { stats } = simulation.observe()
  const [fewest, most = fewest] = [walls ?? [0, Infinity]].flat()
  assert(stats.walls >= fewest && stats.walls <= most, `It has ${stats.walls} walls, and not ${walls}.`)
  if (size) assert.deepEqual([stats.width, stats.height], size)
  if (player) assert.equal(level.text.split('\n').filter((row) => !row.startsWith(';'))[player[1]][player[0]], 'P')
}

const folders = process.argv.slice(2)
const absent = folders.find((folder) => !existsSync(folder))
if (!absent) {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => statSync(file).isFile() && basename(file) !== 'README.md')
  const unmatched = EXPECTED.filter((row) => !files.some((file) => row.file.test(file)))
  assert.deepEqual(unmatched, [], 'The corpus lacks files that are expected.')
  let [passed, failed] = [0, 0]
  for (const file of files) {
    const expected = EXPECTED.find((row) => row.file.test(file))
    if (!expected) console.log(`Not checked, since nothing is expected of it: ${file}`)
    for (const id of expected?.games ?? []) {
      try {
        await check(file, id, expected)
        passed++
      } catch (error) {
        failed++
        console.error(`${file} in ${id}: ${error.message}`)
      }
    }
  }
  console.log(`corpus: ${passed} passed, ${failed} failed`)
  process.exitCode = failed > 0 ? 1 : 0
} else {
  console.log(`The corpus check did NOT run: there is no folder ${absent}.`)
}
