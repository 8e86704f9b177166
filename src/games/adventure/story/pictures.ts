import { quote, suggest } from 'myriad-arcade/engine'
import palette from '../../../../assets/palette.json' with { type: 'json' }
import type { Linker } from './linker.ts'
import type { Path } from './read-yaml.ts'
import type { DrawingEntry, StoryFile } from './schema.ts'
import { type Drawing, SHEET, type Sheet, type Stamp } from './story.ts'

/** These keep the sheet to one texture, which is quick to draw. */
const MAX_ROOMS_ACROSS = 32
const MAX_PICTURE_SIDE = 256
const MAX_PIXELS_DRAWN = 16_000_000
const PLACEMENT = /^([\w-]+)(?: +(-?\d{1,4}) +(-?\d{1,4})(?: +(\d{1,4}) +(\d{1,4}))?)?$/

export function compileSheet(link: Linker, file: StoryFile, mapSide: number): Sheet | undefined {
  if (!file.backdrop && !file.rooms.some(({ picture }) => picture)) return undefined
  if (mapSide > MAX_ROOMS_ACROSS) {
    link.fail(`A map with pictures is at most ${MAX_ROOMS_ACROSS}×${MAX_ROOMS_ACROSS}.`, ['pictures'])
  }
  const colours = {
    ...Object.fromEntries(Object.entries(palette).map(([key, { hex }]) => [key, hex])),
    ...file.colours,
  }
  const pictures = new Map(
    Object.entries(file.pictures ?? {}).map(([name, text]) => [name, readRows(link, name, text, colours)]),
  )
  let pixels = 0

  const stampsOf = (list: string | undefined, [left, top]: number[], path: Path): Stamp[] =>
    (list?.split(',') ?? []).map((placement) => {
      const [, name, x = 0, y = 0, width, height] =
        PLACEMENT.exec(placement.trim()) ??
        link.fail(`Write ${quote(placement.trim())} as NAME, NAME X Y, or NAME X Y WIDTH HEIGHT.`, path)
      const rows =
        pictures.get(name) ?? link.fail(`Unknown picture ${quote(name)}.${suggest(name, pictures.keys(), 2)}`, path)
      const size = { width: Number(width ?? rows[0].length), height: Number(height ?? rows.length) }
      pixels += size.width * size.height
      if (pixels > MAX_PIXELS_DRAWN) link.fail('The pictures are over the limit of 16 million pixels drawn.', path)
      return { rows, x: left * SHEET.room + Number(x), y: top * SHEET.room + Number(y), ...size }
    })

  const drawingOf = (entry: DrawingEntry | undefined, at: number[], parent: Path): Drawing =>
    [entry ?? []].flat().map((part, position) => {
      const path = [...parent, position]
      if (typeof part === 'string') return { when: [], draw: stampsOf(part, at, path), otherwise: [] }
      const when = link.conditions(part.if, [...path, 'if'])
      return { when, draw: stampsOf(part.draw, at, path), otherwise: stampsOf(part.else, at, path) }
    })

  return {
    colours,
    backdrop: drawingOf(file.backdrop, [0, 0], ['backdrop']),
    rooms: file.rooms.map(({ picture, at }, room) => drawingOf(picture, at, ['rooms', room, 'picture'])),
  }
}

function readRows(link: Linker, name: string, text: string, colours: Record<string, string>): string[] {
  const path = ['pictures', name]
  const rows = text.trim().split(/\s+/)
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  if (width === 0 || Math.max(width, rows.length) > MAX_PICTURE_SIDE) {
    link.fail(`A picture is from 1 to ${MAX_PICTURE_SIDE} pixels each way.`, path)
  }
  for (const [y, row] of rows.entries()) {
    const unknown = [...row].find((colour) => colour !== '.' && !Object.hasOwn(colours, colour))
    if (unknown) link.fail(`Row ${y + 1} of ${quote(name)} has the unknown colour ${quote(unknown)}.`, path)
  }
  return rows.map((row) => row.padEnd(width, '.'))
}
