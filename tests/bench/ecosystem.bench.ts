// ECOSYSTEM_SIDE=256 scales every world down, to try the suite quickly. The targets are for the full size.

import { loadSimulation, saveSimulation } from '../../src/engine/persistence/save.ts'
import { readSaveFile } from '../../src/engine/persistence/save-file.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/ecosystem/game.ts'
import { bareModel } from './ecosystem-bare.ts'
import { ObjectModel } from './ecosystem-objects.ts'
import { crossCheck, type Model, playWorkload, productModel, TURNS, workloadConfig } from './ecosystem-workload.ts'
import { cpuMs, headlessRun, median } from './measure.ts'
import { figure, target } from './report.ts'

const SIDE = Number(process.env.ECOSYSTEM_SIDE ?? 1024)
/** A tenth of the cells. */
const SMALL_SIDE = Math.round(SIDE / Math.sqrt(10))
const ROUNDS = 3

function checkLoad(organisms: number, side: number) {
  if (organisms < 0.8 * side * side) throw new Error(`Only ${organisms} organisms are left on ${side}×${side}.`)
}

/** The 40 turns alone are timed, garbage collection included. */
function time(create: () => Model, side: number) {
  const model = create()
  globalThis.gc?.()
  let organismTurns = 0
  const ms = cpuMs(() => {
    organismTurns = playWorkload(model)
  })
  checkLoad(model.population(), side)
  return { ms, nanoseconds: (ms * 1e6) / organismTurns, organisms: model.population() }
}

function measureSpeed() {
  const contenders = {
    small: () => time(() => productModel(SMALL_SIDE, 1), SMALL_SIDE),
    product: () => time(() => productModel(SIDE, 1), SIDE),
    objects: () => time(() => new ObjectModel(SIDE, 1), SIDE),
    bare: () => time(() => bareModel(SIDE, 1), SIDE),
    cyber: () => time(() => productModel(SIDE, 1, { cyberSheep: 0.01 }), SIDE),
  }
  // They take turns, so that a change in the machine's load hits them alike.
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(contenders).map((run) => run()))
  const [small, product, objects, bare, cyber] = rounds[0].map(({ organisms }, index) => ({
    organisms,
    ms: median(rounds.map((round) => round[index].ms)),
    nanoseconds: median(rounds.map((round) => round[index].nanoseconds)),
  }))
  figure(`Organisms after ${TURNS} turns on ${SIDE}×${SIDE}`, product.organisms, '')
  figure('Per organism and turn: the product', product.nanoseconds, 'ns')
  figure('Per organism and turn: an object each', objects.nanoseconds, 'ns')
  figure('Per organism and turn: bare typed arrays', bare.nanoseconds, 'ns')
  target('Speed against an object each', objects.ms / product.ms, '×', { atLeast: 4 })
  target(`Cost per organism against ${small.organisms} organisms`, product.nanoseconds / small.nanoseconds, '×', {
    atMost: 2,
  })
  target('Time with 1% cyber-sheep', cyber.ms / product.ms, '×', { atMost: 2 })
}

function comparePopulations() {
  const side = SIDE / 8
  const rows = crossCheck(
    (seed) => productModel(side, seed),
    (seed) => new ObjectModel(side, seed),
    20,
  )
  for (const { id, means, errorsApart } of rows) {
    const label = `Mean ${id}: ${means.map(Math.round).join(' here, ')} with objects; standard errors apart`
    target(label, errorsApart, '', { atMost: 4 })
  }
}

function measureMemory() {
  const settings = Object.entries(workloadConfig(SIDE)).flatMap(([key, value]) => ['--set', `${key}=${value}`])
  const { peakMegabytes, observation } = headlessRun('ecosystem', ...settings, '--ticks', String(TURNS))
  checkLoad(observation.stats.organisms, SIDE)
  target('Peak memory of a headless run', peakMegabytes, 'MB', { atMost: 200 })
}

/** Age order is scattered over a board that has filled by itself, which makes it the hardest to compress. */
function measureLargestSave() {
  const side = 2 * SIDE
  const animals = { wolf: 0, sheep: 0.001, fox: 0, turtle: 0, antelope: 0 }
  const setup = planGame(game, { config: { ...workloadConfig(side, animals), spreadChance: 0.5 } })
  const simulation = new Simulation(game, setup, { history: false })
  simulation.tick(TURNS)
  simulation.send(`place grass 0 0 ${2 * side}`)
  const { hash, stats } = simulation.observe()
  if (stats.organisms !== side * side) throw new Error('The board is not full.')
  const file = saveSimulation(simulation)
  target(`Save of a full ${side}×${side} world`, file.length / 1e6, 'MB', { atMost: 64 })
  const loaded = loadSimulation(game, readSaveFile(file, 'full.myriad'), { history: false })
  if (loaded.observe().hash !== hash) throw new Error('The save opened as another world.')
}

export function measure() {
  measureSpeed()
  comparePopulations()
  measureMemory()
  measureLargestSave()
}
