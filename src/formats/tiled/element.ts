import { InputError, type Place } from '../../engine/errors.ts'
import { quote } from '../../engine/text/wording.ts'
import { isWallName } from '../tile-map/names.ts'
import type { TileText } from '../tile-map/outline.ts'

/** An element of a TMX file. A JSON map is put into the same shape, so one reader serves both. */
export interface Element {
  tag: string
  attributes: Record<string, string | undefined>
  children: Element[]
  tiles?: TileText
  place(): Place
}

/** Far beyond any real map, and small enough that sums of such numbers stay exact. */
const LARGEST_NUMBER = 2 ** 32
const TRUE = /^(true|1|yes)$/i
const FALSE = /^(false|0|no)$/i

export function childrenTagged({ children }: Element, tag: string): Element[] {
  return children.filter((child) => child.tag === tag)
}

/** Tiled 1.9 wrote "class" where versions before and after it write "type". */
export function classOf({ attributes }: Element): string {
  return attributes.type || attributes.class || ''
}

/** Its custom properties, with the members of those that are classes. Of two with one name, the first counts. */
function propertiesOf(element: Element): Map<string, string> {
  const found = new Map<string, string>()
  for (const property of childrenTagged(element, 'properties').flatMap(({ children }) => children)) {
    const { name = '', value = '' } = property.attributes
    for (const [key, text] of [[name, value], ...propertiesOf(property)]) if (!found.has(key)) found.set(key, text)
  }
  return found
}

/** The names of its custom properties that are true. */
export function flagsOf(element: Element): string[] {
  return [...propertiesOf(element)].filter(([, value]) => TRUE.test(value)).map(([name]) => name)
}

/** What properties such as `type=wall` call it. */
export function kindsOf(element: Element): string[] {
  return [...propertiesOf(element)]
    .filter(([name]) => /^(tile_?)?(type|kind|class)$/i.test(name))
    .map(([, kind]) => kind)
}

/** What properties such as `collides=true` and `walkable=false` say, if it has any. */
export function blocksWay(element: Element): boolean | undefined {
  const answers = [...propertiesOf(element)].flatMap(([name, value]) => {
    if (!TRUE.test(value) && !FALSE.test(value)) return []
    if (/^(is_?)?(walkable|passable|traversable)$|^can_?walk$/i.test(name)) return FALSE.test(value)
    return isWallName(name) ? TRUE.test(value) : []
  })
  return answers.length > 0 ? answers.includes(true) : undefined
}

/** A numeric attribute, which must be there unless it has a fallback. */
export function numberIn(element: Element, name: string, fallback?: number): number {
  const text = element.attributes[name]?.trim() || undefined
  const value = Number(text ?? fallback)
  if (Math.abs(value) <= LARGEST_NUMBER) return value
  throw badAttribute(element, name, `a number within the limit of ±${LARGEST_NUMBER}`)
}

export function integerIn(element: Element, name: string, fallback?: number, least = -Infinity): number {
  const value = numberIn(element, name, fallback)
  if (Number.isInteger(value) && value >= least) return value
  throw badAttribute(element, name, least === -Infinity ? 'a whole number' : `a whole number from ${least} up`)
}

function badAttribute({ tag, attributes, place }: Element, name: string, wanted: string): InputError {
  const text = attributes[name]
  const reason = text === undefined ? `has no ${name}` : `has the ${name} ${quote(text)}, which must be ${wanted}`
  return new InputError(`This ${tag} ${reason}.`, place())
}
