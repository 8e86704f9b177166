import type { Node } from 'jsonc-parser'
import { InputError, type Place } from '../../engine/errors.ts'
import { MEGABYTE } from '../../engine/limits.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import { readJsonTree } from '../../engine/text/json.ts'
import { positionIn } from '../../engine/text/lines.ts'
import { formatCount } from '../../engine/text/wording.ts'

/** A piece of a file, left unparsed, that holds tile ids. */
export interface TileText {
  text: string
  /** Finding a line takes a scan of the file, so it is put off until there is an error. */
  placeOf(index: number): Place
}

export type Span = [start: number, end: number]

const MAX_OUTLINE_BYTES = 16 * MEGABYTE
const MAX_OUTLINE_ITEMS = 1_000_000

/**
 * A map's text with each run of tile data replaced by its number. XML and JSON parsers take tens of bytes
 * for every character or value, which sixteen million tiles cannot afford, so they see only this.
 */
export class Outline {
  readonly text: string
  private readonly spans: Span[] = []

  /** `itemMark` is a character that occurs about once for each node that the parser will make. */
  constructor(
    private readonly source: LevelSource,
    tileSpans: Iterable<Span>,
    itemMark: string,
  ) {
    const pieces: string[] = []
    let kept = 0
    for (const [start, end] of tileSpans) {
      pieces.push(source.text.slice(kept, start), String(this.spans.length))
      checkItemCount(this.spans.push([start, end]))
      kept = end
    }
    this.text = pieces.join('') + source.text.slice(kept)
    if (this.text.length > MAX_OUTLINE_BYTES) throw tooLarge(`${MAX_OUTLINE_BYTES / MEGABYTE} MB`)
    let items = 0
    for (let at = this.text.indexOf(itemMark); at >= 0; at = this.text.indexOf(itemMark, at + 1))
      checkItemCount(++items)
  }

  /** The tile data that a number in the outline stands for. */
  tiles(number: unknown): TileText | undefined {
    const span = /^\d+$/.test(String(number)) ? this.spans[Number(number)] : undefined
    return span && { text: this.source.text.slice(...span), placeOf: (index) => this.placeInFile(span[0] + index) }
  }

  readJson(): Node {
    try {
      return readJsonTree(this.text, this.source.name)
    } catch (error) {
      if (!(error instanceof InputError) || !error.place?.line) throw error
      if (!/\}\s*$/.test(this.text.slice(-1024))) {
        throw new InputError('This is not valid JSON: it is cut short.', this.placeAt(this.text.length))
      }
      throw new InputError(error.reason, this.placeAtLine(error.place.line, error.place.column))
    }
  }

  /** Where an offset into the outline is in the file. */
  placeAt(offset: number): Place {
    let inFile = offset
    for (const [number, [start, end]] of this.spans.entries()) {
      if (inFile < start + String(number).length) break
      inFile += end - start - String(number).length
    }
    return this.placeInFile(inFile)
  }

  /** Where a line and column of the outline are in the file. */
  placeAtLine(line: number, column = 1): Place {
    let lineStart = 0
    for (let passed = 1; passed < line; passed++) lineStart = this.text.indexOf('\n', lineStart) + 1
    return this.placeAt(lineStart + column - 1)
  }

  private placeInFile(offset: number): Place {
    return { file: this.source.name, ...positionIn(this.source.text, offset) }
  }
}

export function checkItemCount(count: number): void {
  if (count > MAX_OUTLINE_ITEMS) throw tooLarge(`${formatCount(MAX_OUTLINE_ITEMS)} tags or values`)
}

function tooLarge(limit: string): InputError {
  return new InputError(`Apart from its tile data, the map is over the limit of ${limit}.`)
}
