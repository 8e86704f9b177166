import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { atPlace, InputError, type Place } from '../../engine/errors.ts'
import { checkNesting, MAX_NESTING } from '../../engine/limits.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { checkItemCount, Outline, type Span, type TileText } from '../tile-map/outline.ts'
import type { Element } from './element.ts'

/** One key is the tag, which holds the children. The others are the attributes and the offset. */
type XmlNode = Record<string | symbol, unknown>

const ATTRIBUTES = ':@'
const TEXT = '#text'
const POSITION = XMLParser.getMetaDataSymbol() as symbol
const LONGEST_CAUSE = 160

/** The way that Tiled itself opens a chunk. */
const PLAIN_CHUNK = /\s*<chunk x="(-?\d+)" y="(-?\d+)" width="(\d+)" height="(\d+)">([^<]*)<\/chunk>/y

export function readRoot(source: LevelSource, tag: string): Element {
  const outline = new Outline(source, tileSpans(source.text), '<')
  const root = toElements(parse(outline), outline, 1).find((element) => element.tag === tag)
  if (root) return root
  throw new InputError(`This is not a level: it is XML whose root is not a Tiled <${tag}>.`)
}

/** The contents of every <data>. Chunks that are not written in the plain way are left for the parser to find. */
function* tileSpans(text: string): Generator<Span> {
  const opening = /<!--|<(data|chunk)(?:\s[^<>]*)?(?<!\/)>(?=(\s*<chunk)?)/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const [, tag, hasChunks] = match
    const start = opening.lastIndex
    if (hasChunks && !(tag === 'data' && holdsPlainChunks(text, start))) continue
    const end = text.indexOf(tag ? `</${tag}` : '-->', start)
    if (end < 0) return
    if (tag) yield [start, end]
    opening.lastIndex = end
  }
}

function holdsPlainChunks(text: string, start: number): boolean {
  let end = start
  for (PLAIN_CHUNK.lastIndex = start; PLAIN_CHUNK.test(text); ) end = PLAIN_CHUNK.lastIndex
  return text.slice(end).trimStart().startsWith('</data')
}

/** The largest map has 65,536 chunks, which would take the XML parser longer than all the rest of its opening. */
function readPlainChunks({ text, placeOf }: TileText): Element[] {
  const chunks: Element[] = []
  PLAIN_CHUNK.lastIndex = 0
  for (let match = PLAIN_CHUNK.exec(text); match; match = PLAIN_CHUNK.exec(text)) {
    const [whole, x, y, width, height, ids] = match
    const [opens, idsStart] = [match.index + whole.indexOf('<'), match.index + whole.indexOf('>') + 1]
    const tiles = { text: ids, placeOf: (index: number) => placeOf(idsStart + index) }
    const attributes = { x, y, width, height }
    checkItemCount(chunks.push({ tag: 'chunk', attributes, children: [], tiles, place: () => placeOf(opens) }))
  }
  return chunks
}

function parse(outline: Outline): XmlNode[] {
  const { text } = outline
  const entity = text.search(/<!ENTITY/i)
  if (entity >= 0) {
    throw new InputError(
      'XML entities can expand without limit, and a Tiled map declares none.',
      outline.placeAt(entity),
    )
  }
  // Blank lines above the declaration break the letter of XML, but harm nothing.
  const verdict = XMLValidator.validate(text.replace(/(?<=^\s*<\?)xml/, 'any'))
  if (verdict !== true) {
    const { code, msg, line, col } = verdict.err
    const isCutShort = !/<\/(map|tileset|template)\s*>\s*$|<\/map/.test(text) && code !== 'InvalidChar'
    if (isCutShort) throw notXml('it is cut short.', outline.placeAt(text.length))
    throw notXml(msg.replace(/ \(opened in line.*?\)/, ''), outline.placeAtLine(line, col))
  }
  try {
    return new XMLParser({
      preserveOrder: true,
      captureMetaData: true,
      ignoreAttributes: false,
      ignorePiTags: true,
      attributeNamePrefix: '',
      parseTagValue: false,
      htmlEntities: true,
      maxNestedTags: MAX_NESTING,
    }).parse(text)
  } catch (error) {
    const { message } = error as Error
    if (/maximum nested/i.test(message)) checkNesting(MAX_NESTING + 1)
    throw notXml(message)
  }
}

function notXml(cause: string, place?: Place): InputError {
  return new InputError(`This is not valid XML: ${cause.slice(0, LONGEST_CAUSE).replace(/\s+/g, ' ')}`, place)
}

function toElements(nodes: XmlNode[], outline: Outline, depth: number): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ATTRIBUTES) ?? TEXT
    const inner = node[tag]
    if (!Array.isArray(inner)) return []
    const place = (): Place => outline.placeAt((node[POSITION] as { startIndex: number }).startIndex)
    atPlace(place, () => checkNesting(depth))
    const attributes = (node[ATTRIBUTES] ?? {}) as Element['attributes']
    const tiles = tag === 'data' || tag === 'chunk' ? outline.tiles(inner[0]?.[TEXT]) : undefined
    const children = tiles && tag === 'data' ? readPlainChunks(tiles) : toElements(inner, outline, depth + 1)
    return { tag, attributes, children, tiles, place }
  })
}
