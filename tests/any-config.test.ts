// Whatever a schema accepts must either play or be refused in words, at the start and when changed during play.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../scripts/shipped.ts'
import { type Field, fieldsOf } from '../src/engine/config/fields.ts'
import { InputError } from '../src/engine/errors.ts'
import { Campaign } from '../src/engine/simulation/campaign.ts'
import { createFrame } from '../src/engine/simulation/frame.ts'
import { levelNames, planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { SEEDED, saveAndLoad } from './support/games.ts'

const SMALL = { entities: 2000, cells: 5000 }
const RUNS = 120

/** Both ends of a range, its low end, and anything in it. */
function valuesOf({ kind, min, max, options }: Field) {
  const numbers = (most: number) =>
    kind === 'integer'
      ? fc.integer({ min, max: most })
      : fc.integer({ min: 0, max: 1000 }).map((part) => Math.min(most, min + ((most - min) * part) / 1000))
  switch (kind) {
    case 'flag':
      return fc.boolean()
    case 'choice':
      return fc.constantFrom(...options)
    case 'colour':
      return fc.stringMatching(/^#[0-9a-f]{6}$/)
    case 'phrase':
      return fc.string()
    default:
      return fc.oneof(
        fc.constantFrom(min, min, max),
        numbers(Math.min(max, min + 8)),
        numbers(Math.min(max, min + 60)),
        numbers(max),
      )
  }
}

function unlessRefused<Result>(work: () => Result) {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    expect(error.message).toMatch(/\w+ \w+ \w+/)
    expect(error.message).not.toMatch(/undefined|NaN|\[object/)
    return undefined
  }
}

test.each(GAME_IDS)('%s plays or refuses any small config', async (id) => {
  const game = await fetchGame(id)
  const { line } = await import(`./games/${id}/contract-cases.ts`)
  const settingOf = (fields: readonly Field[]) =>
    fc.oneof(...fields.map((field) => fc.tuple(fc.constant(field.key), valuesOf(field))))
  const fields = fieldsOf(game.config)
  const config = fc.array(settingOf(fields), { maxLength: 10, size: 'max' }).map(Object.fromEntries)
  const change = settingOf(fields.filter(({ live }) => live)).map(([key, value]) => `set ${key}=${value}`)
  const lines = fc.array(fc.oneof(line, line, change, fc.constant('tick 3')), { minLength: 10, maxLength: 30 })
  const level = fc.oneof(fc.constantFrom(...levelNames(game)), fc.constant('generated'))
  let played = 0

  const playsOrIsRefused = fc.property(config, level, fc.nat(999), lines, (config, level, seed, inputs) => {
    const setup = planGame(game, { config, level, seed })
    const size = unlessRefused(() => new Campaign(game, setup).sizeAt(setup.firstStage, setup.settings))
    fc.pre(!size || (size.entities <= SMALL.entities && size.cells <= SMALL.cells))
    const simulation = unlessRefused(() => new Simulation(game, setup))
    if (!simulation) return
    played++
    expect(game.audit(simulation.world)).toEqual([])
    for (const input of inputs) {
      const before = simulation.world.config
      if (!unlessRefused(() => simulation.send(input))) expect(simulation.world.config).toBe(before)
      expect(game.audit(simulation.world)).toEqual([])
    }
    game.paint(simulation.world, createFrame())
    const observation = simulation.observe()
    expect(
      Object.values(observation.stats).filter((stat) => typeof stat === 'number' && !Number.isFinite(stat)),
    ).toEqual([])
    expect(saveAndLoad(simulation).observe().hash).toBe(observation.hash)
  })
  fc.assert(playsOrIsRefused, { ...SEEDED, numRuns: RUNS })
  // Refusing everything would pass too.
  expect(played).toBeGreaterThan(RUNS / 3)
})
