import fc from 'fast-check'
import { expect } from 'vitest'
import { fetchGame } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { Playback } from '../../src/engine/persistence/replay.ts'
import { Random } from '../../src/engine/random.ts'
import { SEEDED, saveAndLoad, start } from './games.ts'

const LINES_IN_GAME = 40
const stateOf = (simulation) => simulation.observe({ entities: true })

function inspectorLine({ world, schedule }, random) {
  const { declared, count } = world.entities
  const entity = `entity ${1 + random.below(Math.min(count, random.pick([5, 999])))}`
  const { name, fields } = random.pick(declared)
  const assignment = fields.length > 0 ? `${random.pick(fields).path}=${random.pick([0, 1, 2, 3, 40, -1])}` : name
  return random.pick([
    ...Array(3).fill('system next'),
    `system ${random.pick(schedule.names)} ${random.pick(['on', 'off'])}`,
    ...[`${entity} add ${name}`, `${entity} add ${assignment}`, `${entity} set ${assignment}`],
    ...[`${entity} remove ${name}`, `${entity} delete`, `entity new ${assignment} ${random.pick(declared).name}`],
    'undo',
  ])
}

function send(simulation, line) {
  try {
    return simulation.send(line)
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}

/** Plays each of a game's cases with its own lines and the inspector's, beside a twin that is saved and loaded often. */
export async function expectAnyInputToSurvive(id: string, seeds: number) {
  const game = await fetchGame(id)
  const { cases, line } = await import(`../games/${id}/contract-cases.ts`)
  const ownLines = fc.sample(line, { ...SEEDED, numRuns: 200 })
  for (const [name, options] of Object.entries(cases)) {
    for (let seed = 1; seed <= seeds; seed++) {
      const random = new Random(`${name}/${seed}`)
      const [played, replayed] = [1, 2].map(() => start(game, { ...options, seed }))
      let twin = saveAndLoad(played)
      const sent = []
      const story = () => `${name}, seed ${seed}: ${sent.join('; ')}`
      for (let count = 0; count < LINES_IN_GAME; count++) {
        sent.push(random.chance(0.5) ? random.pick(ownLines) : inspectorLine(played, random))
        const [outcome, twinOutcome] = [played, twin].map((simulation) => send(simulation, sent.at(-1)))
        if (random.chance(0.3)) twin = saveAndLoad(twin)
        expect([twinOutcome, stateOf(twin)], story()).toEqual([outcome, stateOf(played)])
      }
      new Playback(replayed, { rules: game.rules, moves: played.script() }).seek(Number.POSITIVE_INFINITY, () => false)
      // The last reply may be to a refused line, which no replay holds.
      played.world.reply = replayed.world.reply
      expect(stateOf(replayed), story()).toEqual(stateOf(played))
    }
  }
}
