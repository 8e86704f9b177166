// The largest worlds, through the public API, with undo on. WORKLOADS=ghosts,storm picks some, and SMALL=1 shrinks
// them, to try the suite quickly. The targets are for the full size.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
import { measureBuilds, noSlower } from './against.ts'
import { headlessRun } from './measure.ts'
import { figure, target } from './report.ts'

const MAX_MEGABYTES = 200
const TICKS_FOR_MEMORY = 40
const SMALL_BOARD = { width: 65, height: 65 }

/** A step is one of `lines`, taken in turn. `times` is a multiple of the steps between two undo snapshots. */
const WORKLOADS = {
  ghosts: {
    label: 'A turn of a million ghosts',
    game: 'maze',
    preset: 'million',
    small: { ...SMALL_BOARD, extraGhosts: 1000 },
    steps: { lines: ['tick'], warmUp: 19, times: 48, undoes: true },
  },
  organisms: {
    label: 'A turn of a million organisms',
    game: 'ecosystem',
    preset: 'million',
    small: SMALL_BOARD,
    steps: { lines: ['tick'], warmUp: 7, times: 32, undoes: true },
  },
  horde: {
    label: 'A move of the horde',
    game: 'monster-maze',
    preset: 'horde',
    small: { ...SMALL_BOARD, ghosts: 100, zombies: 100 },
    steps: { lines: ['left'], warmUp: 16, times: 48 },
  },
  storm: {
    label: 'A tick of the storm',
    game: 'breakout',
    preset: 'storm',
    small: { balls: 50, rows: 5 },
    steps: { lines: ['tick'], warmUp: 1000, times: 3000 },
  },
  story: {
    label: 'A command in 10,000 rooms, a fifth of them save',
    game: 'adventure',
    preset: 'vast',
    small: { rooms: 30 },
    steps: { lines: ['move east', 'look', 'move west', 'inventory', 'save'], warmUp: 1000, times: 3000 },
  },
}

/** Each is a new process, which builds and plays `worlds` equal worlds. */
function playWorlds(folder: string, { game, preset, config, steps }, worlds: number) {
  const workload = JSON.stringify({ game, options: { preset, config }, ...steps, worlds })
  const words = ['--expose-gc', 'tests/bench/worlds-process.mjs', folder, workload]
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }))
}

async function measureWorkload({ label, small, ...rest }) {
  const workload = { ...rest, config: process.env.SMALL ? small : {} }
  const ends = []
  const { now, other } = await measureBuilds((folder) => {
    const worlds = playWorlds(folder, workload, folder === resolve('.') ? 10 : 1)
    ends.push(...worlds.map(({ end }) => end))
    const [{ building, step, undos }, second = {}, tenth = {}] = worlds
    const laterUndo = Math.max(...undos.slice(1)) / step
    return { building, step, undo: undos[0], laterUndo, second: second.step / step, tenth: tenth.step / step }
  })
  assert.equal(ends[0].status, 'playing')
  // Only the stats that both commits have can be compared.
  for (const end of ends) assert.deepEqual({ ...ends[0], ...end }, { ...end, ...ends[0] }, `${label}: the games differ`)

  figure(process.env.SMALL ? `${label} (shrunk)` : label, now.step, 'ms')
  noSlower(now.step, other?.step)
  target("  in a process's second world, against its first", now.second, '×', { atMost: 1.15 })
  target('  in its tenth', now.tenth, '×', { atMost: 1.15 })
  figure('  Building the world', now.building, 'ms')
  noSlower(now.building, other?.building)
  if (workload.steps.undoes) {
    figure('  The first undo', now.undo, 'ms')
    noSlower(now.undo, other?.undo)
    target('  The slowest of the next four, in turns', now.laterUndo, '', { atMost: 4 })
  }
  const settings = Object.entries(workload.config).flatMap(([key, value]) => ['--set', `${key}=${value}`])
  const run = headlessRun(workload.game, '--preset', workload.preset, ...settings, '--ticks', String(TICKS_FOR_MEMORY))
  target(`  Peak memory of myriad run, over ${TICKS_FOR_MEMORY} ticks`, run.peakMegabytes, 'MB', {
    atMost: MAX_MEGABYTES,
  })
}

export async function measure() {
  for (const name of process.env.WORKLOADS?.split(',') ?? Object.keys(WORKLOADS)) {
    assert(name in WORKLOADS, `The workloads are: ${Object.keys(WORKLOADS).join(', ')}.`)
    await measureWorkload(WORKLOADS[name])
  }
}
