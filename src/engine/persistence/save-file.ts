import { strFromU8, strToU8, zlibSync } from 'fflate'
import * as z from 'zod'
import { bytesOf, COLUMN_TYPES, type Column, type TypeName, typeNameOf } from '../ecs/columns.ts'
import { atPlace, InputError } from '../errors.ts'
import { checkFileSize, checkUnpackedSize, MEGABYTE } from '../limits.ts'
import { oldSnapshotSchema } from '../migrations/old-saves.ts'
import { type Setup, settingsSchema, setupSchema } from '../simulation/setup.ts'
import type { Checkpoint } from '../simulation/simulation.ts'
import { checkJsonNesting } from '../text/json.ts'
import { joinBytes, unpack } from './compression.ts'
import { hashBytes } from './hash.ts'
import type { Layout } from './layout.ts'
import type { Snapshot } from './snapshot.ts'

/** What a save file holds. docs/formats.md describes it. */
export interface SavedGame {
  game: string
  rules: number
  setup: Setup
  assisted: boolean
  current: SavedCheckpoint
  bookmark?: SavedCheckpoint
  /** What the game's view keeps with it, such as a chart's figures. */
  view?: Uint8Array
}

export interface SavedCheckpoint extends Checkpoint {
  /** Absent in formats 1 and 2. */
  layout?: Layout
}

/** A save before its compression, which is most of the work and can be done on another thread. */
export interface RawSave {
  body: Uint8Array
}

type BytesAt = (offset: number, length: number) => Uint8Array

export const SAVE_VERSION = 3
const MAGIC = 'MYRIAD-SAVE'
const FIRST_LINE = /^MYRIAD-SAVE (\d{1,6}) ([0-9a-f]{16})\n/
const LONGEST_FIRST_LINE = 64
const NEWLINE = 10

export function isSaveFile(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, MAGIC.length), true) === MAGIC
}

export function writeSaveFile(saved: SavedGame): Uint8Array {
  return compressSave(layOutSave(saved))
}

/** A line of JSON, and then the arrays, which it names as `[offset, length, type]`. */
export function layOutSave(saved: SavedGame): RawSave {
  const arrays: Uint8Array[] = []
  let end = 0
  const header = JSON.stringify(saved, (_, value) => {
    const type = typeNameOf(value)
    if (!type) return value
    arrays.push(bytesOf(value))
    end += value.byteLength
    return [end - value.byteLength, value.byteLength, type]
  })
  const body = joinBytes([strToU8(`${header}\n`), ...arrays])
  checkUnpackedSize(body.length)
  return { body }
}

export function compressSave({ body }: RawSave): Uint8Array {
  const packed = zlibSync(body, { level: body.length > MEGABYTE ? 1 : 6 })
  const file = joinBytes([strToU8(`${MAGIC} ${SAVE_VERSION} ${hashBytes([packed])}\n`), packed])
  // Never hand over a file that could not be opened again.
  checkFileSize(file.length, 'The save')
  return file
}

export function readSaveFile(bytes: Uint8Array, file: string): SavedGame {
  checkFileSize(bytes.length, file)
  return atPlace({ file }, () => {
    if (!isSaveFile(bytes)) throw new InputError('This is not a Myriad Arcade save.')
    const firstLine = FIRST_LINE.exec(strFromU8(bytes.subarray(0, LONGEST_FIRST_LINE), true))
    const version = Number.parseInt(strFromU8(bytes.subarray(MAGIC.length, LONGEST_FIRST_LINE), true), 10)
    if (version > SAVE_VERSION) {
      throw new InputError(`This save is from a newer version (format ${version}). Update Myriad Arcade to open it.`)
    }
    const packed = bytes.subarray(firstLine?.[0].length)
    if (!(version >= 1) || hashBytes([packed]) !== firstLine?.[2]) throw damagedSave()
    return readBody(unpack(packed), version)
  })
}

export function damagedSave(detail?: string): InputError {
  return new InputError(`This save is damaged or cut short${detail ? ` (${detail})` : ''}.`)
}

function readBody(body: Uint8Array, version: number): SavedGame {
  const headerLength = body.indexOf(NEWLINE) + 1
  const text = strFromU8(body.subarray(0, headerLength))
  checkJsonNesting(text)
  let unclaimed = body.length - headerLength
  const bytesAt: BytesAt = (offset, length) => {
    const start = headerLength + offset
    unclaimed -= length
    if (start + length > body.length || unclaimed < 0) throw damagedSave()
    // A copy, because wider arrays must start on a multiple of their width.
    return body.slice(start, start + length)
  }
  try {
    return savedGameSchema(bytesAt, version).parse(JSON.parse(text))
  } catch {
    throw damagedSave()
  }
}

const count = z.int().min(0)
const names = z.array(z.string())
const typeName = z.enum(Object.keys(COLUMN_TYPES) as TypeName[])
const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> => z.record(z.string(), value)

function savedGameSchema(bytesAt: BytesAt, version: number): z.ZodType<SavedGame> {
  const layout = z.object({
    components: byName(byName(typeName)),
    relations: byName(names),
    values: byName(z.string()),
    layers: byName(z.object({ type: typeName, length: count })),
    keys: names,
  })
  const checkpoint = z.object({
    snapshot: (version < SAVE_VERSION ? oldSnapshotSchema : snapshotSchema)(bytesAt),
    layout: version < SAVE_VERSION ? layout.optional() : layout,
    past: z.array(z.object({ line: z.string(), times: count.min(1), tookTurn: z.boolean() })).optional(),
  })
  return z.object({
    game: z.string(),
    rules: count,
    setup: setupSchema,
    assisted: z.boolean(),
    current: checkpoint,
    bookmark: checkpoint.optional(),
    view: z.optional(z.tuple([count, count], typeName).transform(([offset, length]) => bytesAt(offset, length))),
  })
}

function snapshotSchema(bytesAt: BytesAt): z.ZodType<Snapshot> {
  const array = z
    .tuple([count, count, typeName])
    .transform(
      ([offset, length, type]): Column => new COLUMN_TYPES[type](bytesAt(offset, length).buffer as ArrayBuffer),
    )
  const integers = array.transform((values) => new Int32Array(values))
  const generator = z.array(z.int32()).length(4)
  return z.object({
    stage: count,
    tick: count,
    status: z.enum(['playing', 'won', 'lost']),
    reply: z.string(),
    random: generator,
    mathRandom: generator,
    settings: settingsSchema,
    values: z.string(),
    layers: byName(array),
    held: names,
    systemsOff: names,
    nextSystem: z.string(),
    entities: z.object({
      highest: count,
      ids: integers,
      kinds: z.array(names),
      kindRuns: integers,
      columns: byName(z.object({ firstId: count, values: array })),
      used: names,
      relations: byName(z.object({ fields: names, links: array.transform((links) => new Float64Array(links)) })),
      removed: integers,
      lost: byName(z.array(count)),
    }),
  })
}
