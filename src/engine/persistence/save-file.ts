import { strFromU8, strToU8, zlibSync } from 'fflate'
import * as z from 'zod'
import { atPlace, InputError } from '../errors.ts'
import { checkFileSize, checkUnpackedSize, MAX_ENTITIES, MEGABYTE } from '../limits.ts'
import { type Setup, settingsSchema, setupSchema } from '../simulation/setup.ts'
import type { Checkpoint } from '../simulation/simulation.ts'
import { checkJsonNesting } from '../text/json.ts'
import { joinBytes, unpack } from './compression.ts'
import { hashBytes } from './hash.ts'
import { mapArrays } from './snapshot.ts'

/** What a save file holds. docs/formats.md gives its layout. */
export interface SavedGame<Bytes = Uint8Array> {
  game: string
  rules: number
  setup: Setup
  assisted: boolean
  current: Checkpoint<Bytes>
  bookmark?: Checkpoint<Bytes>
  /** What the game's view keeps with it, such as a chart's figures. */
  view?: Bytes
}

/** A save before its compression, which is most of the work and can be done on another thread. */
export interface RawSave {
  version: number
  body: Uint8Array
}

export const SAVE_VERSION = 2
const MAGIC = 'MYRIAD-SAVE'
const FIRST_LINE = /^MYRIAD-SAVE (\d{1,6}) ([0-9a-f]{16})\n/
const LONGEST_FIRST_LINE = 64
const NEWLINE = 10

const count = z.int().min(0)
/** Each array is the offset and length of its bytes, counted from the end of the header. */
const array = z.tuple([count, count])
const arrays = z.record(z.string(), array)
const names = z.array(z.string())

const checkpoint = z.object({
  snapshot: z.object({
    stage: count,
    tick: count,
    status: z.enum(['playing', 'won', 'lost']),
    reply: z.string(),
    random: z.array(z.int32()).length(4),
    settings: settingsSchema,
    values: z.record(z.string(), z.unknown()),
    layers: arrays,
    pools: z.record(z.string(), z.object({ count: count.max(MAX_ENTITIES), columns: arrays })),
    kinds: array.optional(),
    components: z.record(z.string(), z.object({ holders: array, columns: arrays })).optional(),
    switches: z.object({ held: names, systemsOff: names, nextSystem: z.string() }).optional(),
  }),
  past: z.array(z.object({ line: z.string(), times: count.min(1), tookTurn: z.boolean() })).optional(),
})

const headerSchema = z.object({
  game: z.string(),
  rules: count,
  setup: setupSchema,
  assisted: z.boolean(),
  current: checkpoint,
  bookmark: checkpoint.optional(),
  view: array.optional(),
})

export function isSaveFile(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, MAGIC.length), true) === MAGIC
}

export function writeSaveFile(saved: SavedGame): Uint8Array {
  return compressSave(layOutSave(saved))
}

export function layOutSave(saved: SavedGame): RawSave {
  const blobs: Uint8Array[] = []
  let offset = 0
  const header = mapSavedArrays(saved, (bytes) => {
    blobs.push(bytes)
    offset += bytes.length
    return [offset - bytes.length, bytes.length]
  })
  const body = joinBytes([strToU8(`${JSON.stringify(header)}\n`), ...blobs])
  checkUnpackedSize(body.length)
  return { version: versionNeededBy(saved), body }
}

export function compressSave({ version, body }: RawSave): Uint8Array {
  const packed = zlibSync(body, { level: body.length > MEGABYTE ? 1 : 6 })
  const file = joinBytes([strToU8(`${MAGIC} ${version} ${hashBytes([packed])}\n`), packed])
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
    return readBody(unpack(packed))
  })
}

export function damagedSave(detail?: string): InputError {
  return new InputError(`This save is damaged or cut short${detail ? ` (${detail})` : ''}.`)
}

/** The oldest format that holds all of it, so that an earlier release opens what it can and refuses the rest. */
function versionNeededBy({ current, bookmark }: SavedGame): number {
  const isNew = ({ snapshot }: Checkpoint): unknown =>
    snapshot.components ?? snapshot.switches ?? snapshot.kinds?.includes(0)
  return isNew(current) || (bookmark && isNew(bookmark)) ? SAVE_VERSION : 1
}

function readBody(body: Uint8Array): SavedGame {
  const headerLength = body.indexOf(NEWLINE) + 1
  const text = strFromU8(body.subarray(0, headerLength))
  checkJsonNesting(text)
  let header: SavedGame<[number, number]>
  try {
    header = headerSchema.parse(JSON.parse(text))
  } catch {
    throw damagedSave()
  }
  let unclaimed = body.length - headerLength
  return mapSavedArrays(header, ([offset, length]) => {
    const start = headerLength + offset
    unclaimed -= length
    if (start + length > body.length || unclaimed < 0) throw damagedSave()
    // A copy, because wider arrays must start on a multiple of their width.
    return body.slice(start, start + length)
  })
}

function mapSavedArrays<From, To>(saved: SavedGame<From>, convert: (bytes: From) => To): SavedGame<To> {
  const mapCheckpoint = ({ snapshot, past }: Checkpoint<From>): Checkpoint<To> => ({
    snapshot: mapArrays(snapshot, convert),
    past,
  })
  const { current, bookmark, view } = saved
  return {
    ...saved,
    current: mapCheckpoint(current),
    bookmark: bookmark && mapCheckpoint(bookmark),
    view: view && convert(view),
  }
}
