import { atPlace, type LevelSource, quote, readSetting, type Settings } from 'myriad-arcade/engine'
import { adventureConfig } from '../config.ts'
import { cellOf, DIRECTIONS } from '../position.ts'
import {
  compileAction,
  compileChange,
  compileReplies,
  compileScenery,
  compileThing,
  compileWhereabouts,
} from './compile-things.ts'
import { Linker } from './linker.ts'
import { compileSheet } from './pictures.ts'
import { type Path, readYaml } from './read-yaml.ts'
import type { ActionEntry, RoomEntry, SceneryEntries, StoryFile } from './schema.ts'
import type { Exit, Room, Story, StoryLevel, Thing } from './story.ts'
import { validate } from './validate.ts'

// Reading YAML costs far more than playing, and a sweep starts the same story many times. Play never changes one.
const alreadyRead = new WeakMap<LevelSource, StoryLevel>()

export function readStory(source: LevelSource): StoryLevel {
  const known = alreadyRead.get(source)
  const level = known?.source.text === source.text ? known : compileLevel({ ...source })
  alreadyRead.set(source, level)
  return level
}

function compileLevel(source: LevelSource): StoryLevel {
  const yaml = readYaml(source)
  const file = validate(yaml)
  const link = new Linker(yaml.placeOf, file.synonyms)
  declareIds(link, file)
  return {
    source,
    title: file.title,
    plot: file.plot?.trim() ?? '',
    author: file.author ?? '',
    settings: readConfig(link, file),
    story: compileStory(link, file),
    warnings: yaml.warnings,
    roomPlaces: file.rooms.map((_, index) => yaml.placeOf(['rooms', index])),
  }
}

function actionEntries(file: StoryFile): [ActionEntry, Path][] {
  return (['puzzles', 'actions'] as const).flatMap((list) =>
    (file[list] ?? []).map((entry, index): [ActionEntry, Path] => [entry, [list, index]]),
  )
}

/** Things are numbered as `compileStory` lists them: each room's features and scenery, the shared scenery, the items. */
function declareIds(link: Linker, file: StoryFile): void {
  let thing = 0
  const declareScenery = (entries: SceneryEntries | undefined, parent: Path): void => {
    for (const [names, entry] of Object.entries(entries ?? {})) {
      if (typeof entry === 'object' && 'id' in entry && entry.id)
        link.declare(entry.id, ['scenery'], thing, [...parent, 'scenery', names])
      thing++
    }
  }
  for (const [index, room] of file.rooms.entries()) {
    link.declare(room.id, ['room'], index, ['rooms', index])
    for (const [position, { id, door, container }] of (room.features ?? []).entries()) {
      const roles = door ? (['door', 'door or container'] as const) : container ? (['door or container'] as const) : []
      link.declare(id, ['feature', 'feature or item', ...roles], thing++, ['rooms', index, 'features', position])
    }
    declareScenery(room.scenery, ['rooms', index])
  }
  declareScenery(file.scenery, [])
  for (const [index, { id }] of (file.items ?? []).entries()) {
    link.declare(id, ['item', 'feature or item'], thing++, ['items', index])
  }
  for (const [index, [{ id }, path]] of actionEntries(file).entries()) {
    if (id !== undefined) link.declare(id, ['action'], index, path)
  }
  for (const [index, { id }] of (file.changes ?? []).entries()) link.declare(id, ['change'], index, ['changes', index])
}

function readConfig(link: Linker, file: StoryFile): Settings {
  const settings = Object.entries(file.config ?? {}).map(([name, raw]) =>
    atPlace(link.placeOf(['config', name]), () => readSetting(adventureConfig, name, raw)),
  )
  return Object.fromEntries(settings.map(({ key, value }) => [key, value]))
}

function compileStory(link: Linker, file: StoryFile): Story {
  const things: Thing[] = []
  const append = (added: Thing[]): number[] => added.map((thing) => things.push(thing) - 1)
  const rooms = file.rooms.map((entry, index) => compileRoom(link, entry, ['rooms', index], append))
  const everywhere = append(compileScenery(link, file.scenery, ['scenery']))
  const firstItem = things.length
  for (const [index, entry] of (file.items ?? []).entries()) {
    const start = compileWhereabouts(link, entry.in, ['items', index, 'in'])
    things.push({ ...compileThing(link, 'item', entry, ['items', index]), start, usedFor: link.verbs(entry.for) })
  }
  const [width, height] = file.size ?? [
    rooms.reduce((most, { x }) => Math.max(most, x + 1), 0),
    rooms.reduce((most, { y }) => Math.max(most, y + 1), 0),
  ]
  checkPositions(link, rooms, width, height)
  return {
    title: file.title,
    intro: file.intro?.trim() ?? '',
    width,
    height,
    start: file.start === undefined ? 0 : link.find(file.start, 'room', ['start']),
    rooms,
    things,
    firstItem,
    everywhere,
    replies: compileReplies(link, file.replies, ['replies']),
    sheet: compileSheet(link, file, Math.max(width, height)),
    actions: actionEntries(file).map(([entry, path]) => compileAction(link, entry, path)),
    changes: (file.changes ?? []).map((entry, index) => compileChange(link, entry, ['changes', index])),
    reportHeading: file.report?.trim(),
  }
}

function compileRoom(link: Linker, entry: RoomEntry, path: Path, append: (things: Thing[]) => number[]): Room {
  const exits = compileExits(link, entry, [...path, 'exits'])
  const own = append([
    ...(entry.features ?? []).map((feature, at) => compileThing(link, 'feature', feature, [...path, 'features', at])),
    ...compileScenery(link, entry.scenery, [...path, 'scenery']),
  ])
  // A door is defined on one side and seen from both.
  const features = [...new Set([...own, ...exits.flatMap(({ door }) => door ?? [])])]
  const description = link.prose(entry.description, [...path, 'description'])
  return { name: entry.name, symbol: entry.symbol, x: entry.at[0], y: entry.at[1], description, exits, features }
}

function compileExits(link: Linker, { exits = {} }: RoomEntry, parent: Path): Exit[] {
  return DIRECTIONS.flatMap((direction) => {
    const written = exits[direction]
    if (written === undefined) return []
    const entry = typeof written === 'string' ? { to: written } : written
    const path = [...parent, direction]
    return {
      direction,
      to: link.find(entry.to, 'room', [...path, 'to'], `The exit ${direction} leads to an unknown room,`),
      door: entry.door === undefined ? undefined : link.find(entry.door, 'door', [...path, 'door']),
      when: link.requirements(entry.if, [...path, 'if']),
      blocked: link.optionalProse(entry.else, [...path, 'else']),
    }
  })
}

function checkPositions(link: Linker, rooms: Room[], width: number, height: number): void {
  const taken = new Map<number, Room>()
  for (const [index, room] of rooms.entries()) {
    const path = ['rooms', index, 'at']
    const position = `[${room.x}, ${room.y}]`
    const other = taken.get(cellOf(room))
    if (other) link.fail(`Duplicate position ${position}: ${quote(other.name)} is already there.`, path)
    if (room.x >= width || room.y >= height) link.fail(`${position} is off the ${width}×${height} map.`, path)
    taken.set(cellOf(room), room)
  }
}
