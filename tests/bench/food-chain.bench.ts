// The World Simulator's food-chain at 1152×1152 with order=board. The other commit plays it in order of age.
import assert from 'node:assert/strict'
import { resolve } from 'node:path'
import { createGame } from 'myriad-arcade'
import { game as ecosystem } from '../../src/games/ecosystem/game.ts'
import { AGAINST, measureBuilds } from './against.ts'
import { inArcade } from './frame-cost.ts'
import { headlessRunIn } from './measure.ts'
import { figure, target } from './report.ts'

const TURNS = 400
const SIDE = process.env.SMALL ? 300 : 1152
const SPECIES = ['wolf', 'sheep', 'grass']
const PARTS = process.env.WORKLOADS?.split(',') ?? ['headless', 'page', 'populations']

const keysFor = (build: string) => [
  `width=${SIDE}`,
  `height=${SIDE}`,
  ...(build === resolve('.') ? ['order=board'] : []),
]

function headless(build: string) {
  const startedAt = performance.now()
  const settings = keysFor(build).flatMap((key) => ['--set', key])
  const run = headlessRunIn(build, 'ecosystem', '--preset', 'food-chain', ...settings, '--ticks', String(TURNS))
  assert.equal(run.observation.tick, TURNS)
  return { seconds: (performance.now() - startedAt) / 1000, megabytes: run.peakMegabytes }
}

/** Runs in the game's worker, and notes when it sends each turn. */
function noteTurns() {
  const { postMessage } = self
  self.turns = []
  self.postMessage = (message, ...rest) => {
    const update = [message, ...Object.values(message)].find((part) => part?.frame && part.tick > 0)
    if (update && update.tick !== self.turns.at(-1)?.tick) self.turns.push({ tick: update.tick, at: performance.now() })
    postMessage(message, ...rest)
  }
}

async function inPage(page) {
  if (SIDE > 500) await page.getByRole('button', { name: 'Build it' }).click()
  const play = page.locator('.card .primary').first()
  await play.waitFor()
  const [worker] = page.workers()
  await worker.evaluate(noteTurns)
  await play.click()
  const run = page.getByRole('button', { name: 'Run', exact: true }).first()
  if (await run.isVisible()) await run.click()
  while (!((await worker.evaluate(() => self.turns.at(-1)?.tick)) >= TURNS)) await page.waitForTimeout(1000)
  const turns = (await worker.evaluate(() => self.turns)).filter(({ tick }) => tick <= TURNS)
  const msPerTurn = (turns.at(-1).at - turns[0].at) / (turns.at(-1).tick - turns[0].tick)
  // What is left of the time between two updates, once the turns in it have had their share.
  const pauses = turns
    .slice(1)
    .map(({ tick, at }, index) => at - turns[index].at - (tick - turns[index].tick) * msPerTurn)
  return { rate: 1000 / msPerTurn, pauseMs: Math.max(...pauses), pauseTurns: Math.max(...pauses) / msPerTurn }
}

function meanPopulations(order: string) {
  const session = createGame('ecosystem', { preset: 'food-chain', config: { width: SIDE, height: SIDE, order } })
  const totals = SPECIES.map(() => 0)
  const { world } = session
  for (let turn = 0; turn < TURNS; turn++) {
    session.tick()
    const stats = ecosystem.stats(world)
    for (const [index, id] of SPECIES.entries()) totals[index] += stats[id] / TURNS
  }
  return totals
}

export async function measure() {
  if (PARTS.includes('headless')) {
    const { now, other } = await measureBuilds(headless)
    figure(`${TURNS} turns of myriad run, start-up included`, now.seconds, 's')
    if (other)
      target(`  speed against ${AGAINST}'s ${other.seconds.toFixed(1)} s`, other.seconds / now.seconds, '×', {
        atLeast: 2,
      })
    target('  Peak memory', now.megabytes, 'MB', { atMost: 200 })
  }
  if (PARTS.includes('page')) {
    const { now, other } = await measureBuilds((build) =>
      inArcade(`ecosystem?preset=food-chain&seed=1&${keysFor(build).join('&')}`, inPage, build),
    )
    figure('In the page, with undo and autosave', now.rate, 'turns a second')
    if (other) target(`  against ${AGAINST}'s ${other.rate.toFixed(1)}`, now.rate / other.rate, '×', { atLeast: 1.8 })
    target(`  The longest pause, ${now.pauseMs.toFixed(0)} ms, in turns`, now.pauseTurns, '', { atMost: 3 })
  }
  if (PARTS.includes('populations')) {
    const [board, age] = ['board', 'age'].map(meanPopulations)
    for (const [index, id] of SPECIES.entries())
      target(`Mean ${id}, against order=age`, board[index] / age[index], '×', { atLeast: 0.9, atMost: 1.1 })
  }
}
