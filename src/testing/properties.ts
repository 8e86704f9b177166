import { InputError } from '../engine/errors.ts'
import { hashWorld } from '../engine/persistence/hash.ts'
import { loadSimulation, saveSimulation } from '../engine/persistence/save.ts'
import { readSaveFile } from '../engine/persistence/save-file.ts'
import type { Random } from '../engine/random.ts'
import { createFrame } from '../engine/simulation/frame.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'

/** One seeded game, which can be begun any number of times. */
export interface Trial {
  game: Game
  begin(): Simulation
  lines: readonly string[]
  /** The hashes of the run in which the lines were chosen: at the start, and after each. */
  hashes: readonly string[]
  random: Random
}

/** What a property compares, and so where to look when it fails. */
type Comparison = 'repeat' | 'restore' | 'observe' | 'refusal' | 'rules'

export class Broken extends Error {
  constructor(
    message: string,
    readonly comparison: Comparison,
    readonly linesPlayed: number,
  ) {
    super(message)
  }
}

const SAVES_PER_TRIAL = 4

/** Each throws `Broken` if it does not hold. They come in an order in which the first to fail says most. */
export const PROPERTIES: Record<string, (trial: Trial) => void> = {
  'the same seed and input give the same hash'({ begin, lines, hashes }): void {
    follow(begin(), lines, hashes, 'repeat')
  },

  'two worlds played in turn equal two played apart'({ begin, lines, hashes: expected }): void {
    const [one, other] = [begin(), begin()]
    // One ahead of the other, so that they are never in the same state.
    for (let index = 0; index < lines.length; index++) {
      send(one, lines[index])
      expectHash(one, expected[index + 1], 'repeat', index + 1)
      if (index === 0) continue
      send(other, lines[index - 1])
      expectHash(other, expected[index], 'repeat', index)
    }
  },

  'observing and painting change nothing'({ game, begin, lines, hashes: expected }): void {
    const watched = begin()
    const frame = createFrame()
    for (const [index, line] of lines.entries()) {
      send(watched, line)
      watched.observe({ entities: true })
      game.paint(watched.world, frame)
      expectHash(watched, expected[index + 1], 'observe', index + 1)
    }
  },

  'any input keeps the invariants, and a refused line changes nothing'({ game, begin, lines }): void {
    const simulation = begin()
    for (const [index, line] of lines.entries()) {
      const before = hashWorld(simulation.world)
      if (send(simulation, line) === 'none') expectHash(simulation, before, 'refusal', index + 1)
      const [fault] = game.audit(simulation.world)
      if (fault) throw new Broken(`Its audit says: ${fault}`, 'rules', index + 1)
    }
  },

  'save, load and continue equals an unbroken run'({ game, begin, lines, random }): void {
    const unbroken = begin()
    const stops = new Set([0, ...Array.from({ length: SAVES_PER_TRIAL }, () => random.below(lines.length))])
    const saves = new Map<number, Uint8Array>()
    const expected = [hashWorld(unbroken.world)]
    for (const [index, line] of lines.entries()) {
      if (stops.has(index)) {
        saves.set(
          index,
          refusable(index, () => saveSimulation(unbroken)),
        )
      }
      send(unbroken, line)
      expected.push(hashWorld(unbroken.world))
    }
    const ending = JSON.stringify(unbroken.observe({ entities: true }))
    for (const [index, bytes] of saves) {
      const loaded = refusable(index, () => loadSimulation(game, readSaveFile(bytes, 'the save')))
      follow(loaded, lines, expected, 'restore', index)
      if (JSON.stringify(loaded.observe({ entities: true })) === ending) continue
      throw new Broken('The hashes agree, but the stats, text or entities differ.', 'restore', lines.length)
    }
  },

  'undo goes back to the earlier hash, and redo returns'({ begin, lines }): void {
    const simulation = begin()
    const first = hashWorld(simulation.world)
    const beforeTurns: string[] = []
    for (const line of lines.flatMap(singleTicks)) {
      const before = hashWorld(simulation.world)
      if (send(simulation, line) === 'turn') beforeTurns.push(before)
    }
    const visited: string[] = []
    while (visited.length < 3 && simulation.undoState.canUndo) {
      visited.push(hashWorld(simulation.world))
      const turns = Math.ceil(simulation.pace ?? 1)
      const earlier = beforeTurns.length >= turns ? beforeTurns.splice(-turns)[0] : first
      simulation.send('undo')
      expectHash(simulation, earlier, 'restore', lines.length)
    }
    for (const later of visited.reverse()) {
      simulation.send('redo')
      expectHash(simulation, later, 'restore', lines.length)
    }
  },

  'the log replays to the same hash, undone steps left out'({ begin, lines }): void {
    const played = begin()
    for (const [index, line] of lines.entries()) {
      send(played, line)
      if (index === lines.length >> 1) played.send('undo')
    }
    const replayed = begin()
    for (const line of played.script() ?? []) replayed.send(line)
    expectHash(replayed, hashWorld(played.world), 'restore', lines.length)
  },
}

/** A world that has gone astray may refuse a line that it took before. Its hash then tells. */
function send(simulation: Simulation, line: string): string {
  try {
    return simulation.send(line)
  } catch (error) {
    if (error instanceof InputError) return 'none'
    throw error
  }
}

function singleTicks(line: string): string[] {
  return /^tick \d+$/.test(line) ? Array(Number(line.slice(5))).fill('tick') : [line]
}

function follow(
  simulation: Simulation,
  lines: readonly string[],
  expected: readonly string[],
  comparison: Comparison,
  from = 0,
): void {
  for (let index = from; index <= lines.length; index++) {
    expectHash(simulation, expected[index], comparison, index)
    if (index < lines.length) send(simulation, lines[index])
  }
}

function expectHash(simulation: Simulation, expected: string, comparison: Comparison, linesPlayed: number): void {
  if (hashWorld(simulation.world) === expected) return
  throw new Broken(`The hashes differ at tick ${simulation.world.tick}.`, comparison, linesPlayed)
}

function refusable<Result>(linesPlayed: number, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw error instanceof InputError ? new Broken(error.message, 'restore', linesPlayed) : error
  }
}
