// The balance of the preset `builds`, which docs/games/breakout.md quotes.
import { expect, test } from 'vitest'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/breakout/game.ts'
import { PERKS } from '../../src/games/breakout/run/perks.ts'
import { UNLOCKS } from '../../src/games/breakout/run/ranked-perks.ts'
import { reportRun } from '../../src/games/breakout/run/report.ts'
import { perksOffered } from '../../src/games/breakout/run/state.ts'

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1)
/** The perks that each build wants, the one that it cannot do without first. */
const BUILDS = {
  swarm: ['twins', 'net', 'piercing'],
  demolition: ['powder', 'blasts', 'shrapnel'],
  storm: ['thunder', 'static', 'thunderclap', 'blasts'],
  artillery: ['lasers', 'gunners', 'prism', 'warheads'],
}

/** It takes a perk that it wants, or else a higher rank, and a perk of another build only when it must. */
function picking(wanted, bot) {
  const order = ({ name, rank }) => {
    if (wanted.includes(name)) return wanted.indexOf(name) + (rank > 1 ? wanted.length : 0)
    return rank > 1 ? 20 : 30
  }
  return (random) => {
    const next = bot(random)
    return (world) => {
      const line = next(world)
      if (!line.startsWith('pick')) return line
      const orders = perksOffered(world).map((kind) => order(PERKS[kind]))
      return `pick ${1 + orders.indexOf(Math.min(...orders))}`
    }
  }
}

function play(bot, seed, config = {}) {
  const simulation = new Simulation(game, planGame(game, { preset: 'builds', seed, config }), { history: false })
  const { world } = simulation
  const walls = []
  let mostBalls = 0
  simulation.onStep = (events) => {
    if (world.tick % 10 === 0) mostBalls = Math.max(mostBalls, game.stats(world).balls)
    if (world.status === 'playing' && !events.some(({ type }) => type === 'cleared')) return
    walls.push({ isOvertime: reportRun(world).secondsLeft === 0, mostBalls })
    expect(game.audit(world)).toEqual([])
  }
  playBot(simulation, bot, 100_000)
  const perks = game.stats(world).perks.split(/\d ?/)
  return { isWon: world.status === 'won', score: world.values.score, walls, perks }
}

const share = (items, holds) => items.filter(holds).length / items.length

test('the autopilot wins most runs, even with every perk still locked, and has 200 balls by wall 9', () => {
  for (const config of [{}, { 'run.lockedFrom': UNLOCKS[0].name }]) {
    const runs = SEEDS.map((seed) => play(game.bots.autopilot, seed, config))
    expect(share(runs, ({ isWon }) => isWon)).toBeGreaterThan(0.75)
    expect(share(runs, ({ walls }) => walls[8]?.mostBalls >= 200)).toBeGreaterThan(0.5)
  }
})

test('the follower seldom runs out of time, but often out of lives', () => {
  const runs = [...SEEDS, ...SEEDS.map((seed) => seed + SEEDS.length)].map((seed) => play(game.bots.follower, seed))
  const walls = runs.flatMap((run) => run.walls)
  expect(share(walls, ({ isOvertime }) => isOvertime)).toBeLessThan(1 / 4)
  expect(share(runs, ({ isWon }) => !isWon)).toBeGreaterThanOrEqual(1 / 3)
  expect(runs.some(({ isWon }) => isWon)).toBe(true)
})

test('four builds each win with their own perks, and none scores best on most seeds', () => {
  const builds = Object.values(BUILDS)
  const runs = builds.map((wanted) => SEEDS.map((seed) => play(picking(wanted, game.bots.autopilot), seed)))
  for (const [index, wanted] of builds.entries()) {
    const others = builds.filter((build) => build !== wanted).map(([first]) => first)
    const isPure = ({ perks }) => perks.includes(wanted[0]) && !perks.some((name) => others.includes(name))
    const isBest = ({ score }, seed) => runs.every((other) => other[seed].score <= score)
    expect(share(runs[index], ({ isWon }) => isWon)).toBeGreaterThan(0.75)
    expect(share(runs[index], (run) => run.isWon && isPure(run))).toBeGreaterThan(1 / 3)
    expect(share(runs[index], isBest)).toBeLessThanOrEqual(0.5)
  }
})
