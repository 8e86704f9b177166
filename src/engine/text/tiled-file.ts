// Tiled's files, in the shape of its JSON. Every game's build holds this, and `readLevel` cannot await, so it does
// without the XML library that the importers of other people's mazes fetch.
import { InputError } from '../errors.ts'
import { checkNesting } from '../limits.ts'
import type { LevelSource } from '../simulation/level.ts'
import { normalizeText } from './lines.ts'

/** A map, layer, tileset, tile, object or property. From XML, every plain value is text. */
// biome-ignore lint/suspicious/noExplicitAny: the reader checks each value where it uses it
export type Node = Record<string, any>

const TAG = /<!--.*?-->|<[?!][^>]*>|<(\/?)(\w+)((?:"[^"]*"|'[^']*'|[^"'<>])*)>([^<]*)/gs
const ATTRIBUTE = /\s(\w+)\s*=\s*(["'])(.*?)\2/gs
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }

/** Which of Tiled's files a text is, if any. No text level starts as XML or JSON does and has these words. */
export function tiledKindOf(text: string): 'map' | 'tileset' | 'template' | undefined {
  if (!/^\s*(<[?!mt]|\{\s*")/.test(text)) return undefined
  if (/<map\s|"layers"\s*:/.test(text)) return 'map'
  if (/<template\b|"object"\s*:/.test(text)) return 'template'
  return /<tileset\s|"tilewidth"\s*:/.test(text) ? 'tileset' : undefined
}

export function readTiledFile({ name, text }: LevelSource): Node {
  const plain = normalizeText(text).trim()
  try {
    return plain[0] === '<' ? readXml(plain) : JSON.parse(plain)
  } catch {
    throw new InputError('This Tiled file is damaged or cut short.', { file: name })
  }
}

function readXml(xml: string): Node {
  const open: [tag: string, node: Node][] = []
  for (const [, closes, tag, attributes, text] of xml.matchAll(TAG)) {
    if (!tag) continue
    if (!closes) {
      const pairs = [...attributes.matchAll(ATTRIBUTE)].map(([, key, , value]) => [key, unescaped(value)])
      checkNesting(open.push([tag, { text, ...Object.fromEntries(pairs) }]))
    }
    if (!closes && !attributes.endsWith('/')) continue
    const [opened, node] = open.pop() ?? []
    if (opened !== tag || !node) break
    if (open.length === 0) return node
    adopt(open[open.length - 1][1], tag, node)
  }
  throw new SyntaxError()
}

/** Puts a finished element where JSON has it. */
function adopt(parent: Node, tag: string, node: Node): void {
  const append = (key: string): void => {
    parent[key] ??= []
    parent[key].push(node)
  }
  if (tag === 'layer' || tag === 'objectgroup' || tag === 'group') append('layers')
  else if (tag === 'object' || tag === 'tileset' || tag === 'tile') append(`${tag}s`)
  else if (tag === 'properties') parent.properties = node.properties
  else if (tag === 'property') {
    node.value ??= node.type === 'class' ? undefined : unescaped(node.text)
    append('properties')
  } else if (tag === 'data') {
    const listed = node.encoding === 'csv' ? node.text.split(',') : node.tiles?.map(({ gid = 0 }) => gid)
    Object.assign(parent, { compression: node.compression, data: listed ?? node.text })
  } else if (tag === 'polygon' || tag === 'polyline') {
    parent[tag] = node.points.split(' ').map((pair: string) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }))
  }
}

function unescaped(text: string): string {
  return text.replace(/&(#?)(\w+);/g, (whole, isCode, name) =>
    isCode ? String.fromCodePoint(Number(`0${name}`)) : (ENTITIES[name] ?? whole),
  )
}
