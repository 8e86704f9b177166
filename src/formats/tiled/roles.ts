import { ChoiceNeeded, InputError, type Place } from '../../engine/errors.ts'
import { formatCount, quote } from '../../engine/text/wording.ts'
import { cleanLabel } from '../foreign.ts'
import { CELL } from '../maze.ts'
import type { Layer } from './map.ts'

/** In order of preference. */
const WALL_WORDS = ['collision', 'wall']
const MARKER_WORDS = new Map<string, number>([
  ['start', CELL.player],
  ['player', CELL.player],
  ['exit', CELL.exit],
  ['ghost', CELL.ghost],
  ['npc', CELL.ghost],
])
const MOST_NAMES_LISTED = 20

/** "Walls 2", "collision_layer" and "PlayerSpawn" come down to "wall", "collision" and "player". */
function keyword(label: string): string {
  const letters = label.toLowerCase().replace(/[\s\d_#().-]/g, '')
  return letters.replace(/(?<=.)(layer|start|spawn|spawnpoint|point|position)s?$/, '').replace(/s$/, '')
}

/** What the first label that names a marker puts in a cell. */
export function markerNamed(labels: readonly string[]): number | undefined {
  return labels.map((label) => MARKER_WORDS.get(keyword(label))).find((marker) => marker !== undefined)
}

export function chooseWalls(layers: readonly Layer[], wallLayer: string, place: Place): Layer[] {
  const usable = layers.filter((layer) => layer.isTiles || layer.objects.length > 0)
  if (usable.length === 0) throw new InputError('The map has no layer of tiles or objects.', place)
  const ask = (problem: string): ChoiceNeeded => {
    const choices = [...new Set(usable.map(choiceName))]
    return new ChoiceNeeded(problem, place, 'wallLayer', choices, listNames(choices))
  }
  if (wallLayer !== '') {
    const named = layersCalled(usable, wallLayer)
    if (named.length === 0) throw ask(`The map has no layer ${quote(wallLayer)}.`)
    return named
  }
  for (const word of WALL_WORDS) {
    const named = usable.filter(({ labels }) => labels.some((label) => keyword(label) === word))
    if (named.length > 0) return named
  }
  const plain = usable.filter((layer) => layer.isTiles && markerNamed(layer.labels) === undefined)
  if (plain.length === 1) return plain
  throw ask('Which layer holds the walls? None is named "collision" or "walls".')
}

/** By the name that the picker shows, or else by that of a layer or of a group. */
function layersCalled(layers: readonly Layer[], name: string): Layer[] {
  const isWanted = (candidate: string): boolean => candidate.toLowerCase() === cleanLabel(name).toLowerCase()
  const exact = layers.filter((layer) => isWanted(choiceName(layer)))
  return exact.length > 0 ? exact : layers.filter(({ path }) => path.some(isWanted))
}

export function choiceName({ path }: Layer): string {
  return cleanLabel(path.join('/'))
}

export function listNames(names: readonly string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED).map((name) => `"${name}"`)
  const more = names.length - listed.length
  return listed.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '')
}
