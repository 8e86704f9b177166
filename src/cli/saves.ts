import { existsSync, statSync } from 'node:fs'
import { InputError } from '../engine/errors.ts'
import { hashBytes } from '../engine/persistence/hash.ts'
import { readSaveFile, type SavedGame } from '../engine/persistence/save-file.ts'
import type { Game } from '../engine/simulation/game.ts'
import { baseName, type LevelSource } from '../engine/simulation/level.ts'
import { planGame, type Setup } from '../engine/simulation/setup.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'
import { quote } from '../engine/text/wording.ts'
import { type Arguments, EXIT } from './command.ts'
import { checkWritable, identityOf, readBytes } from './files.ts'
import { readSave, readStarter } from './game-flags.ts'
import { warn } from './output.ts'
import { onStopSignal } from './signals.ts'

/** Refuses to save over anything but an empty file or a save of this game. Returns that save, if there is one. */
export async function checkSaveFile(game: Game, file: string): Promise<SavedGame | undefined> {
  checkWritable(file)
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size === 0) return undefined
  try {
    const saved = readSaveFile(await readBytes(file, { mayReplace: true }), file)
    if (saved.game !== game.id) throw new InputError(`This is a save of ${quote(saved.game)}, not of "${game.id}".`)
    if (saved.rules > game.rules) throw new InputError(`This save is from a newer version of "${game.id}".`)
    return saved
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(`${error.reason} It was left as it is. Save to another file.`, { file })
  }
}

/** The game that `play --save` goes on with: the one in the file, if there is one, or else the one asked for. */
export async function continueOrStart(game: Game, args: Arguments, file: string): Promise<Simulation> {
  const { start, setup } = await readStarter(game, args)
  const saved = await checkSaveFile(game, file)
  if (!saved) return start()
  const clash = findClash(game, args, setup, saved.setup, file)
  if (clash) {
    const cure = 'Leave that out to continue it, or save to another file.'
    throw new InputError(`This holds a game that was not started with ${clash}. ${cure}`, { file })
  }
  const simulation = (await readSave(game, file)).start()
  warn(`Continuing ${file}.`)
  return simulation
}

/** The option, if any, that asks for another game than the saved one. */
function findClash(game: Game, args: Arguments, asked: Setup, setup: Setup, file: string): string | undefined {
  const loaded = args.text('load')
  if (loaded !== undefined) return identityOf(loaded) === identityOf(file) ? undefined : 'this --load'
  if (args.has('seed') && asked.seed !== setup.seed) return 'this --seed'
  const namesLevel = args.has('level') || !isSameLevel(game, asked.levels[0], planGame(game).levels[0])
  if (namesLevel && !isSameLevel(game, asked.levels[0], setup.levels[0])) return 'this level'
  const [key, value] = Object.entries(asked.settings).find(([key, value]) => value !== setup.settings[key]) ?? []
  return key && `${key}=${value}`
}

/** Where `save` writes when no file was named: a file for each level, so that two stories never share one. */
export async function defaultSaveFile({
  game,
  setup: {
    levels: [level],
  },
}: Simulation): Promise<string> {
  const name = baseName(level.name)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
  const hash = isShipped(game, level) ? '' : `-${hashBytes([Buffer.from(level.text)]).slice(0, 8)}`
  const [own, plain] = [`${game.id}-${name}${hash}.myriad`, `${game.id}.myriad`]
  if (existsSync(own)) return own
  // The plain name belongs to the level that is saved under it, and otherwise to the default one.
  const owner = await checkSaveFile(game, plain).then(
    (saved) => (saved?.setup ?? planGame(game)).levels[0],
    () => undefined,
  )
  return owner && isSameLevel(game, owner, level) ? plain : own
}

/** A shipped level goes by its name, since a release may mend its text. */
function isSameLevel(game: Game, one: LevelSource, other: LevelSource): boolean {
  return one.text === other.text || (one.name === other.name && isShipped(game, one))
}

function isShipped(game: Game, { name }: LevelSource): boolean {
  return game.levels.some((level) => level.name === name)
}

/** Calls `save` if the process is told to stop. Returns a function that ends this. */
export function saveOnStopSignal(save: () => void): () => void {
  return onStopSignal(() => {
    try {
      save()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warn(error.message)
      process.exitCode = EXIT.badInput
    }
  })
}
