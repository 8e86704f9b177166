import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { MEGABYTE } from '../limits.ts'
import { TICK } from '../simulation/command-log.ts'
import type { Game, Outcome } from '../simulation/game.ts'
import { type Instruction, readInputLine, readSharedLine } from '../simulation/input-line.ts'
import type { Checkpoint, Simulation } from '../simulation/simulation.ts'
import { quote } from '../text/wording.ts'
import { differsFromStoredHash } from './hash.ts'
import type { Recording } from './replay-file.ts'
import { snapshotBytes } from './snapshot.ts'

/** How far a replay has come, in steps. Each tick is a step, and so is each other line. */
export interface Progress {
  position: number
  length: number
  /** It has reached its end, and that is not the end which was recorded. */
  hasDrifted: boolean
}

/** A line of the recording, and the position that follows its last step. */
interface Stretch {
  line: string
  end: number
}

interface Mark {
  position: number
  stretch: number
  checkpoint: Checkpoint
  bytes: number
}

export const WATCHING_NOTICE = 'This is a replay. Choose "Take over" to play on from here.'

const FIRST_MARK_INTERVAL = 16
const MAX_MARKS = 64
const MARKS_BUDGET_BYTES = 64 * MEGABYTE

/**
 * Plays a recording on a new simulation, forwards or to any position. Every method stops as soon as `isTimeUp`
 * says so, because one line may hold a billion ticks.
 */
export class Playback {
  /** The line of the step that was played last, if the world is as that step left it. */
  line?: string
  private readonly stretches: Stretch[]
  private readonly length: number
  private position = 0
  private stretch = 0
  private hasDrifted?: boolean
  /** Evenly spread over all that has been played, so that going back costs the same anywhere. */
  private marks: Mark[] = []
  private markInterval: number

  constructor(
    private readonly simulation: Simulation,
    readonly recording: Recording,
  ) {
    this.stretches = readMoves(simulation, recording.moves)
    this.length = this.stretches.at(-1)?.end ?? 0
    this.markInterval = simulation.game.snapshotInterval ?? FIRST_MARK_INTERVAL
    simulation.assisted = true
    this.addMark()
  }

  get progress(): Progress {
    const { position, length, recording, simulation } = this
    if (position < length) return { position, length, hasDrifted: false }
    this.hasDrifted ??= recording.hash !== undefined && differsFromStoredHash(simulation.world, recording.hash)
    return { position, length, hasDrifted: this.hasDrifted }
  }

  /** Plays `beats` steps. By the clock, a beat is a tick together with the commands before it. */
  play(beats: number, isTimeUp: () => boolean): Outcome {
    let outcome: Outcome = 'none'
    for (let played = 0; played < beats && this.position < this.length; ) {
      const latest = this.step(this.length)
      if (outcome !== 'turn' && latest !== 'none') outcome = latest
      if (latest === 'turn' || this.simulation.pace === undefined) played++
      if (isTimeUp()) break
    }
    return outcome
  }

  /** Goes towards a position, from the nearest mark or from here. If time runs out, call it again. */
  seek(wanted: number, isTimeUp: () => boolean): void {
    const target = Math.min(Math.max(wanted, 0), this.length)
    // The mark lies before the target, so that the last step is played and its line is known.
    const mark = this.marks.findLast(({ position }) => position < target) ?? this.marks[0]
    if (target < this.position || mark.position > this.position) {
      this.simulation.resume(mark.checkpoint)
      this.position = mark.position
      this.stretch = mark.stretch
      this.line = undefined
    }
    while (this.position < target) {
      this.step(target)
      if (isTimeUp()) return
    }
  }

  private step(limit: number): Outcome {
    const { line, end } = this.stretches[this.stretch]
    const outcome = this.send(line)
    // A refusal changes nothing, so the rest of the line's ticks would be refused too.
    this.position = outcome === 'none' ? Math.min(end, limit) : this.position + 1
    if (this.position === end) this.stretch++
    this.line = line
    if (this.position >= this.marks[this.marks.length - 1].position + this.markInterval) this.addMark()
    return outcome
  }

  private send(line: string): Outcome {
    try {
      return this.simulation.send(line)
    } catch (error) {
      // Only an edited recording holds a line that is refused. Its hash then tells of the difference.
      if (error instanceof InputError) return 'none'
      throw error
    }
  }

  private addMark(): void {
    const checkpoint = this.simulation.checkpoint()
    const bytes = snapshotBytes(checkpoint.snapshot)
    this.marks.push({ position: this.position, stretch: this.stretch, checkpoint, bytes })
    const held = this.marks.reduce((total, mark) => total + mark.bytes, 0)
    if (this.marks.length <= 2 || (this.marks.length <= MAX_MARKS && held <= MARKS_BUDGET_BYTES)) return
    this.marks = this.marks.filter((_, index) => index % 2 === 0)
    this.markInterval *= 2
  }
}

/** Reads every line before any is played, so that a damaged recording is refused whole. */
function readMoves({ game, world }: Simulation, moves: readonly string[]): Stretch[] {
  const stretches: Stretch[] = []
  let end = 0
  for (const [index, move] of moves.entries()) {
    try {
      const instruction = readMove(game, world, move.trim())
      if (['undo', 'undoSteps', 'redo', 'save', 'restore'].includes(instruction.kind)) {
        throw new InputError(`A replay only goes forwards, so it cannot hold ${quote(move)}.`)
      }
      const steps = instruction.kind === 'tick' ? instruction.times : 1
      end += steps
      if (steps > 0) stretches.push({ line: instruction.kind === 'tick' ? TICK : move, end })
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Move ${index + 1} of the replay: ${error.reason}`) : error
    }
  }
  return stretches
}

/** A command's words may name what an earlier move makes, such as a species, so they are checked only as it is played. */
function readMove(game: Game, world: World, line: string): Instruction {
  const [verb] = line.toLowerCase().split(/\s/, 1)
  if (!game.commands.some(({ name }) => name.toLowerCase() === verb)) return readInputLine(game, world, line)
  return readSharedLine(game, line) ?? { kind: 'command', command: line }
}
