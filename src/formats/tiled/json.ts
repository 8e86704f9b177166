import type { Node } from 'jsonc-parser'
import { InputError } from '../../engine/errors.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { Outline, type Span } from '../tile-map/outline.ts'
import { childrenTagged, type Element } from './element.ts'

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

/** Keys that hold one element, which has the same tag in TMX. */
const SINGLE_CHILDREN = ['objectgroup', 'object', 'tileset', 'tileoffset']

export function readRoot(source: LevelSource, tag: string): Element {
  const outline = new Outline(source, tileSpans(source.text), ',')
  return toElement(tag, outline.readJson(), outline)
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
    } else if (key === 'properties' && value.children) element.children.push(toProperties(value, outline))
    else if (value.type === 'object') {
      for (const child of childrenInObject(key, value, outline)) element.children.push(child)
    } else if (!value.children && value.value !== null) element.attributes[key] = String(value.value)
    if (key === 'polygon' || key === 'polyline' || (key === 'ellipse' && value.value)) addShape(element, key)
  }
  return tag === 'layer' ? asTmxLayer(element) : element
}

function entriesOf({ children = [] }: Node): [key: string, value: Node][] {
  return children.map(({ children: [key, value] = [] }) => [key.value, value])
}

/** Before Tiled 1.2, a tileset held its tiles in one object and their properties in another, both keyed by id. */
function childrenInObject(key: string, node: Node, outline: Outline): Element[] {
  if (SINGLE_CHILDREN.includes(key)) return [toElement(key, node, outline)]
  if (key !== 'tiles' && key !== 'tileproperties') return []
  return entriesOf(node).map(([id, value]) => {
    const tile = toElement('tile', value, outline)
    if (key === 'tiles') return { ...tile, attributes: { ...tile.attributes, id } }
    return { ...tile, attributes: { id }, children: [toProperties(value, outline)] }
  })
}

/** A list of names with values. The members of a class, and all properties before Tiled 1.2, are an object. */
function toProperties(node: Node, outline: Outline): Element {
  const place: Element['place'] = () => outline.placeAt(node.offset)
  const pairs =
    node.type === 'object'
      ? entriesOf(node)
      : (node.children ?? [])
          .filter(({ type }) => type === 'object')
          .map((item) => new Map(entriesOf(item)))
          .map((item) => [String(item.get('name')?.value), item.get('value')] as const)
  const children = pairs.map(([name, value]) => ({
    tag: 'property',
    attributes: { name, value: String(value?.value) },
    children: value?.type === 'object' ? [toProperties(value, outline)] : [],
    place,
  }))
  return { tag: 'properties', attributes: {}, children, place }
}

function tilesOf(data: Node, outline: Outline): Element['tiles'] {
  const first = data.type === 'array' ? data.children?.[0] : undefined
  if (data.type === 'string' || first?.type === 'number') return outline.tiles((first ?? data).value)
  if (data.type === 'null') return undefined
  throw new InputError('Tile data must be one flat list of numbers, or a base64 string.', outline.placeAt(data.offset))
}

function addShape(object: Element, tag: string): void {
  const points = childrenTagged(object, 'corner')
    .map(({ attributes }) => `${attributes.x},${attributes.y}`)
    .join(' ')
  const others = object.children.filter((child) => child.tag !== 'corner')
  object.children = [...others, { tag, attributes: { points }, children: [], place: object.place }]
}

/** In TMX the kind of a layer is its tag, and a tile layer keeps its tiles in a child. */
function asTmxLayer(layer: Element): Element {
  const { type = 'tilelayer', encoding, compression, ...attributes } = layer.attributes
  if (type !== 'tilelayer') return { ...layer, tag: type, attributes }
  const data = { ...layer, tag: 'data', attributes: { encoding: encoding || 'csv', compression } }
  return { ...layer, attributes, children: [data, ...childrenTagged(layer, 'properties')] }
}
