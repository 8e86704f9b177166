import { type ComponentSchema, createField, type Field } from './columns.ts'

// An entity's components are bits of a mask. The first mask also holds these three.
export const ALIVE = 1
export const PREFAB = 2
/** It has been the subject or the target of a relation. */
export const RELATED = 4
const RESERVED_BITS = 3
/** bitECS compares masks as positive numbers. */
const BITS_PER_MASK = 31

/** What a query can ask of an entity: a component, or a pair of a relation and a target. */
export interface Term {
  has(id: number): boolean
}

/** The engine's record of one component. */
export class Declared implements Term {
  /** What systems and bitECS know it by: its columns, by field name. */
  readonly component: object
  readonly fieldsByName: Map<string, Field>
  /** The fields whose default is not 0. */
  readonly defaults: readonly Field[]
  /** Which of the masks holds its bit. */
  readonly maskIndex: number
  readonly bit: number
  /** Its bit if that is in the first mask, and otherwise 0. */
  readonly firstBit: number
  /** How many entities have it. Call `Entities.updateCounts` before reading this or the next two. */
  count = 0
  /** Rises whenever an entity gains or loses it. */
  changes = 0
  /** Some entity has had it, so its columns are cleared when ids are freed. */
  isUsed = false
  /** Those who have lost it in this tick. Their fields are cleared when the tick ends. */
  lostBy: number[] = []

  constructor(
    readonly name: string,
    readonly fields: readonly Field[],
    /** Its bit's position, counted through all the masks. */
    readonly position: number,
    readonly masks: Int32Array,
    component: object = Object.fromEntries(fields.map((field) => [field.name, field.column])),
  ) {
    this.component = component
    this.fieldsByName = new Map(fields.map((field) => [field.name, field]))
    this.defaults = fields.filter((field) => field.default !== 0)
    this.maskIndex = (position / BITS_PER_MASK) | 0
    this.bit = 1 << (position % BITS_PER_MASK)
    this.firstBit = this.maskIndex === 0 ? this.bit : 0
  }

  has(id: number): boolean {
    return (this.masks[id] & this.bit) !== 0
  }
}

/** Makes a schema's columns, and as many masks as its components need. */
export function declareComponents(schema: ComponentSchema, length: number): [Declared[], masks: Int32Array[]] {
  const masks = [new Int32Array(length)]
  const declared = Object.entries(schema).map(([name, specs], index) => {
    const position = RESERVED_BITS + index
    if (position % BITS_PER_MASK === 0) masks.push(new Int32Array(length))
    const fields = Object.entries(specs).map(([field, spec]) => createField(name, field, spec, length))
    return new Declared(name, fields, position, masks[masks.length - 1])
  })
  return [declared, masks]
}
