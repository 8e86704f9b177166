/** The type of a field that holds an entity, or 0 for none. It becomes 0 at the end of the tick that removes the entity. */
export class EntityArray extends Int32Array<ArrayBuffer> {}

export const COLUMN_TYPES = {
  Uint8Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
}

export type TypeName = keyof typeof COLUMN_TYPES
export type Column = (typeof COLUMN_TYPES)[TypeName]['prototype']
type ColumnType = (typeof COLUMN_TYPES)[TypeName] | typeof EntityArray

/** A typed array's class, or that with the value which the field has until it is given another. */
export type FieldSpec = ColumnType | { type: ColumnType; default?: number }

/** Each component's fields, such as `{ position: { x: Int16Array } }`. A tag has none. */
export type ComponentSchema = Record<string, Record<string, FieldSpec>>

type ColumnOf<Spec> = Spec extends { type: infer Type extends ColumnType }
  ? Type['prototype']
  : Spec extends ColumnType
    ? Spec['prototype']
    : never

/** One world's arrays for a schema, each indexed by entity id. */
export type Components<Schema extends ComponentSchema = ComponentSchema> = {
  readonly [Name in keyof Schema]: { readonly [Field in keyof Schema[Name]]: ColumnOf<Schema[Name][Field]> }
}

/** One field of one component. */
export interface Field {
  /** `component.field`, as saves and the inspector name it. */
  path: string
  name: string
  column: Column
  /** The same memory, as `byWidth` sees it. */
  raw: Column
  holdsEntity: boolean
  default: number
}

export function readFieldSpec(spec: FieldSpec): { type: ColumnType; default: number } {
  return typeof spec === 'function' ? { type: spec, default: 0 } : { default: 0, ...spec }
}

export function createField(component: string, name: string, spec: FieldSpec, length: number): Field {
  const { type, default: value } = readFieldSpec(spec)
  const holdsEntity = type === EntityArray
  // A plain array, so that loops over any column see few types.
  const column = holdsEntity ? new Int32Array(length) : new (type as Uint8ArrayConstructor)(length)
  return { path: `${component}.${name}`, name, column, raw: byWidth(column), holdsEntity, default: value }
}

/** Undefined for anything but a typed array of numbers. */
export function typeNameOf(value: unknown): TypeName | undefined {
  const name = ArrayBuffer.isView(value) ? (value as Column)[Symbol.toStringTag] : ''
  return Object.hasOwn(COLUMN_TYPES, name) ? (name as TypeName) : undefined
}

export function mapValues<From, To>(
  record: Record<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]))
}

export function bytesOf(column: Column): Uint8Array {
  return new Uint8Array(column.buffer, column.byteOffset, column.byteLength)
}

/** A view of the same memory as one of four array types. A loop that serves every column is slow if it sees more. */
export function byWidth(column: Column, width = column.BYTES_PER_ELEMENT): Column {
  const Type = width === 1 ? Uint8Array : width === 2 ? Uint16Array : width === 4 ? Int32Array : Float64Array
  return new Type(column.buffer as ArrayBuffer, column.byteOffset, column.byteLength / width)
}

/** As many whole 32-bit words of an array as its place in its buffer allows. */
function wordsOf({ buffer, byteOffset, byteLength }: Column): Int32Array {
  return byteOffset % 4 === 0 ? new Int32Array(buffer, byteOffset, byteLength >> 2) : new Int32Array(0)
}

export function haveSameBytes(one: Column, other: Column): boolean {
  if (one.byteLength !== other.byteLength) return false
  const [a, b] = [wordsOf(one), wordsOf(other)]
  const end = Math.min(a.length, b.length) & ~3
  const [bytes, otherBytes] = [bytesOf(one), bytesOf(other)]
  for (let at = 4 * end; at < bytes.length; at++) if (bytes[at] !== otherBytes[at]) return false
  for (let at = 0; at < end; at += 4) {
    if (((a[at] ^ b[at]) | (a[at + 1] ^ b[at + 1]) | (a[at + 2] ^ b[at + 2]) | (a[at + 3] ^ b[at + 3])) !== 0)
      return false
  }
  return true
}

/** The range of indexes below `end` outside which every bit is zero. It only reads, so unused pages stay unused. */
export function usedRange(column: Column, end: number): [start: number, end: number] {
  const width = column.BYTES_PER_ELEMENT
  const bytes = bytesOf(column.subarray(0, end))
  const words = wordsOf(bytes)
  let first = 4 * firstUsedWord(words)
  while (first < bytes.length && bytes[first] === 0) first++
  if (first === bytes.length) return [0, 0]
  let last = bytes.length
  while (last > 4 * words.length && bytes[last - 1] === 0) last--
  if (last === 4 * words.length) last = 4 * endOfUsedWords(words)
  return [Math.floor(first / width), Math.ceil(last / width)]
}

function firstUsedWord(words: Int32Array): number {
  let at = 0
  while (at + 3 < words.length && (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0) at += 4
  return at
}

function endOfUsedWords(words: Int32Array): number {
  let end = words.length
  while (end > 3 && (words[end - 1] | words[end - 2] | words[end - 3] | words[end - 4]) === 0) end -= 4
  return end
}

export function clearAt(column: Column, ids: Int32Array): void {
  const count = ids.length
  // The odd ones go first: V8 compiles a long loop while it runs, and drops that code on meeting a line that never ran.
  for (let index = 0; index < count % 4; index++) column[ids[index]] = 0
  // Four at a time: on many servers a read waits until the address of every earlier write is known.
  for (let index = count % 4; index < count; index += 4)
    column[ids[index]] = column[ids[index + 1]] = column[ids[index + 2]] = column[ids[index + 3]] = 0
}

/** Copies of some arrays, by which to tell later whether anybody has written to them. */
export class WriteDetector {
  private readonly copies: Uint8Array[] = []
  private lengths: number[] = []

  remember(arrays: readonly Column[]): void {
    this.lengths = arrays.map(({ byteLength }) => byteLength)
    for (const [index, length] of this.lengths.entries()) {
      if (!(this.copies[index]?.length >= length)) this.copies[index] = new Uint8Array(length + (length >> 2))
      this.copies[index].set(bytesOf(arrays[index]))
    }
  }

  hasChanged(arrays: readonly Column[]): boolean {
    const { copies, lengths } = this
    if (arrays.length !== lengths.length) return true
    return arrays.some((array, index) => !haveSameBytes(array, copies[index].subarray(0, lengths[index])))
  }
}
