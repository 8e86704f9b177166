import { XMLParser, XMLValidator } from 'fast-xml-parser'
import type { Settings } from '../../engine/config/settings.ts'
import { atPlace, InputError, type Place } from '../../engine/errors.ts'
import { checkNesting, MAX_NESTING } from '../../engine/limits.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import type { Legend } from '../../engine/text/grid-level.ts'
import type { Conversion } from '../foreign.ts'
import { writeMaze } from '../maze.ts'
import { drawMaze } from './draw.ts'
import type { Element } from './element.ts'
import { Outline, type Span } from './outline.ts'

/** One key is the tag, which holds the children. The others are the attributes and the offset. */
type XmlNode = Record<string | symbol, unknown>

const ATTRIBUTES = ':@'
const TEXT = '#text'
const POSITION = XMLParser.getMetaDataSymbol() as symbol
const LONGEST_CAUSE = 160

export async function convert(source: LevelSource, legend: Legend, settings: Settings): Promise<Conversion> {
  const outline = new Outline(source, tileSpans(source.text), '<')
  const map = toElements(parse(outline), outline, 1).find(({ tag }) => tag === 'map')
  if (!map) throw new InputError('This is not a level: it is XML whose root is not a Tiled <map>.')
  return writeMaze(await drawMaze(map, legend.maxSide, settings), legend, source.name)
}

/** The contents of every <chunk>, and of every <data> that is not made of chunks. */
function* tileSpans(text: string): Generator<Span> {
  const opening = /<!--|<(data|chunk)(?:\s[^<>]*)?(?<!\/)>(?!\s*<chunk)/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const [, tag] = match
    const end = text.indexOf(tag ? `</${tag}` : '-->', opening.lastIndex)
    if (end < 0) return
    if (tag) yield [opening.lastIndex, end]
    opening.lastIndex = end
  }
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
    const isCutShort = !text.includes('</map') && code !== 'InvalidChar'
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
    return { tag, attributes, children: toElements(inner, outline, depth + 1), tiles, place }
  })
}
