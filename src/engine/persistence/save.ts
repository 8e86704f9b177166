import { fieldsOf } from '../config/fields.ts'
import { readSettings } from '../config/settings.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { fitsInScript } from '../simulation/command-log.ts'
import type { Game } from '../simulation/game.ts'
import { type Checkpoint, Simulation, type SimulationOptions } from '../simulation/simulation.ts'
import { printable, quote } from '../text/wording.ts'
import { damagedSave, type SavedGame, writeSaveFile } from './save-file.ts'

export function saveSimulation<W extends World>(simulation: Simulation<W>): Uint8Array {
  const { game, setup, assisted, bookmark } = simulation
  return writeSaveFile({
    game: game.id,
    rules: game.rules,
    setup,
    assisted,
    current: simulation.checkpoint(),
    bookmark,
  })
}

/** Opens a save as a new simulation. No command is replayed, so it survives changes to the rules. */
export function loadSimulation<W extends World>(
  game: Game<W>,
  saved: SavedGame,
  options: Omit<SimulationOptions, 'resume'> = {},
): Simulation<W> {
  if (saved.game !== game.id) throw new InputError(`This is a save of ${quote(saved.game)}, not of "${game.id}".`)
  const setup = { ...saved.setup, settings: readSettings(game.config, saved.setup.settings) }
  const open = ({ snapshot, past }: Checkpoint, how: SimulationOptions): [Simulation<W>, Checkpoint] => {
    if (!setup.levels[snapshot.stage - setup.firstStage]) throw damagedSave('its level is missing')
    const settings = readSettings(game.config, snapshot.settings)
    const changed = fieldsOf(game.config).find(({ key, live }) => !live && settings[key] !== setup.settings[key])
    if (changed) throw damagedSave(`${changed.key} cannot change during play`)
    const resume = {
      snapshot: { ...snapshot, settings, reply: printable(snapshot.reply) },
      // Steps taken under other rules would not lead here again.
      past: saved.rules === game.rules && past && fitsInScript(past) ? past : undefined,
    }
    const simulation = new Simulation(game, setup, { ...how, resume })
    const [fault] = game.audit(simulation.world)
    if (fault) throw damagedSave(fault)
    return [simulation, resume]
  }
  try {
    const [simulation] = open(saved.current, options)
    simulation.assisted = saved.assisted
    simulation.bookmark = saved.bookmark && open(saved.bookmark, { history: false })[1]
    return simulation
  } catch (error) {
    // The rules trust their own state, so state that they never made may throw anything.
    throw error instanceof InputError ? error : damagedSave((error as Error).message)
  }
}
