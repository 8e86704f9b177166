import { existsSync } from 'node:fs'
import { InputError } from '../../engine/errors.ts'
import { saveSimulation } from '../../engine/persistence/save.ts'
import { readInputLine } from '../../engine/simulation/input-line.ts'
import type { Simulation } from '../../engine/simulation/simulation.ts'
import { writeAtomically } from '../files.ts'
import { readSave } from '../game-flags.ts'
import { describeCommands } from '../help.ts'
import { showProgress } from '../output.ts'
import { checkSaveFile } from '../saves.ts'
import { isCommand, tickInterruptibly, ticksIn } from '../script.ts'
import { pollSignals } from '../signals.ts'

export const PROMPT = '>> '

interface SaveFiles {
  /** Written when the player leaves. */
  exitFile?: string
  /** Written by the `save` command, and read by `restore` in a later session. */
  bookmarkFile?: string
}

export interface Answer {
  /** What the game itself shows, unless the line never reached it. */
  view?: string
  /** What the terminal adds below. */
  note?: string
}

/** What the player and the game say to each other, on a terminal and on a pipe alike. */
export class Dialogue {
  hasLeft = false
  isAskingToQuit = false

  constructor(
    public simulation: Simulation,
    private readonly files: SaveFiles,
  ) {}

  /** The game's text, and a word on how to go on once it is over. */
  look(note?: string): Answer {
    const { game, world } = this.simulation
    const ending = `You ${world.status}. Type "undo" to step back, or "quit" to leave.`
    const view = [game.text(world), game.caption?.(world)].filter(Boolean).join('\n')
    return { view, note: note ?? (world.status === 'playing' ? undefined : ending) }
  }

  greet(): Answer {
    // A game with help of its own says so itself.
    return this.look(this.understands('help') ? undefined : 'Type "help" for the commands, or "quit" to leave.')
  }

  /** Throws an `InputError` for a line that is no command, and play can go on. */
  async answer(input: string, interrupt?: AbortSignal): Promise<Answer> {
    await pollSignals()
    const line = input.trim()
    if (this.isAskingToQuit) {
      this.isAskingToQuit = false
      return /^y(es)?$/i.test(line) ? this.quit('quit') : this.look()
    }
    // A game that talks has an answer even to silence.
    if (!isCommand(line) && !(line === '' && this.simulation.game.narrate)) return {}
    if (/^(q|quit)$/i.test(line)) return this.quit(line)
    if (/^(help|\?)$/i.test(line) && !this.understands(line)) {
      return { note: `${describeCommands(this.simulation.game)}, quit` }
    }
    await this.fetchBookmark(line)
    const { bookmark } = this.simulation
    let warning: string | undefined
    this.simulation.onWarning = (text) => {
      warning = text
    }
    this.simulation.onProgress = (done, total) => showProgress('Undo', done, total)
    const ticks = ticksIn(line)
    const outcome = ticks ? await tickInterruptibly(this.simulation, ticks, interrupt) : this.simulation.send(line)
    if (this.simulation.bookmark !== bookmark) return this.look(await this.storeBookmark())
    const { status, reply } = this.simulation.world
    // A game that talks has the warning in its reply.
    if (warning && !this.simulation.game.narrate) return this.look(warning)
    return this.look(outcome === 'none' && status === 'playing' && reply === '' ? 'Nothing happens.' : undefined)
  }

  /** Whether the game has a command of its own for this line. */
  understands(line: string): boolean {
    try {
      readInputLine(this.simulation.game, this.simulation.world, line)
      return true
    } catch (error) {
      if (error instanceof InputError) return false
      throw error
    }
  }

  leave(): void {
    if (this.hasLeft) return
    this.hasLeft = true
    if (this.files.exitFile) writeAtomically(this.files.exitFile, saveSimulation(this.simulation))
  }

  private quit(line: string): Answer {
    const isPlaying = this.simulation.world.status === 'playing'
    const hasLastWords = isPlaying && this.understands(line)
    // One letter is easy to type by accident.
    this.isAskingToQuit = isPlaying && !hasLastWords && line.length === 1
    if (this.isAskingToQuit) return { note: 'Quit? Type y to leave, or anything else to go on.' }
    // Saved first, because a game that knows the word ends on it.
    this.leave()
    if (!hasLastWords) return {}
    this.simulation.send(line)
    return { view: this.look().view }
  }

  private async storeBookmark(): Promise<string> {
    const { bookmarkFile } = this.files
    if (!bookmarkFile) return 'That lasts until you leave. To keep it for later, start with --save FILE.'
    await checkSaveFile(this.simulation.game, bookmarkFile)
    writeAtomically(bookmarkFile, saveSimulation(this.simulation))
    return `Written to ${bookmarkFile}.`
  }

  /** With nothing saved in this session, `restore` goes back to what an earlier one saved. */
  private async fetchBookmark(line: string): Promise<void> {
    const { game, world, bookmark } = this.simulation
    const { bookmarkFile } = this.files
    if (bookmark || !bookmarkFile || !existsSync(bookmarkFile)) return
    if (readInputLine(game, world, line).kind !== 'restore') return
    const earlier = (await readSave(game, bookmarkFile)).start()
    earlier.bookmark ??= earlier.checkpoint()
    this.simulation = earlier
  }
}

export function toText({ view, note }: Answer): string {
  return [view, note].map((part) => (part ? `${part.replace(/\n$/, '')}\n` : '')).join('')
}
