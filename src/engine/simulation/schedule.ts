import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { withMathRandom } from '../random.ts'
import { quote, suggest } from '../text/wording.ts'
import type { Game, System } from './game.ts'

/** An error thrown by a game's own code. `culprit` says by which part. */
interface Blamed extends Error {
  culprit: string
}

/** Runs one game's systems in their order, passing over those that are off. */
export class Schedule<W extends World> {
  /** Runs each system in the engine's place, for a profiler. */
  around?: (name: string, run: () => void) => void
  readonly names: readonly string[]

  constructor(private readonly game: Game<W>) {
    this.names = Object.keys(game.systems)
  }

  /** Plays a tick, or what is left of one that is being stepped through. */
  playTick(world: W): void {
    const { next } = world.schedule
    if (next === '') world.tick++
    world.schedule.next = ''
    this.run(world, next === '' ? this.names : this.names.slice(this.names.indexOf(next)))
  }

  /** Plays the next system of a tick, and says whether that was its last. */
  playNext(world: W): boolean {
    const { schedule } = world
    if (schedule.next === '') world.tick++
    const [name, following = ''] = this.names
      .slice(Math.max(0, this.names.indexOf(schedule.next)))
      .filter((listed) => !schedule.off.has(listed))
    if (name) this.run(world, [name])
    schedule.next = world.status === 'playing' ? following : ''
    return schedule.next === ''
  }

  run(world: W, names = this.names): void {
    const { off } = world.schedule
    const { around, game } = this
    for (let index = 0; index < names.length && world.status === 'playing'; index++) {
      const name = names[index]
      if (off.size > 0 && off.has(name)) continue
      if (around) around(name, () => runSystem(world, name, game.systems[name]))
      else runSystem(world, name, game.systems[name])
    }
  }
}

export function runSystem<W extends World>(world: W, name: string, system: System<W>): void {
  world.entities.systemCount++
  try {
    system(world)
  } catch (error) {
    throw blame(error, `The system ${quote(name)}`)
  }
}

/** Runs a part of a game other than a step, with `Math.random` seeded. An error names the part. */
export function runRules(world: World, part: string, work: () => void): void {
  try {
    withMathRandom(world.mathRandom, work)
  } catch (error) {
    throw blame(error, part)
  }
}

/** An index is no part of the state, so rebuilding it must not draw on a saved generator. */
export function reindex<W extends World>(game: Game<W>, world: W): void {
  world.entities.systemCount++
  withMathRandom(undefined, () => game.reindex?.(world))
}

/** The listed name that a person means, whatever its letter case. */
export function findSystemName(names: readonly string[], typed: string): string {
  const name = names.includes(typed) ? typed : names.find((listed) => listed.toLowerCase() === typed.toLowerCase())
  if (name) return name
  throw new InputError(
    `Unknown system ${quote(typed)}.${suggest(typed, names, 3)} The systems are: ${names.join(', ')}.`,
  )
}

/** Says in an error whose code threw it, and keeps its class and its stack. */
function blame(thrown: unknown, culprit: string): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown))
  if (error instanceof InputError || isBlamed(error)) return error
  // Reading the stack fixes its text, so the old message is in it, and is replaced there too.
  const { message, stack } = error
  const blamed = `${culprit} failed: ${message}`
  return Object.assign(error, {
    culprit,
    message: blamed,
    stack: message ? stack?.replace(message, () => blamed) : stack,
  })
}

export function isBlamed(error: unknown): error is Blamed {
  return error instanceof Error && 'culprit' in error
}
