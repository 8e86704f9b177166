// What the names that people give to layers, objects and tiles mean, in any map editor.
import { InputError } from '../engine/errors.ts'
import { quote } from '../engine/text/wording.ts'
import { asked, cleanLabel, type Job } from './foreign.ts'
import { CELL } from './maze.ts'
import { ChoiceNeeded, type Doubt, listNames } from './report.ts'

/** A start only if the map has no other: monsters and coins have spawn points too. */
export const SPAWN = 5

const MEANINGS: [words: string, thing: number][] = [
  ['start starting player hero', CELL.player],
  ['spawn spawner', SPAWN],
  ['exit goal finish', CELL.exit],
  ['ghost npc', CELL.ghost],
  ['collision collider collide gecollide collidable wall solid block blocked blocking obstacle', CELL.wall],
]
const THING_OF_WORD = new Map(MEANINGS.flatMap(([words, thing]) => words.split(' ').map((word) => [word, thing])))
const TRAILERS = 'layer|start|spawn|spawner|point|position|pos|location|tile|object|marker'
const NAME = new RegExp(`^(?:is|has|spawn|start)?(${[...THING_OF_WORD.keys()].join('|')})s?(?:(?:${TRAILERS})s?){0,3}$`)
/** Of the layers that are named as walls, only those of the first kind that the map has count. */
const WALL_LAYER_WORDS = [/colli/, /^wall$/, /solid|block|obstacle/]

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
  return thingNamed(labels.filter((label) => thingNamed([label]) !== CELL.wall))
}

export function isCollisionName(label: string): boolean {
  return WALL_LAYER_WORDS[0].test(keyword(label))
}

export function isGroundName(label: string): boolean {
  return /(?<!back|fore)ground|floor|terrain/i.test(label)
}

export interface NamedLayer {
  /** Its groups' names and then its own. */
  path: string[]
  /** The names and classes of the layer and its groups, its own first. */
  labels: string[]
  isTiles: boolean
}

export function layerName({ path }: NamedLayer): string {
  return cleanLabel(path.join('/'))
}

export function layerDoubt(layers: readonly NamedLayer[], preamble = ''): Doubt {
  const question = `${preamble} Which layer holds the walls?`.trim()
  return { key: 'wallLayer', question, choices: [...new Set(layers.map(layerName))] }
}

/** The layers that `wallLayer` names, by the name that the picker shows or else by that of a layer or a group. */
export function layersAskedFor<Layer extends NamedLayer>(layers: readonly Layer[], job: Job): Layer[] | undefined {
  const name = cleanLabel(asked(job, 'wallLayer'))
  if (name === '') return undefined
  const isWanted = (candidate: string): boolean => candidate.toLowerCase() === name.toLowerCase()
  const exact = layers.filter((layer) => isWanted(layerName(layer)))
  const named = exact.length > 0 ? exact : layers.filter(({ path }) => path.some(isWanted))
  if (named.length > 0) return named
  throw new ChoiceNeeded(layerDoubt(layers, `The map has no layer ${quote(name)}.`), { file: job.file })
}

/** The layers that are named as walls, or else the only layer of tiles. None, if neither settles it. */
export function likelyWallLayers<Layer extends NamedLayer>(layers: readonly Layer[]): Layer[] {
  for (const word of WALL_LAYER_WORDS) {
    const named = layers.filter(({ labels }) => labels.some((label) => word.test(keyword(label))))
    if (named.length > 0) return named
  }
  const plain = layers.filter((layer) => layer.isTiles && markerNamed(layer.labels) === undefined)
  return plain.length === 1 ? plain : []
}

export function noWallLayer(layers: readonly NamedLayer[], job: Job): ChoiceNeeded {
  const { missing } = job.report
  const lacking = missing.length > 0 ? ` The map came without ${listNames(missing)}, which may mark its walls.` : ''
  return new ChoiceNeeded(layerDoubt(layers, `No layer is named "collision" or "walls".${lacking}`), { file: job.file })
}

/** Whether a tile is among those that `wallTiles` lists, if it is set. */
export function tilesAskedFor(job: Job): ((tile: number) => boolean) | 'all' | undefined {
  const text = asked(job, 'wallTiles')
  if (text === '') return undefined
  if (text.toLowerCase() === 'all') return 'all'
  const ranges = (text.replace(/ *- */g, '-').match(/[^\s,[\]]+/g) ?? ['']).map((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? []
    if (Number(first) <= Number(last)) return [Number(first), Number(last)]
    throw new InputError(`wallTiles must be "all" or tile numbers such as 1,4-9, not ${quote(text)}.`)
  })
  return (tile) => ranges.some(([first, last]) => tile >= first && tile <= last)
}

/** Numbers as `wallTiles` takes them. */
export function writeTileList(tiles: Iterable<number>): string {
  const all = new Set(tiles)
  const sorted = [...all].sort((one, other) => one - other)
  const [firsts, lasts] = [-1, 1].map((step) => sorted.filter((tile) => !all.has(tile + step)))
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`)).join(',')
}
