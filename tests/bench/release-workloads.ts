// Bundled once against each build, and run in a process of its own: `node FILE WORKLOAD` prints CPU times as JSON.
import { fetchGame, planGame, Runner } from '#build'
import type { Simulation } from '../../src/engine/simulation/simulation.ts'
import { workloadConfig } from './ecosystem-shares.ts'
import { cpuMs, median } from './measure.ts'

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const each = (times: number, work: () => unknown) => Array.from({ length: times }, () => cpuMs(work))
/** The mean of many, after a third as many to warm up. */
function steady(times: number, work: () => unknown) {
  const repeated = (count: number) =>
    cpuMs(() => {
      for (let done = 0; done < count; done++) work()
    })
  repeated(times / 3)
  return repeated(times) / times
}

let simulation: Simulation

async function open(game: string, options: object, { undo = true } = {}) {
  const setup = planGame(await fetchGame(game), options)
  const before = process.cpuUsage()
  const runner = await Runner.open({ game, setup, isStress: !undo })
  const { user, system } = process.cpuUsage(before)
  simulation = runner.simulation
  globalThis.gc()
  return { runner, building: (user + system) / 1000 }
}

/** Five undos in a row, from four places between one snapshot and the next. */
async function undos(game: string) {
  await open(game, { preset: 'million' })
  simulation.tick(33)
  const trials = Array.from({ length: 4 }, () => {
    const turn = sum(each(4, () => simulation.tick())) / 4
    const [first, ...later] = each(5, () => simulation.send('undo'))
    for (let undone = 0; undone < 5; undone++) simulation.send('redo')
    return { turn, first, slowest: Math.max(...later) }
  })
  const turn = median(trials.map((trial) => trial.turn))
  return {
    first: sum(trials.map(({ first }) => first)) / trials.length,
    laterInTurns: Math.max(...trials.map(({ slowest }) => slowest)) / turn,
  }
}

const WORKLOADS = {
  async organisms() {
    const { building } = await open('ecosystem', { preset: 'million' }, { undo: false })
    return { building, turns: cpuMs(() => simulation.tick(40)) }
  },
  async growth() {
    await open('ecosystem', { config: workloadConfig(1024) }, { undo: false })
    return { turns: cpuMs(() => simulation.tick(40)) }
  },
  async ghosts() {
    const { runner, building } = await open('maze', { preset: 'million' })
    let { frame } = runner.describe().update
    const turn = steady(48, () => simulation.tick())
    const withFrame = steady(48, () => ({ frame } = runner.send('tick', frame)))
    return { building, turn, withFrame }
  },
  async horde() {
    const { building } = await open('monster-maze', { preset: 'horde' })
    return { building, move: steady(48, () => simulation.send('left')) }
  },
  async storm() {
    const { runner, building } = await open('breakout', { preset: 'storm' })
    let { frame } = runner.describe().update
    const tick = steady(3000, () => simulation.tick())
    return { building, tick, withFrame: steady(600, () => ({ frame } = runner.send('tick', frame))) }
  },
  async story() {
    await open('adventure', { level: 'generated', config: { rooms: 10_000 } })
    const lines = ['move east', 'look', 'move south', 'move west', 'move north']
    const command = steady(12_000, () => lines.map((line) => simulation.send(line))) / lines.length
    await open('adventure', {})
    const saving = cpuMs(() => {
      for (let line = 0; line < 40_000; line++) simulation.send(['look', 'inventory', 'wait', 'save'][line % 4])
    })
    return { command, saving }
  },
  async campaign() {
    await open('breakout', { level: { name: 'set', text: Array(1000).fill('RRRR').join('\n---\n') } })
    let count = 0
    return { set: steady(60, () => simulation.send(`set maxSpeed=${6 + (count++ % 2)}`)) }
  },
  ghostUndos: () => undos('maze'),
  organismUndos: () => undos('ecosystem'),
}

const figures = await WORKLOADS[process.argv[2]]()
const { hash, status } = simulation.observe()
console.log(JSON.stringify({ figures, hash, status }))
