// What the names that people give to layers, objects and tiles mean, in any map editor.
import { cleanLabel } from '../foreign.ts'
import { CELL } from '../maze.ts'

/** A start only if the map has no other: monsters and coins have spawn points too. */
export const SPAWN = 5

const MEANINGS: [words: string, thing: number][] = [
  ['start starting player hero', CELL.player],
  ['spawn spawner entrance', SPAWN],
  ['exit goal finish', CELL.exit],
  ['ghost npc', CELL.ghost],
  ['collision collider collide gecollide collidable wall solid block blocked blocking obstacle', CELL.wall],
  ['border boundary boundarie impassable', CELL.wall],
]
const THING_OF_WORD = new Map(MEANINGS.flatMap(([words, thing]) => words.split(' ').map((word) => [word, thing])))
const TRAILERS = 'layer|start|spawn|spawner|point|position|pos|location|tile|object|marker'
const NAME = new RegExp(
  `^(?:is|has|spawn|start|inner|outer|maze)?(${[...THING_OF_WORD.keys()].join('|')})s?(?:(?:${TRAILERS})s?){0,3}$`,
)

/** "Walls 2", "collision_layer" and "Player-Spawn-Location" come down to "wall", "collision" and "player". */
function keyword(label: string): string {
  return NAME.exec(label.toLowerCase().replace(/[\s\d_#().:-]/g, ''))?.[1] ?? ''
}

/** What the labels put in a cell: the first that means anything, though "spawn" yields to any other. */
export function thingNamed(labels: readonly string[]): number | undefined {
  const things = labels.flatMap((label) => THING_OF_WORD.get(keyword(label)) ?? [])
  return things.find((thing) => thing !== SPAWN) ?? things[0]
}

export function markerNamed(labels: readonly string[]): number | undefined {
  return thingNamed(labels.filter((label) => !isWallName(label)))
}

export function isWallName(label: string): boolean {
  return thingNamed([label]) === CELL.wall
}

export function isCollisionName(label: string): boolean {
  return keyword(label).includes('colli')
}

export function isGroundName(label: string): boolean {
  return /(?<!back|fore)ground|floor|terrain/i.test(label)
}

/** Such things have collision shapes so that they can be picked up. */
export function isPickupName(label: string): boolean {
  return /^(coin|gem|item|pickup|collect[ai]ble|power.?up|trigger)s?\b/i.test(label)
}

export function isSceneryName(label: string): boolean {
  return isPickupName(label) || /ground|floor|terrain|decor|shadow|above/i.test(label)
}

export interface NamedLayer {
  /** Its groups' names and then its own. */
  path: string[]
  /** The names and classes of the layer and its groups, its own first. */
  labels: string[]
}

export function layerName({ path }: NamedLayer): string {
  return cleanLabel(path.join('/'))
}

/** The layers of a list of layers and groups that commas part, or nothing if one is not there. */
export function layersNamed<Layer extends NamedLayer>(layers: readonly Layer[], list: string): Layer[] | undefined {
  const found = new Set<Layer>()
  // A name may have a comma of its own, so parts are joined until they name something.
  let parts: string[] = []
  for (const part of list.split(',')) {
    parts.push(part)
    const isWanted = (name: string): boolean => name.toLowerCase() === cleanLabel(parts.join()).toLowerCase()
    const exact = layers.filter((layer) => isWanted(layerName(layer)))
    const named = exact.length > 0 ? exact : layers.filter(({ path }) => path.some(isWanted))
    for (const layer of named) found.add(layer)
    if (named.length > 0) parts = []
  }
  return parts.length === 0 ? [...found] : undefined
}
