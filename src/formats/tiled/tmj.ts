import type { Node } from 'jsonc-parser'
import type { Settings } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import type { Legend } from '../../engine/text/grid-level.ts'
import { readJsonTree } from '../../engine/text/json.ts'
import type { Conversion } from '../foreign.ts'
import { writeMaze } from '../maze.ts'
import { drawMaze } from './draw.ts'
import type { Element } from './element.ts'
import { Outline, type Span } from './outline.ts'

/** The TMX tag of the items of each JSON list that matters here. */
const TAG_OF_ITEMS = new Map([
  ['layers', 'layer'],
  ['chunks', 'chunk'],
  ['objects', 'object'],
  ['tilesets', 'tileset'],
  ['tiles', 'tile'],
  ['polygon', 'corner'],
  ['polyline', 'corner'],
])

export async function convert(source: LevelSource, legend: Legend, settings: Settings): Promise<Conversion> {
  const outline = new Outline(source, tileSpans(source.text), ',')
  const map = toElement('map', parse(outline, source.name), outline)
  return writeMaze(await drawMaze(map, legend.maxSide, settings), legend, source.name)
}

/** The inside of every list of numbers or string under the key "data". */
function* tileSpans(text: string): Generator<Span> {
  const opening = /"data"\s*:\s*(?:(\[)(?!\s*[[{"])|")/g
  const stringEnd = /(?<!\\)"/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = opening.lastIndex
    stringEnd.lastIndex = start
    const end = match[1] ? text.indexOf(']', start) : (stringEnd.exec(text)?.index ?? -1)
    if (end < 0) return
    yield [start, end]
    opening.lastIndex = end + 1
  }
}

function parse(outline: Outline, file: string): Node {
  try {
    return readJsonTree(outline.text, file)
  } catch (error) {
    if (!(error instanceof InputError) || !error.place?.line) throw error
    throw new InputError(error.reason, outline.placeAtLine(error.place.line, error.place.column))
  }
}

function toElement(tag: string, node: Node, outline: Outline): Element {
  const place: Element['place'] = () => outline.placeAt(node.offset)
  if (node.type !== 'object') throw new InputError(`A Tiled ${tag} must be a JSON object.`, place())
  const element: Element = { tag, attributes: Object.create(null), children: [], place }
  for (const property of node.children ?? []) {
    const [{ value: key }, value] = property.children ?? []
    const itemTag = TAG_OF_ITEMS.get(key)
    if (key === 'data' && (tag === 'layer' || tag === 'chunk')) element.tiles = tilesOf(value, outline)
    else if (itemTag && value.type === 'array') {
      for (const item of value.children ?? []) element.children.push(toElement(itemTag, item, outline))
    } else if (!value.children && value.value !== null) element.attributes[key] = String(value.value)
    if (key === 'polygon' || key === 'polyline' || (key === 'ellipse' && value.value)) addShape(element, key)
  }
  return tag === 'layer' ? asTmxLayer(element) : element
}

function tilesOf(data: Node, outline: Outline): Element['tiles'] {
  const first = data.type === 'array' ? data.children?.[0] : undefined
  if (data.type === 'string' || first?.type === 'number') return outline.tiles((first ?? data).value)
  if (data.type === 'null') return undefined
  throw new InputError('Tile data must be one flat list of numbers, or a base64 string.', outline.placeAt(data.offset))
}

function addShape(object: Element, tag: string): void {
  const points = object.children.map(({ attributes }) => `${attributes.x},${attributes.y}`).join(' ')
  object.children = [{ tag, attributes: { points }, children: [], place: object.place }]
}

/** In TMX the kind of a layer is its tag, and a tile layer keeps its tiles in a child. */
function asTmxLayer(layer: Element): Element {
  const { type = 'tilelayer', encoding, compression, ...attributes } = layer.attributes
  if (type !== 'tilelayer') return { ...layer, tag: type, attributes }
  const data = { ...layer, tag: 'data', attributes: { encoding: encoding || 'csv', compression } }
  return { ...layer, attributes, children: [data] }
}
