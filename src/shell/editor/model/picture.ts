// The text is the truth, and the picture is read from it. Drawing rewrites only the characters that it changes,
// so comments, settings and mistakes all stay as they were typed.
import type { GridSize } from '../../../engine/space/grid.ts'
import { type Legend, NOT_A_SYMBOL, symbolTable } from '../../../engine/text/grid-level.ts'

export interface Picture extends GridSize {
  /** Indexes into the legend, or `NOT_A_SYMBOL`, row by row. */
  cells: Uint8Array
  /** The line of the text, from 0, that each row came from. */
  rowLines: number[]
}

export function isComment(line: string): boolean {
  return line.trimStart().startsWith(';')
}

/** Sees the grid that `readGridLevel` sees, but refuses nothing. A board over the limit has no cells. */
export function readPicture(text: string, legend: Legend): Picture {
  const lines = text.split('\n')
  const rowLines = findRows(lines)
  const width = rowLines.reduce((widest, line) => Math.max(widest, lines[line].trimEnd().length), 0)
  const height = rowLines.length
  if (Math.max(width, height) > legend.maxSide) return { width: 0, height: 0, cells: new Uint8Array(), rowLines: [] }
  const indexOfCode = symbolTable(legend)
  const cells = new Uint8Array(width * height)
  rowLines.forEach((line, y) => {
    const row = lines[line].trimEnd()
    for (let x = 0; x < row.length; x++) cells[y * width + x] = indexOfCode[row.charCodeAt(x)] ?? NOT_A_SYMBOL
  })
  return { width, height, cells, rowLines }
}

/** The text with its picture's cells changed to `cells`. */
export function redraw(text: string, legend: Legend, picture: Picture, cells: Uint8Array): string {
  const { width, rowLines } = picture
  const lines = text.split('\n')
  rowLines.forEach((line, y) => {
    let row: string[] | undefined
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      if (cells[cell] === picture.cells[cell]) continue
      row ??= lines[line].trimEnd().padEnd(width, '.').split('')
      row[x] = legend.entries[cells[cell]].symbol
    }
    if (row) lines[line] = row.join('')
  })
  return lines.join('\n')
}

/** Crops or pads the rows at the right and the bottom, so that every cell keeps its coordinates. */
export function resize(text: string, { width, height }: GridSize): string {
  const lines: (string | undefined)[] = text.split('\n')
  const rowLines = findRows(lines as string[])
  const end = (rowLines.at(-1) ?? lines.findLastIndex((line) => line?.trim())) + 1
  rowLines.forEach((line, y) => {
    // Spaces become dots, or a cropped row could end in them and lose its width.
    lines[line] = y < height ? lines[line]?.trimEnd().slice(0, width).replace(/\s/g, '.').padEnd(width, '.') : undefined
  })
  lines.splice(end, 0, ...Array(Math.max(0, height - rowLines.length)).fill('.'.repeat(width)))
  return lines.filter((line) => line !== undefined).join('\n')
}

/** Blank lines are rows only between other rows. */
function findRows(lines: readonly string[]): number[] {
  const isDrawn = (line: string): boolean => line.trim() !== '' && !isComment(line)
  const last = lines.findLastIndex(isDrawn)
  const rowLines: number[] = []
  for (let line = Math.max(0, lines.findIndex(isDrawn)); line <= last; line++) {
    if (!isComment(lines[line])) rowLines.push(line)
  }
  return rowLines
}
