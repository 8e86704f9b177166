import { InputError, type Place } from '../../engine/errors.ts'
import { quote } from '../../engine/text/wording.ts'
import type { TileText } from '../outline.ts'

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

export function childrenTagged({ children }: Element, tag: string): Element[] {
  return children.filter((child) => child.tag === tag)
}

/** Tiled 1.9 wrote "class" where versions before and after it write "type". */
export function classOf({ attributes }: Element): string {
  return attributes.type || attributes.class || ''
}

/** The names of its custom properties that are true. */
export function flagsOf(element: Element): string[] {
  return childrenTagged(element, 'properties')
    .flatMap(({ children }) => children)
    .filter(({ attributes }) => /^(true|1|yes)$/i.test(attributes.value ?? ''))
    .map(({ attributes }) => attributes.name ?? '')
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
