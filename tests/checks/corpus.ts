// `node scripts/run.mjs tests/checks/corpus.ts FOLDER` tries the importers on other people's level files.
// Their licences keep them out of this repository, so only what is expected of them is here.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { openLevelFile } from '../../src/formats/open.ts'
import { start } from '../support/games.ts'

const MAZES = ['maze', 'monster-maze']

/** The first row that matches a file says what must happen to it in each of the games. */
const EXPECTED = [
  { file: /\.(scen|tsx)$|tileset\.json$/, games: GAME_IDS, refusal: /not a level|not a map/i },
  { file: /maze512-32-9\.map$/, games: MAZES, walls: 8352 },
  { file: /random-32-32-10\.map$/, games: MAZES, walls: 102 },
  { file: /office\.tmj$/, games: MAZES, walls: 285 },
  { file: /tiled_(csv|base64(_gzip|_zlib|_zstandard)?)\.tmx$/, games: MAZES, walls: 161 },
  { file: /hexagonal-mini\.tmx$/, games: MAZES, refusal: /square/ },
  { file: /^tiled/, games: MAZES, refusal: /no floor|layer|square|shuffle/i, mayLoad: true },
  { file: /Yoda$/, games: ['breakout'], levels: 3 },
  { file: /Bombs$/, games: ['breakout'], levels: 25 },
  { file: /KungFu$/, games: ['breakout'], levels: 15 },
  { file: /Fantaisie$/, games: ['breakout'], levels: 20 },
  // One of its 13 has nothing to break.
  { file: /Frozen$/, games: ['breakout'], levels: 12 },
]

async function check(path: string, id: string, { refusal, mayLoad, walls, levels }) {
  const game = await fetchGame(id)
  let simulation: ReturnType<typeof start>
  try {
    simulation = start(game, { level: (await openLevelFile(game, readFileSync(path), basename(path))).source })
  } catch (error) {
    if (!(error instanceof InputError && refusal?.test(error.reason))) throw error
    return
  }
  assert(!refusal || mayLoad, 'It should have been refused.')
  assert.deepEqual(game.audit(simulation.world), [])
  if (walls && id === 'maze') assert.equal(simulation.observe().stats.walls, walls)
  if (levels) assert.equal(simulation.setup.levels.length, levels)
}

const folder = process.argv[2]
if (existsSync(folder)) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => statSync(join(folder, file)).isFile() && file !== 'README.md',
  )
  const unmatched = EXPECTED.filter((row) => !files.some((file) => row.file.test(file)))
  assert.deepEqual(unmatched, [], 'The corpus lacks files that are expected.')
  let [passed, failed] = [0, 0]
  for (const file of files) {
    const expected = EXPECTED.find((row) => row.file.test(file))
    if (!expected) console.log(`Not checked, since nothing is expected of it: ${file}`)
    for (const id of expected?.games ?? []) {
      try {
        await check(join(folder, file), id, expected)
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
  console.log(`The corpus check did NOT run: there is no folder ${folder}.`)
}
