// Pointer play is thousands of lines such as `paddle 181` that differ only a little, which deflate makes little of.
// Here each line is a kind, and perhaps a number, and a number is told by how far it is from where it was heading.
import { strFromU8, strToU8 } from 'fflate'
import * as z from 'zod'
import { InputError } from '../../engine/errors.ts'
import { joinBytes } from '../../engine/persistence/compression.ts'
import { MAX_MOVES } from '../../engine/persistence/replay-file.ts'
import { type Coder, createDecoder, createEncoder } from './range-coder.ts'

interface Kind {
  words: string
  /** Every number that follows these words, in hundredths and in order. A move names one by its place here. */
  numbers: number[]
}

interface Move {
  kind: number
  place: number
}

/** No text begins with it, so it tells packed moves from plain ones. */
export const PACKED_MOVES_MARK = 0
const NEWLINE = 10
const NUMBERED = /^(.* )((?:0|[1-9]\d{0,5})(?:\.\d?[1-9])?)$/
/** A kind with no more numbers than this, such as `tick 2`, repeats them rather than moving through them. */
const MAX_REPEATED = 8
const MAX_TEXT = 64_000_000

const count = z.int().min(0).max(MAX_MOVES)
/** How many moves there are, and each kind's words and count of numbers. */
const headerSchema = z.tuple([count, z.array(z.tuple([z.string(), count]))])

export function packMoves(lines: readonly string[]): Uint8Array {
  const found = new Map<string, Set<number>>()
  const split = lines.map((line) => {
    // A pause is seldom the same length twice, unlike the tick or two between moves, so it is a kind apart.
    const [, words = line, digits] = (!/^tick \d$/.test(line) && NUMBERED.exec(line)) || []
    const number = digits === undefined ? undefined : Math.round(100 * Number(digits))
    const key = number === undefined ? `=${words}` : `+${words}`
    found.set(key, found.get(key) ?? new Set())
    if (number !== undefined) found.get(key)?.add(number)
    return { key, number }
  })
  const kinds = [...found].map(([key, set]) => ({ words: key.slice(1), numbers: [...set].sort((a, b) => a - b) }))
  const indexes = new Map([...found.keys()].map((key, index) => [key, index]))
  const places = kinds.map(({ numbers }) => new Map(numbers.map((number, place) => [number, place])))
  const moves = split.map(({ key, number = 0 }) => {
    const kind = indexes.get(key) as number
    return { kind, place: places[kind].get(number) ?? 0 }
  })
  const encoder = createEncoder()
  codeMoves(encoder.code, kinds, moves)
  const header = JSON.stringify([lines.length, kinds.map(({ words, numbers }) => [words, numbers.length])])
  return joinBytes([Uint8Array.of(PACKED_MOVES_MARK), strToU8(`${header}\n`), encoder.finish()])
}

export function unpackMoves(bytes: Uint8Array): string[] {
  const end = bytes.indexOf(NEWLINE)
  const [length, listed] = readHeader(bytes.subarray(1, end))
  if (listed.reduce((total, [, numbers]) => total + numbers, 0) > length) throw damaged()
  const kinds = listed.map(([words, numbers]) => ({ words, numbers: new Array<number>(numbers).fill(0) }))
  const moves = Array.from({ length }, () => ({ kind: 0, place: 0 }))
  codeMoves(createDecoder(bytes.subarray(end + 1)), kinds, moves)
  if (moves.reduce((total, { kind }) => total + kinds[kind].words.length, 0) > MAX_TEXT) throw damaged()
  return moves.map(({ kind, place }) => {
    const { words, numbers } = kinds[kind]
    return numbers.length > 0 ? words + numbers[place] / 100 : words
  })
}

/** Serves both ways: an encoder reads the numbers and moves, and a decoder fills them in. */
function codeMoves(code: Coder, kinds: Kind[], moves: Move[]): void {
  for (const { numbers } of kinds) {
    for (let place = 0, last = 0; place < numbers.length; place++) {
      last += code('gap', numbers[place] - last)
      numbers[place] = last
    }
  }
  const trails = kinds.map(() => ({ place: 0, speed: 0, miss: 0 }))
  const recent = [0, 0, 0, 0, 0, 0]
  for (const move of moves) {
    move.kind = code(`kind ${kinds.length > MAX_REPEATED ** 2 ? recent[0] : recent}`, move.kind)
    if (move.kind >= kinds.length) throw damaged()
    recent.pop()
    recent.unshift(move.kind)
    const { length } = kinds[move.kind].numbers
    if (length === 0) continue
    const trail = trails[move.kind]
    const expected = length > MAX_REPEATED ? trail.place + trail.speed : 0
    // Measured along the way that it is going, so that what is learnt going left serves going right.
    const way = trail.speed < 0 && length > MAX_REPEATED ? -1 : 1
    const context = `${move.kind} ${Math.min(3, magnitude(trail.speed))} ${Math.sign(trail.miss) * Math.min(3, magnitude(trail.miss))}`
    trail.miss = signed(code(context, unsigned(way * (move.place - expected))))
    move.place = expected + way * trail.miss
    if (move.place < 0 || move.place >= length) throw damaged()
    trail.speed = move.place - trail.place
    trail.place = move.place
  }
}

/** How many binary digits it has. */
function magnitude(number: number): number {
  return 32 - Math.clz32(Math.abs(number))
}

/** 0, -1, 1, -2 as 0, 1, 2, 3. */
function unsigned(number: number): number {
  return number < 0 ? -2 * number - 1 : 2 * number
}

function signed(number: number): number {
  return number % 2 ? -(number + 1) / 2 : number / 2
}

function readHeader(bytes: Uint8Array): z.infer<typeof headerSchema> {
  try {
    return headerSchema.parse(JSON.parse(strFromU8(bytes)))
  } catch {
    throw damaged()
  }
}

function damaged(): InputError {
  return new InputError('It is damaged or cut short.')
}
