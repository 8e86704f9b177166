/**
 * The type of a field that holds an entity, or 0 for none. The engine keeps it right through a save or an undo, and
 * sets it to 0 at the end of the tick in which that entity is removed.
 */
export class EntityArray extends Int32Array<ArrayBuffer> {}

type ColumnType =
  | Uint8ArrayConstructor
  | Int8ArrayConstructor
  | Uint16ArrayConstructor
  | Int16ArrayConstructor
  | Uint32ArrayConstructor
  | Int32ArrayConstructor
  | Float32ArrayConstructor
  | Float64ArrayConstructor

export type Column = ColumnType['prototype']

/** Each component's fields and their array types, such as `{ position: { x: Int16Array } }`. A tag has none. */
export type ComponentSchema = Record<string, Record<string, ColumnType | typeof EntityArray>>

/** One world's arrays for a schema, each indexed by entity id. */
export type Components<Schema extends ComponentSchema = ComponentSchema> = {
  readonly [Name in keyof Schema]: { readonly [Field in keyof Schema[Name]]: Schema[Name][Field]['prototype'] }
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
}

export function createFields(component: string, types: ComponentSchema[string], length: number): Field[] {
  return Object.entries(types).map(([name, Type]) => {
    const holdsEntity = Type === EntityArray
    // A plain array, so that loops over any column see few types.
    const column = holdsEntity ? new Int32Array(length) : new (Type as Uint8ArrayConstructor)(length)
    return {
      path: `${component}.${name}`,
      name,
      column,
      raw: byWidth(bytesOf(column), Type.BYTES_PER_ELEMENT),
      holdsEntity,
    }
  })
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

/** `before` must start its buffer, as a copy does. */
export function haveSameBytes(now: Column, before: Column): boolean {
  if (now.byteLength !== before.byteLength) return false
  // Four bytes at a time, where the array's place in its buffer allows.
  const words = now.byteOffset % 4 === 0 ? now.byteLength >> 2 : 0
  const nowWords = new Int32Array(now.buffer, words && now.byteOffset, words)
  const beforeWords = new Int32Array(before.buffer, 0, words)
  for (let index = 0; index < words; index++) if (nowWords[index] !== beforeWords[index]) return false
  const rest = bytesOf(before).subarray(4 * words)
  return bytesOf(now)
    .subarray(4 * words)
    .every((byte, index) => byte === rest[index])
}

/** A view of one of four array types. Loops that serve every column stay fast only if they see no more than that. */
export function byWidth(bytes: Uint8Array, width: number): Column {
  const Type = width === 1 ? Uint8Array : width === 2 ? Uint16Array : width === 4 ? Int32Array : Float64Array
  return new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.byteLength / width)
}

export function clearAt(column: Column, ids: Int32Array): void {
  const count = ids.length
  // The odd ones go first: V8 compiles a long loop while it runs, and drops that code on meeting a line that never ran.
  for (let index = 0; index < count % 4; index++) column[ids[index]] = 0
  // Four at a time: on many servers a read waits until the place of every earlier write is known.
  for (let index = count % 4; index < count; index += 4)
    column[ids[index]] = column[ids[index + 1]] = column[ids[index + 2]] = column[ids[index + 3]] = 0
}
