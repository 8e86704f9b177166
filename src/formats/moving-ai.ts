import { atPlace, InputError } from '../engine/errors.ts'
import { checkBoardSize } from '../engine/limits.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import type { GridSize } from '../engine/space/grid.ts'
import { NOT_A_SYMBOL, translateRow } from '../engine/text/grid-level.ts'
import { pluralize, quote } from '../engine/text/wording.ts'
import { filledLines, type Job, type Line } from './foreign.ts'
import { CELL, writeMaze } from './maze.ts'

const CELL_OF_CODE = new Uint8Array(128).fill(NOT_A_SYMBOL)
for (const symbol of '.GgSs') CELL_OF_CODE[symbol.charCodeAt(0)] = CELL.floor
for (const symbol of '@OoTtWw') CELL_OF_CODE[symbol.charCodeAt(0)] = CELL.wall

export function convert(source: LevelSource, job: Job): string {
  const lines = filledLines(source)
  const { width, height } = readHeader(lines, job.legend.maxSide)
  const cells = new Uint8Array(width * height)
  let rows = 0
  for (const line of lines) {
    if (rows === height) throw new InputError(`The map has more rows than its height of ${height}.`, line.place)
    readRow(line, cells.subarray(rows * width, ++rows * width))
  }
  if (rows < height) throw new InputError(`The map is cut short: it has ${rows} of its ${pluralize(height, 'row')}.`)
  return writeMaze({ width, height, cells }, job)
}

function readHeader(lines: Iterator<Line, undefined>, maxSide: number): GridSize {
  const size = { width: 0, height: 0 }
  for (let line = lines.next().value; line; line = lines.next().value) {
    const [key, value = ''] = line.text.toLowerCase().split(/\s+/, 2)
    if (key === 'map') {
      if (size.width === 0 || size.height === 0) throw new InputError('"map" needs a height and a width.', line.place)
      atPlace(line.place, () => checkBoardSize(size.width, size.height, maxSide))
      return size
    }
    if (key === 'width' || key === 'height') {
      size[key] = /^\d+$/.test(value) ? Number(value) : 0
      if (size[key] === 0) throw new InputError(`The ${key} must be 1 or more, not ${quote(value)}.`, line.place)
    } else if (key !== 'type') {
      throw new InputError(`Expected "type", "height", "width" or "map", not ${quote(line.text)}.`, line.place)
    }
  }
  throw new InputError('The map is cut short: its header has no "map" line.')
}

function readRow({ text, place }: Line, row: Uint8Array): void {
  const x = translateRow(text.slice(0, row.length), CELL_OF_CODE, row)
  if (x < Math.min(text.length, row.length)) {
    const symbol = text[x] === '\t' ? 'A tab' : quote(text[x])
    const reason = `${symbol} is no Moving AI symbol. Floor is . G S, and walls are @ O T W.`
    throw new InputError(reason, { ...place, column: place.column + x })
  }
  if (text.length === row.length) return
  throw new InputError(`This row has ${pluralize(text.length, 'cell')}, but the map's width is ${row.length}.`, place)
}
