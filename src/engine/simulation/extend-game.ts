import { type ConfigOf, type ConfigSpec, extendSchema } from '../config/keys.ts'
import { type Column, type ComponentSchema, type Components, WriteDetector } from '../ecs/columns.ts'
import type { RelationSchema, Relations } from '../ecs/relations.ts'
import { type Origin, perWorld, type World } from '../ecs/world.ts'
import type { SavedState } from '../persistence/layout.ts'
import { quote, suggest } from '../text/wording.ts'
import { type Commands, entriesOf } from './commands.ts'
import { countHolders } from './default-parts.ts'
import { type AnyDefinition, completeGame, ROOM } from './define-game.ts'
import type { Game, System } from './game.ts'
import type { Level } from './level.ts'
import { reindex } from './schedule.ts'
import { Simulation } from './simulation.ts'

/** A system, one to run `before` or `after` another, or `null` to take the one of that name out. */
type SystemChange<W> = System<W> | { before?: string; after?: string; run: System<W> } | null

interface Extension<W extends World, Schema, Spec, Links, L> {
  id: string
  components?: Schema
  relations?: Links
  config?: Spec
  /** Runs after the game's own. */
  setup?(world: W, origin: Origin<W['config'], L>): void
  /** A known name replaces that system, and a new one runs last unless it says where. */
  systems?: Record<string, SystemChange<W>>
  commands?: Commands<W>
  /** Runs after the game's own. */
  migrate?(world: W, saved: SavedState): void
}

type Extended<W extends World, Schema extends ComponentSchema, Spec, Links extends RelationSchema> = W & {
  relations: Relations<Links>
  components: Components<Schema>
  config: ConfigOf<Spec>
}

/** A new game with the old one's levels, commands and view. Its stats gain a count of each new component. */
export function extendGame<
  W extends World,
  L extends Level,
  Command,
  Hud,
  Schema extends ComponentSchema = Record<never, never>,
  const Spec extends ConfigSpec = Record<never, never>,
  Links extends RelationSchema = Record<never, never>,
>(
  game: Game<W, L, Command, Hud>,
  extension: Extension<NoInfer<Extended<W, Schema, Spec, Links>>, Schema, Spec, Links, NoInfer<L>>,
): Game<Extended<W, Schema, Spec, Links>, L, Command, Hud> {
  return extend(game as Game, extension as never) as never
}

function extend(game: Game, extension: Extension<World, ComponentSchema, ConfigSpec, RelationSchema, Level>): Game {
  const base = game?.definition as AnyDefinition | undefined
  if (!base) throw new TypeError('extendGame takes a game, such as the "game" of myriad-arcade/games/maze.')
  const { id, components = {}, relations, config, setup, migrate, systems: changes = {}, commands = {} } = extension
  const added = Object.keys(components)
  const taken = added.find((name) => Object.hasOwn(base.components, name))
  if (taken) throw new TypeError(`The game "${game.id}" has a component ${quote(taken)} already.`)
  if (id === game.id)
    throw new TypeError(`An extension needs an id of its own, so that its saves are not taken for "${id}".`)

  const systems = arrange(game.systems, changes, (run) => keepingIndexes(game, run))
  const newUsages = entriesOf(commands)
    .filter(({ name }) => !base.commands?.[name])
    .map(({ usage }) => usage)
  return completeGame({
    ...base,
    id,
    extends: game.extends ?? game.id,
    components: { ...base.components, ...components },
    relations: { ...base.relations, ...relations },
    config: config ? extendSchema(game.config, config) : game.config,
    room: Math.max(base.room ?? 0, ROOM.unsized),
    setup(world, origin): void {
      base.setup(world, origin)
      if (!setup) return
      setup(world, origin)
      reindex(game, world)
    },
    migrate:
      (migrate ?? base.migrate) &&
      ((world, saved): void => {
        base.migrate?.(world, saved)
        migrate?.(world, saved)
      }),
    systems,
    solve: base.solve && ((simulation) => ifWinning(game.solve?.(simulation), simulation)),
    instant: base.instant?.filter((name) => name in systems),
    terminalHelp: [game.terminalHelp, ...newUsages].filter(Boolean).join(', ') || false,
    commands: { ...base.commands, ...commands },
    stats: base.stats && ((world) => ({ ...countHolders(world, added), ...game.stats(world) })),
  })
}

/** The game's indexes know nothing of an added system, so they are rebuilt if it changes what they are made from. */
function keepingIndexes(game: Game, run: System<World>): System<World> {
  const { indexed } = game
  if (!game.reindex) return run
  const watchFor = perWorld((world: World) => {
    const { entities } = world
    const components = entities.declared.filter(({ name }) => indexed?.some((part) => part.split('.')[0] === name))
    const fields = components.flatMap(({ fields }) => fields).filter(({ path }) => indexed?.includes(path))
    return {
      writes: new WriteDetector(),
      countChanges(): number {
        entities.updateCounts()
        return components.reduce((sum, { changes }) => sum + changes, 0)
      },
      arrays: (end: number): Column[] => [
        ...fields.map(({ column }) => column.subarray(0, end)),
        ...(indexed ?? []).flatMap((name) => (Object.hasOwn(world.layers, name) ? [world.layers[name]] : [])),
      ],
    }
  })
  return (world) => {
    const { writes, countChanges, arrays } = watchFor(world)
    const [changes, end] = [countChanges(), world.entities.ids.highest + 1]
    writes.remember(arrays(end))
    run(world)
    if (!indexed || countChanges() !== changes || writes.hasChanged(arrays(end))) reindex(game, world)
  }
}

/** The game's own solver may foresee play by the old rules. */
function ifWinning(script: string[] | undefined, { game, setup }: Simulation): string[] | undefined {
  const replay = new Simulation(game, setup)
  for (const line of script ?? []) replay.send(line)
  return replay.world.status === 'won' ? script : undefined
}

function arrange(
  known: Record<string, System<World>>,
  changes: Record<string, SystemChange<World>>,
  adopt: (run: System<World>) => System<World>,
): Record<string, System<World>> {
  const list = Object.entries(known)
  const indexOf = (name: string): number => list.findIndex(([listed]) => listed === name)
  const require = (name: string): number => {
    if (indexOf(name) >= 0) return indexOf(name)
    const names = list.map(([listed]) => listed)
    throw new TypeError(
      `Unknown system ${quote(name)}.${suggest(name, names, 3)} The systems are: ${names.join(', ')}.`,
    )
  }
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) {
      require(name)
      continue
    }
    const { run, before, after } =
      typeof change === 'function' ? { run: change, before: undefined, after: undefined } : { ...change }
    if (typeof run !== 'function') throw new TypeError(`The system ${name} must be a function, or have one as "run".`)
    if (before !== undefined && after !== undefined)
      throw new TypeError(`The system ${name} has both "before" and "after".`)
    const was = indexOf(name)
    if (was >= 0) list.splice(was, 1)
    const unplaced = was >= 0 ? was : list.length
    const place = before !== undefined ? require(before) : after !== undefined ? require(after) + 1 : unplaced
    list.splice(place, 0, [name, adopt(run)])
  }
  // Last, so that a system can be placed by one that goes.
  return Object.fromEntries(list.filter(([name]) => changes[name] !== null))
}
