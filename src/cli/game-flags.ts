import { existsSync } from 'node:fs'
import { readConfigFile } from '../engine/config/config-file.ts'
import { readAssignment, type Settings } from '../engine/config/settings.ts'
import { atPlace, InputError } from '../engine/errors.ts'
import { loadSimulation } from '../engine/persistence/save.ts'
import { readSaveFile } from '../engine/persistence/save-file.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { findLevel, planGame, type Setup } from '../engine/simulation/setup.ts'
import { Simulation, type SimulationOptions } from '../engine/simulation/simulation.ts'
import { decodeText } from '../engine/text/decode.ts'
import type { Arguments, Command } from './command.ts'
import { readBeside, readBytes } from './files.ts'
import { showProgress, warn } from './output.ts'

export const CONFIG_FLAGS: Command['flags'] = {
  preset: { value: 'NAME', help: "A named config, laid over the level's own settings." },
  config: { value: 'FILE.json', help: 'A config file, laid over the preset.' },
  set: { value: 'KEY=VALUE', help: 'One config key, laid over the file. Repeatable; keys may be dotted.' },
}

export const LEVEL_FLAGS: Command['flags'] = {
  level: { value: 'NAME|FILE', help: 'A shipped level, "generated", or a level file.' },
  ...CONFIG_FLAGS,
}

const NEW_GAME_FLAGS: Command['flags'] = {
  ...LEVEL_FLAGS,
  seed: { value: 'TEXT', help: 'Decides everything left to chance. Default: 1.' },
}

export const SETUP_FLAGS: Command['flags'] = {
  ...NEW_GAME_FLAGS,
  load: { value: 'SAVE', help: 'Continue a saved game, in place of the options above.' },
}

/** The preset, the config file and each `--set`, where later wins. */
export async function readPlayerSettings(game: Game, args: Arguments): Promise<Settings> {
  const { settings } = planGame(game, { preset: args.text('preset') })
  for (const file of args.all('config')) {
    Object.assign(settings, readConfigFile(game.config, decodeText(await readBytes(file), file), file))
  }
  for (const assignment of args.all('set')) {
    const { key, value } = readAssignment(game.config, assignment)
    settings[key] = value
  }
  return settings
}

/** A level file of any known format, as the game's own text. What a conversion changed goes to standard error. */
export async function readLevelFile(game: Game, file: string, settings: Settings): Promise<LevelSource> {
  const { openLevelFile } = await import('../formats/open.ts')
  const beside = (path: string): Promise<Uint8Array | undefined> => readBeside(file, path)
  const { source, report } = await openLevelFile(game, await readBytes(file), file, settings, beside)
  for (const note of report?.notesWithKeys() ?? []) warn(`${file}: note: ${note}`)
  return source
}

export async function readSetup(game: Game, args: Arguments): Promise<Setup> {
  const config = await readPlayerSettings(game, args)
  const name = args.text('level')
  // A shipped name means the same in every folder. `./NAME` reaches a file that it hides.
  const isFile = name !== undefined && !findLevel(game, name) && (/[./\\]/.test(name) || existsSync(name))
  const level = isFile ? await readLevelFile(game, name, config) : name
  return planGame(game, { level, preset: args.text('preset'), seed: args.text('seed'), config })
}

/** Starts the game that the flags describe, as many times as it is called. */
interface Starter {
  setup: Setup
  start(options?: Pick<SimulationOptions, 'history'>): Simulation
}

export async function readStarter(game: Game, args: Arguments): Promise<Starter> {
  const file = args.text('load')
  if (file === undefined) {
    const setup = await readSetup(game, args)
    return { setup, start: (options) => new Simulation(game, setup, { ...options, onProgress }) }
  }
  const clash = Object.keys(NEW_GAME_FLAGS).find((flag) => args.has(flag))
  if (clash) throw new InputError(`--load cannot go with --${clash}: a save holds its own level, seed and config.`)
  return readSave(game, file)
}

export async function readSave(game: Game, file: string): Promise<Starter> {
  const saved = readSaveFile(await readBytes(file, { mayReplace: true }), file)
  return {
    setup: saved.setup,
    start: (options) => atPlace({ file }, () => loadSimulation(game, saved, { ...options, onProgress })),
  }
}

function onProgress(entitiesBuilt: number): void {
  showProgress('Entities built:', entitiesBuilt)
}
