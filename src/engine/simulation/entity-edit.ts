import { addComponent, addEntity, removeComponent, removeEntity } from 'bitecs'
import type { Field } from '../ecs/columns.ts'
import type { Declared } from '../ecs/components.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { formatCount, quote, suggest } from '../text/wording.ts'

/** A change to one entity. Lines name an entity by its rank in age, from 1, and not by its id. */
export interface EntityEdit {
  verb: 'new' | 'set' | 'add' | 'remove' | 'delete'
  rank: number
  /** Each is `component` or `component.field=VALUE`. */
  parts: string[]
}

const USAGE =
  'entity N set COMPONENT.FIELD=VALUE, entity N add COMPONENT, entity N remove COMPONENT, entity N delete, or entity new COMPONENT...'

export function readEntityEdit(line: string): EntityEdit | undefined {
  if (!/^entity\s+(new\b|\d)/i.test(line)) return undefined
  const [, target, ...words] = line.replace(/\s*=\s*/g, '=').split(/\s+/)
  if (/^new$/i.test(target)) return { verb: 'new', rank: 0, parts: words }
  const [typed = '', ...parts] = words
  const verb = (['set', 'add', 'remove', 'delete'] as const).find((known) => known === typed.toLowerCase())
  const isWhole = verb && /^\d+$/.test(target) && (verb === 'delete') === (parts.length === 0)
  if (!isWhole) throw new InputError(`Cannot read ${quote(line)}. Write it as: ${USAGE}`)
  return { verb, rank: Number(target), parts }
}

/** Checks an edit against the world, and returns what makes it. */
export function prepareEntityEdit(world: World, { verb, rank, parts }: EntityEdit): () => void {
  const living = world.entities.ids.list()
  const idOf = (wanted: number): number => {
    if (wanted >= 1 && wanted <= living.length) return living[wanted - 1]
    throw new InputError(
      `There is no entity ${wanted}. They are numbered from 1 to ${formatCount(living.length)}, oldest first.`,
    )
  }
  const target = verb === 'new' ? undefined : idOf(rank)
  const changes = parts.map((part) => {
    const [, name, fieldName, text] = /^([^.=]*)(?:\.([^=]*)=(.*))?$/.exec(part) ?? []
    const isAssignment = text !== undefined
    if (name === undefined || (verb === 'set' && !isAssignment) || (verb === 'remove' && isAssignment)) {
      throw new InputError(`Cannot read ${quote(part)}. Write it as: ${USAGE}`)
    }
    const declared = findDeclared(world, name)
    const isHeld = target !== undefined && declared.has(target)
    if (!isHeld && (verb === 'set' || verb === 'remove'))
      throw new InputError(`Entity ${rank} has no ${declared.name}.`)
    const field = isAssignment ? findField(declared, fieldName) : undefined
    const value = field ? readValue(field, text) : 0
    return { declared, field, value: field?.holdsEntity && value !== 0 ? idOf(value) : value }
  })
  return () => {
    const id = target ?? addEntity(world)
    if (verb === 'delete') removeEntity(world, id)
    // Before, for observers to read, and after, because a component's defaults replace zeros.
    const writeFields = (): void => {
      for (const { field, value } of changes) if (field) field.column[id] = value
    }
    writeFields()
    for (const { declared } of changes)
      (verb === 'remove' ? removeComponent : addComponent)(world, id, declared.component)
    writeFields()
  }
}

export function findDeclared(world: World, name: string): Declared {
  return findNamed('component', world.entities.declared, name)
}

export function findField(declared: Declared, name: string): Field {
  return findNamed(`field of ${declared.name}`, declared.fields, name)
}

function findNamed<Item extends { name: string }>(what: string, items: readonly Item[], typed: string): Item {
  const found =
    items.find(({ name }) => name === typed) ?? items.find(({ name }) => name.toLowerCase() === typed.toLowerCase())
  if (found) return found
  const names = items.map(({ name }) => name)
  throw new InputError(
    `Unknown ${what}: ${quote(typed)}.${suggest(typed, names, 2)} There are: ${names.join(', ') || 'none'}.`,
  )
}

function readValue({ path, column }: Field, text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text)
  const isFloat = column instanceof Float32Array || column instanceof Float64Array
  if (isFloat && Number.isFinite(column instanceof Float32Array ? Math.fround(value) : value)) return value
  if (isFloat) throw new InputError(`${path} must be a number, not ${quote(text)}.`)
  const span = 256 * (1 << (8 * (column.BYTES_PER_ELEMENT - 1)))
  const min = column.constructor.name.startsWith('U') ? 0 : -span / 2
  if (Number.isInteger(value) && value >= min && value < min + span) return value
  throw new InputError(`${path} must be a whole number from ${min} to ${min + span - 1}, not ${quote(text)}.`)
}
