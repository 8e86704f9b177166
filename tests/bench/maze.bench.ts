// A turn of a million ghosts, against the same rules in a bare loop. MAZE_GHOSTS scales it down for a quick look.
import assert from 'node:assert/strict'
import { query } from 'myriad-arcade/engine'
import { EXIT, PASSIVE_CLONE } from '../../src/games/maze/board.ts'
import type { MazeWorld } from '../../src/games/maze/components.ts'
import { game } from '../../src/games/maze/game.ts'
import { start } from '../support/games.ts'
import { compare, headlessRun } from './measure.ts'
import { figure, target } from './report.ts'

const GHOSTS = Number(process.env.MAZE_GHOSTS ?? 1_000_000)
const SIDE = Math.ceil(2.048 * Math.sqrt(GHOSTS))
const CONFIG = { width: SIDE, height: SIDE, extraGhosts: GHOSTS, endless: true }
/** Each round spans one undo snapshot, so that its cost is in the figure. */
const TURNS_PER_ROUND = 16
const TURNS_FOR_MEMORY = 200

/** The baseline: no entities, log or snapshots, the generator in locals, and one pass that both moves and catches. */
function bareMaze({ width, height, obstacles, components: { position }, random }: MazeWorld, ids: number[]) {
  const xs = Int16Array.from(ids, (id) => position.x[id])
  const ys = Int16Array.from(ids, (id) => position.y[id])
  const cells = obstacles.slice()
  const dice = random.state.slice()
  const bare = { xs, ys, catches: 0, turn }

  function turn(playerX: number, playerY: number) {
    let a = dice[0]
    let b = dice[1]
    let c = dice[2]
    let counter = dice[3]
    let caught = false
    for (let ghost = 0; ghost < xs.length; ghost++) {
      const bits = (a + b + counter) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + bits) | 0
      counter = (counter + 1) | 0
      const drift = (((bits >>> 0) / 4_294_967_296) * 9) | 0
      const x = xs[ghost] + (drift % 3) - 1
      const y = ys[ghost] + ((drift / 3) | 0) - 1
      if (x >= 0 && y >= 0 && x < width && y < height && !(cells[y * width + x] & (EXIT | PASSIVE_CLONE))) {
        xs[ghost] = x
        ys[ghost] = y
      }
      if (xs[ghost] === playerX && ys[ghost] === playerY) caught = true
    }
    dice.set([a, b, c, counter])
    if (caught) bare.catches++
  }
  return bare
}

export function measure() {
  const simulation = start(game, { level: 'generated', config: CONFIG })
  const { world } = simulation
  const { x, y } = world.components.position
  const [player] = query(world, [world.components.active])
  const bare = bareMaze(world, [...query(world, [world.components.ghost])])
  const round = (turn: () => void) => () => {
    for (let count = 0; count < TURNS_PER_ROUND; count++) turn()
  }
  const ms = compare({ game: round(() => simulation.send('wait')), bare: round(() => bare.turn(x[player], y[player])) })

  // Both threw the same dice, so they did the same work only if they ended alike.
  const ghosts = query(world, [world.components.ghost])
  assert.ok(ghosts.every((id, index) => x[id] === bare.xs[index] && y[id] === bare.ys[index]))
  assert.deepEqual([world.status, ghosts.length, world.values.catches], ['playing', GHOSTS, bare.catches])

  const label = `${GHOSTS.toLocaleString('en')} ghosts in ${SIDE}×${SIDE}`
  figure(`One turn of ${label}, undo included`, ms.game / TURNS_PER_ROUND, 'ms')
  figure('The same rules in a bare typed-array loop', ms.bare / TURNS_PER_ROUND, 'ms')
  target('The game against the bare loop', ms.game / ms.bare, '×', { atMost: 1.3 })

  const settings = Object.entries(CONFIG).flatMap(([key, value]) => ['--set', `${key}=${value}`])
  const run = headlessRun('maze', '--level', 'generated', ...settings, '--ticks', String(TURNS_FOR_MEMORY))
  const { status, tick, stats } = run.observation
  assert.deepEqual([status, tick, stats.ghosts], ['playing', TURNS_FOR_MEMORY, GHOSTS])
  target(`Peak memory over ${TURNS_FOR_MEMORY} turns`, run.peakMegabytes, 'MB', { atMost: 200 })
}
