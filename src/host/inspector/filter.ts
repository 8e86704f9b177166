import type { World } from '../../engine/ecs/world.ts'
import { InputError } from '../../engine/errors.ts'
import { findDeclared, findField } from '../../engine/simulation/entity-edit.ts'
import { quote } from '../../engine/text/wording.ts'

export type EntityTest = (id: number) => boolean

const COMPARISONS: Record<string, (value: number, wanted: number) => boolean> = {
  '=': (value, wanted) => value === wanted,
  '!=': (value, wanted) => value !== wanted,
  '<': (value, wanted) => value < wanted,
  '>': (value, wanted) => value > wanted,
  '<=': (value, wanted) => value <= wanted,
  '>=': (value, wanted) => value >= wanted,
}

/** Reads terms that must all hold, such as `position !ghost ball|brick position.x>3`. Nothing, if there are none. */
export function readFilter(world: World, text: string): EntityTest | undefined {
  const terms = text
    .replace(/\s*([<>|=]=?|!=)\s*/g, '$1')
    .split(/[\s,]+/)
    .filter(Boolean)
  const tests = terms.map((term) =>
    term
      .split('|')
      .map((part) => readTerm(world, part))
      .reduce((one, other) => (id) => one(id) || other(id)),
  )
  return tests.length === 0 ? undefined : tests.reduce((one, other) => (id) => one(id) && other(id))
}

function readTerm(world: World, term: string): EntityTest {
  const [, not, name, field, sign, number] = /^(!?)([\w-]+)(?:\.([\w-]+)([<>]=?|!?=)=?(-?[\d.]+))?$/.exec(term) ?? []
  if (!name) throw new InputError(`Cannot read ${quote(term)}. Write a component, !component, or component.field>3.`)
  const declared = findDeclared(world, name)
  const { masks, bit } = declared
  const isWanted = not === ''
  if (!field) return (id) => ((masks[id] & bit) !== 0) === isWanted
  const { column } = findField(declared, field)
  const compare = COMPARISONS[sign]
  const wanted = column instanceof Float32Array ? Math.fround(Number(number)) : Number(number)
  return (id) => (masks[id] & bit) !== 0 && compare(column[id], wanted) === isWanted
}
