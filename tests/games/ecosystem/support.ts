import { expect } from 'vitest'
import { restoreSnapshot, takeSnapshot } from '../../../src/engine/persistence/snapshot.ts'
import { Random } from '../../../src/engine/random.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { sendAll, startOn } from '../../support/games.ts'

/** A world drawn as rows split by `/`. Plants do not spread unless the config says so. */
export function worldOf(picture: string, config = {}, seed: string | number = 1) {
  return startOn(game, picture.split('/'), { seed, config: { spreadChance: 0, ...config } })
}

export function pictureOf(simulation) {
  return game.text(simulation.world).split('\n').slice(0, -1).join('/')
}

export const play = (picture: string, lines = ['wait'], config = {}, seed = 1) =>
  sendAll(worldOf(picture, config, seed), lines)

export const after = (...options: Parameters<typeof play>) => pictureOf(play(...options))
export const replyTo = (...options: Parameters<typeof play>) => play(...options).world.reply
export const statsOf = (simulation) => game.stats(simulation.world)
export const find = (simulation, kind: string) => game.entities(simulation.world).filter((one) => one.kind === kind)

const TRIALS = 600

/**
 * Plays the lines from one start with many dice, and checks that these are all the outcomes,
 * each within four standard errors of its odds.
 */
export function expectOdds(simulation, outcomeOf, odds: Record<string, number>, lines = ['wait']) {
  const { world } = simulation
  const start = takeSnapshot(world, {})
  const seen: Record<string, number> = {}
  for (let trial = 0; trial < TRIALS; trial++) {
    restoreSnapshot(world, { ...start, random: [...new Random(`trial/${trial}`).state] })
    game.reindex(world)
    const outcome = outcomeOf(sendAll(simulation, lines))
    seen[outcome] = (seen[outcome] ?? 0) + 1
  }
  expect(Object.keys(seen).sort()).toEqual(Object.keys(odds).sort())
  for (const [outcome, chance] of Object.entries(odds)) {
    const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / TRIALS)
    expect(Math.abs(seen[outcome] / TRIALS - chance), outcome).toBeLessThanOrEqual(tolerance)
  }
}

export function expectPictures(picture: string, odds: Record<string, number>, config = {}, lines = ['wait']) {
  expectOdds(worldOf(picture, config), pictureOf, odds, lines)
}

export const evenly = (...outcomes: string[]) =>
  Object.fromEntries(outcomes.map((outcome) => [outcome, 1 / outcomes.length]))

/** Makes a turtle a sitting target. */
export const STILL_TURTLE = { 'species.turtle.restChance': 1 }
