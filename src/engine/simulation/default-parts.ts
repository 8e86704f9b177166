import { countMatches } from '../ecs/query.ts'
import { readEntity } from '../ecs/records.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { addSprite, type Frame, spritesOf } from './frame.ts'
import type { EntityReport, InputPart, Outcome, Parts, Stats } from './game.ts'
import { unknownCommand, wordsOf } from './input-line.ts'
import type { Level } from './level.ts'

/** Each is given the words after its name. It takes a turn, unless it returns 'free' or 'none'. */
export type Commands<W> = Record<string, { run(world: W, ...words: string[]): unknown }['run']>

/** What a game gets for each part that it does not define. */
export function defaultParts(id: string): Omit<Parts<World, Level, unknown, unknown>, 'text' | 'parse' | 'act'> {
  return {
    rules: 1,
    presets: {},
    levels: [],
    readLevel(source): Level {
      throw new InputError(`The game "${id}" reads no level files.`, { file: source.name })
    },
    checkLevel: () => [],
    size: () => ({ entities: 0, cells: 0 }),
    audit: () => [],
    keys: [],
    stats: (world) => ({ entities: world.entities.count, ...countHolders(world, Object.keys(world.components)) }),
    entities: (world) => Array.from(world.entities.roster.list(), (entity) => report(world, entity)),
    paint: paintPositions,
    bots: {},
    stress: { maxEntities: 1_000_000, options: (entities) => ({ crowd: entities }) },
  }
}

/** How many entities have each of these components. */
export function countHolders(world: World, names: readonly string[]): Stats {
  return Object.fromEntries(names.map((name) => [name, countMatches(world, [world.components[name]])]))
}

export function statsInWords({ tick, reply }: World, stats: Stats): string {
  const figures = Object.entries({ tick, ...stats }).map(([name, value]) => `${name} ${value}`)
  return [reply, figures.join(', ')].filter(Boolean).join('\n')
}

/** Input from a table of commands, with another game's input for any other line. */
export function inputOf(
  commands: Commands<World>,
  keys: readonly string[],
  inherited: Partial<InputPart<World, unknown>>,
): Pick<InputPart<World, unknown>, 'parse' | 'act' | 'terminalHelp'> {
  const byWord = new Map(Object.entries(commands).map(([name, run]) => [name.toLowerCase(), run]))
  const usages = [
    ...byWord.keys(),
    ...(keys.length > 0 ? ['hold', 'release'].map((verb) => `${verb} ${keys.join('|')}`) : []),
  ]
  const { parse, act, terminalHelp } = inherited
  if (byWord.size === 0 && parse && act) return { parse, act, terminalHelp }
  return {
    terminalHelp: [terminalHelp, ...usages].filter(Boolean).join(', ') || 'tick',
    parse(world, line): unknown {
      const [verb, ...words] = wordsOf(line)
      const run = byWord.get(verb)
      if (run) return new TableCommand((target) => outcomeOf(run(target, ...words)))
      if (parse) return parse(world, line)
      throw unknownCommand(line, usages)
    },
    act: (world, command, runSystems) =>
      command instanceof TableCommand ? command.run(world) : (act?.(world, command, runSystems) ?? 'turn'),
  }
}

function outcomeOf(result: unknown): Outcome {
  return result === 'none' || result === 'free' ? result : 'turn'
}

class TableCommand {
  constructor(readonly run: (world: World) => Outcome) {}
}

/** Its kind is its last tag, or else its last component. `position` gives plain `x` and `y`. */
function report(world: World, id: number): EntityReport {
  const parts = Object.entries(readEntity(world, id) as Record<string, Record<string, number>>)
  const [kind = 'entity'] = parts.findLast(([, fields]) => Object.keys(fields).length === 0) ?? parts.at(-1) ?? []
  const fields = parts.flatMap(([name, values]) =>
    Object.entries(values).map(([field, value]) => [name === 'position' ? field : `${name}.${field}`, value]),
  )
  return { ...Object.fromEntries(fields), kind }
}

/** A sprite for each entity with a `position`, on a board as big as the config's `width` and `height`. */
function paintPositions(world: World, frame: Frame): void {
  const { width = 0, height = 0 } = world.config as { width?: number; height?: number }
  const position = world.entities.declared.find(({ name }) => name === 'position')
  const { x, y } = world.components.position ?? {}
  const ids = position && x && y ? world.entities.holdersOf(position) : []
  const sprites = spritesOf(frame, 'entities', ids.length)
  Object.assign(frame, { width, height })
  for (const id of ids) {
    addSprite(sprites, 1, x[id], y[id])
    if (width === 0) frame.width = Math.max(frame.width, x[id] + 1)
    if (height === 0) frame.height = Math.max(frame.height, y[id] + 1)
  }
}
