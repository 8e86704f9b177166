import { fieldsOf } from '../config/fields.ts'
import { nestSettings, readSettings, type Settings, valueAt } from '../config/settings.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { recoverScore } from '../migrations/monster-maze-score.ts'
import { completeOldSnapshot } from '../migrations/old-saves.ts'
import { fitsInScript } from '../simulation/command-log.ts'
import { currentEditions } from '../simulation/editions.ts'
import type { Game } from '../simulation/game.ts'
import { isBlamed } from '../simulation/schedule.ts'
import type { Setup } from '../simulation/setup.ts'
import { type Checkpoint, Simulation, type SimulationOptions } from '../simulation/simulation.ts'
import { printable, quote } from '../text/wording.ts'
import { keysOf, knownSettings, layoutOf, restoreAcrossVersions } from './layout.ts'
import { damagedSave, type SavedCheckpoint, type SavedGame, writeSaveFile } from './save-file.ts'

type LoadOptions = Omit<SimulationOptions, 'resume'>

export function saveSimulation<W extends World>(simulation: Simulation<W>, view?: Uint8Array): Uint8Array {
  return writeSaveFile(savedGameOf(simulation, view))
}

export function savedGameOf<W extends World>(simulation: Simulation<W>, view?: Uint8Array): SavedGame {
  const current = simulation.checkpoint()
  const { game, setup, assisted, bookmark, campaign } = simulation
  const withLayout = ({ snapshot, past }: Checkpoint): SavedCheckpoint => ({
    snapshot,
    past,
    layout: { ...campaign.layoutAt(snapshot.stage), keys: keysOf(game) },
  })
  const checkpoints = { current: withLayout(current), bookmark: bookmark && withLayout(bookmark) }
  return { game: game.id, rules: game.rules, setup, assisted, ...checkpoints, view }
}

/** A save's setup, as this version of its game reads it. */
export function setupOf(game: Game, { setup }: Pick<SavedGame, 'setup'>): Setup {
  return { ...setup, levels: currentEditions(game, setup.levels), settings: settingsFor(game, setup.settings) }
}

/** Opens a save as a new simulation. No command is replayed, so it survives changes to the rules. */
export function loadSimulation<W extends World>(
  game: Game<W>,
  saved: SavedGame,
  options: LoadOptions = {},
): Simulation<W> {
  if (saved.game !== game.id) throw new InputError(`This is a save of ${quote(saved.game)}, not of "${game.id}".`)
  try {
    const simulation = open(game, saved, saved.current, options)
    simulation.assisted = saved.assisted
    simulation.bookmark = saved.bookmark && open(game, saved, saved.bookmark, {}).checkpoint()
    return simulation
  } catch (error) {
    // The rules trust their own state, so state that they never made may throw anything.
    throw error instanceof InputError || isBlamed(error) ? error : damagedSave((error as Error).message)
  }
}

/** `migrated` are the config keys that the game's `migrate` set, when it was first tried. */
function open<W extends World>(
  game: Game<W>,
  saved: SavedGame,
  checkpoint: SavedCheckpoint,
  options: LoadOptions,
  migrated?: Settings,
): Simulation<W> {
  const { snapshot: stored, past, layout } = checkpoint
  const known = setupOf(game, saved)
  const setup = { ...known, settings: { ...known.settings, ...migrated } }
  const settings = { ...settingsFor(game, stored.settings), ...migrated }
  if (!setup.levels[stored.stage - setup.firstStage]) throw damagedSave('its level is missing')
  const changed = fieldsOf(game.config, nestSettings({ ...setup.settings, ...settings })).find(
    ({ key, live }) => !live && settings[key] !== setup.settings[key],
  )
  if (changed) throw damagedSave(`${changed.key} cannot change during play`)
  if (stored.nextSystem && !Object.hasOwn(game.systems, stored.nextSystem))
    throw damagedSave(`this game has no system ${quote(stored.nextSystem)}`)

  // Steps taken under other rules would not lead here again.
  const knownPast = saved.rules === game.rules && past && fitsInScript(past) ? past : undefined
  const simulation = new Simulation(game, setup, {
    ...options,
    resume: {
      stage: stored.stage,
      settings,
      past: knownPast,
      restore(world): void {
        const now = { ...layoutOf(world), keys: keysOf(game) }
        const [snapshot, was] = layout ? [stored, layout] : completeOldSnapshot(stored, world, now)
        restoreAcrossVersions(game, world, { ...snapshot, reply: printable(snapshot.reply) }, was, now)
      },
    },
  })
  if (!layout) recoverScore(simulation, { snapshot: stored, past: knownPast })
  if (migrated || !game.migrate) return simulation
  // A key that `migrate` has set may size the world, so the world is built again with it.
  const [before, after] = [simulation.campaign.configAt(stored.stage, settings), simulation.world.config]
  const keys = keysOf(game).filter((key) => valueAt(before, key) !== valueAt(after, key))
  const set = readSettings(game.config, Object.fromEntries(keys.map((key) => [key, valueAt(after, key)])))
  return keys.length === 0 ? simulation : open(game, saved, checkpoint, options, set)
}

function settingsFor(game: Game, stored: Settings): Settings {
  return readSettings(game.config, knownSettings(game, stored))
}
