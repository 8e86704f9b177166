import { Prefab } from 'bitecs'
import { fieldsOf } from '../config/fields.ts'
import { nestSettings, readSettings } from '../config/settings.ts'
import { isRelation } from '../ecs/bitecs-bridge.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { fitsInScript } from '../simulation/command-log.ts'
import { currentEditions } from '../simulation/editions.ts'
import type { Game } from '../simulation/game.ts'
import { type Checkpoint, Simulation, type SimulationOptions } from '../simulation/simulation.ts'
import { printable, quote } from '../text/wording.ts'
import { damagedSave, type SavedGame, writeSaveFile } from './save-file.ts'
import type { Snapshot } from './snapshot.ts'

export function saveSimulation<W extends World>(simulation: Simulation<W>, view?: Uint8Array): Uint8Array {
  return writeSaveFile(savedGameOf(simulation, view))
}

export function savedGameOf<W extends World>(simulation: Simulation<W>, view?: Uint8Array): SavedGame {
  const current = simulation.checkpoint()
  const { game, setup, assisted, bookmark, world } = simulation
  for (const { snapshot } of bookmark ? [current, bookmark] : [current]) refuseUndeclared(world, snapshot)
  return { game: game.id, rules: game.rules, setup, assisted, current, bookmark, view }
}

/** Opens a save as a new simulation. No command is replayed, so it survives changes to the rules. */
export function loadSimulation<W extends World>(
  game: Game<W>,
  saved: SavedGame,
  options: Omit<SimulationOptions, 'resume'> = {},
): Simulation<W> {
  if (saved.game !== game.id) throw new InputError(`This is a save of ${quote(saved.game)}, not of "${game.id}".`)
  const setup = {
    ...saved.setup,
    levels: currentEditions(game, saved.setup.levels),
    settings: readSettings(game.config, saved.setup.settings),
  }
  const open = ({ snapshot, past }: Checkpoint, how: SimulationOptions): [Simulation<W>, Checkpoint] => {
    if (!setup.levels[snapshot.stage - setup.firstStage]) throw damagedSave('its level is missing')
    const settings = readSettings(game.config, snapshot.settings)
    const changed = fieldsOf(game.config, nestSettings({ ...setup.settings, ...settings })).find(
      ({ key, live }) => !live && settings[key] !== setup.settings[key],
    )
    if (changed) throw damagedSave(`${changed.key} cannot change during play`)
    const { nextSystem = '' } = snapshot.switches ?? {}
    if (nextSystem && !Object.hasOwn(game.systems, nextSystem))
      throw damagedSave(`this game has no system ${quote(nextSystem)}`)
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

function refuseUndeclared(world: World, { identities }: Snapshot): void {
  const [[id, held] = []] = identities?.undeclared ?? []
  const [component] = held ?? []
  if (!component) return
  const fault = isRelation(component)
    ? 'a relation, and relations are not saved. Hold the other entity in a field of type EntityArray'
    : `the undeclared component ${nameOf(world, component)}. Declare it under "components" in defineGame or extendGame`
  throw new InputError(`This world cannot be saved: entity ${id} has ${fault}.`)
}

/** bitECS gives a component no name, so it goes by whatever names it or its fields. */
function nameOf(world: World, component: object): string {
  const [name] =
    Object.entries({ Prefab, ...world, ...world.components }).find(([, known]) => known === component) ?? []
  const own = (component as { name?: unknown }).name
  if (name ?? typeof own === 'string') return quote(name ?? (own as string))
  const fields = Array.isArray(component) || ArrayBuffer.isView(component) ? [] : Object.keys(component)
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}, a tag'
}
