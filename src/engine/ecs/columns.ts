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
export type ComponentSchema = Record<string, Record<string, ColumnType>>

/** One world's arrays for a schema, each indexed by entity id. */
export type Components<Schema extends ComponentSchema = ComponentSchema> = {
  readonly [Name in keyof Schema]: { readonly [Field in keyof Schema[Name]]: Schema[Name][Field]['prototype'] }
}

export function createComponents<Schema extends ComponentSchema>(schema: Schema, length: number): Components<Schema> {
  return mapValues(schema, (fields) => mapValues(fields, (Type) => new Type(length))) as Components<Schema>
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

/** A view of one of four array types. Loops that serve every column stay fast only if they see no more than that. */
export function byWidth(bytes: Uint8Array, width: number): Column {
  const Type = width === 1 ? Uint8Array : width === 2 ? Uint16Array : width === 4 ? Int32Array : Float64Array
  return new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.byteLength / width)
}
