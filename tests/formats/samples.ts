import { crc32 } from 'node:zlib'
import { encode } from 'fast-png'
import { gzipSync, zlibSync } from 'fflate'
import { InputError } from '../../src/engine/errors.ts'
import type { Game } from '../../src/engine/simulation/game.ts'
import { openLevelFile } from '../../src/formats/open.ts'

export const ROOM = ['#####', '#..#.', '#.#.#', '#...#', '#####']
/** `ROOM` with the start and exit that an import adds. */
export const ROOM_PLAYED = ['#####', '#.X#.', '#.#P#', '#...#', '#####']
/** The ids of `ROOM`, packed by the zstd program with and without their size in the header. */
export const ZSTD_ROOM = {
  sized: 'KLUv/SRkNQEAcAcAAAAHBwcAAAAHAAAACwDABAQABIA5QAECQAAI+BkAEGDaEQHUjKoL',
  streamed: 'KLUv/QRYzQAAOAcAAAAHAAAHAAAB0O8mESsUAIyACNOOCNSMqgs=',
}

export async function open(game: Game, file: string | Uint8Array, settings = {}, beside = {}) {
  const readBeside = async (path: string) => beside[path] && Buffer.from(beside[path])
  const { source, report } = await openLevelFile(game, Buffer.from(file), 'sample', settings, readBeside)
  const rows = source.text.split('\n').filter((line) => line !== '' && !line.startsWith(';'))
  return { source, notes: report?.notes ?? [], guesses: report?.guesses ?? [], rows }
}

export async function refusal(game: Game, file: string | Uint8Array, settings = {}) {
  const outcome = await open(game, file, settings).catch((error) => error)
  if (outcome instanceof InputError) return outcome.message
  throw outcome instanceof Error ? outcome : new Error('The file was not refused.')
}

export const idsOf = (rows: string[], id = 7) => [...rows.join('')].map((symbol) => (symbol === '.' ? 0 : id))
export const bytesOf = (ids: number[]) => new Uint8Array(Uint32Array.from(ids).buffer)
export const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64')
const sizeOf = (rows: string[]) => ({ width: rows[0].length, height: rows.length })

export const PACKERS = { '': (bytes: Uint8Array) => bytes, gzip: gzipSync, zlib: zlibSync }

export function tag(name: string, attributes: object, ...children: string[]) {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`)
  return `<${name}${written.join('')}${children.length > 0 ? `>\n${children.join('\n')}\n</${name}>` : '/>'}`
}

export function tmx(attributes: object, ...children: string[]) {
  const map = { orientation: 'orthogonal', width: 5, height: 5, tilewidth: 16, tileheight: 8, ...attributes }
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('map', map, ...children)}\n`
}

export function layer(name: string, rows: string[], attributes = {}) {
  return tag('layer', { name, ...sizeOf(rows), ...attributes }, tag('data', { encoding: 'csv' }, idsOf(rows).join()))
}

export function packedLayer(compression: string, data: string, attributes = {}) {
  return tag('layer', { name: 'walls', ...attributes }, tag('data', { encoding: 'base64', compression }, data))
}

export function chunkedLayer(name: string, ...chunks: [x: number, y: number, rows: string[]][]) {
  const written = chunks.map(([x, y, rows]) => tag('chunk', { x, y, ...sizeOf(rows) }, idsOf(rows).join()))
  return tag('layer', { name }, tag('data', { encoding: 'csv' }, ...written))
}

export function objectLayer(name: string, ...objects: object[]) {
  return tag('objectgroup', { name }, ...objects.map((object) => tag('object', object)))
}

export function tmj(attributes: object, ...layers: object[]) {
  const map = { type: 'map', orientation: 'orthogonal', width: 5, height: 5, tilewidth: 16, tileheight: 8 }
  return JSON.stringify({ layers, ...map, ...attributes }, null, 1).replaceAll('/', '\\/')
}

export function jsonLayer(name: string, rows: string[], attributes = {}) {
  return { type: 'tilelayer', name, ...sizeOf(rows), data: idsOf(rows), ...attributes }
}

export function movingAi(rows: string[]) {
  return `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n').replaceAll('#', '@')}\n`
}

export function lbreakoutLevel(author: string, title: string, bricks: string[], bonuses: string[] = []) {
  const block = (rows: string[]) => Array.from({ length: 18 }, (_, y) => (rows[y] ?? '').padEnd(14, '.'))
  return `${['Level:', author, title, 'Bricks:', ...block(bricks), 'Bonus:', ...block(bonuses)].join('\n')}\n`
}

export function desktopSave(...organisms: (number | string)[][]) {
  return `${organisms.map((values) => `${values.join('\n')}\n-\n`).join('')}--\n`
}

/** 24 walls, and six steps from the start to the exit. */
export const MAZE = ['#######', '#P..#.#', '#.#...#', '#.#.#X#', '#######']
export const wallsIn = (rows: string[]) => rows.map((row) => row.replace(/[^#]/g, '.'))

/** `MAZE` in other symbols: those of the wall, the floor, the start and the exit. */
export function redraw(symbols: string, rows = MAZE) {
  return `${rows.join('\n').replace(/./g, (symbol) => [...symbols]['#.PX'.indexOf(symbol)])}\n`
}

export function intGrid(name: string, rows: string[], attributes = {}) {
  const intGridCsv = [...rows.join('')].map((symbol) => Number(symbol) || Number(symbol === '#'))
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 }
  return { __identifier: name, __type: 'IntGrid', ...size, intGridCsv, entityInstances: [], ...attributes }
}

export function ldtk(levels: object[], attributes = {}) {
  return JSON.stringify(
    { __header__: { fileType: 'LDtk Project JSON' }, defs: { layers: [] }, levels, ...attributes },
    null,
    1,
  )
}

/** A picture of `rows`, in which `#` is black, `R` red, `G` green and anything else white. */
export function png(rows: string[], scale = 1) {
  const colours = { '#': [0, 0, 0], R: [230, 20, 20], G: [20, 200, 20] }
  const line = (row: string) =>
    [...row].flatMap((symbol) =>
      Array(scale)
        .fill(colours[symbol] ?? [255, 255, 255])
        .flat(),
    )
  const data = Uint8Array.from(rows.flatMap((row) => Array(scale).fill(line(row)).flat()))
  return encode({ width: rows[0].length * scale, height: rows.length * scale, channels: 3, data })
}

export function pngChunk(type: string, content: ArrayLike<number>) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(content)])
  return Buffer.concat([word(content.length), body, word(crc32(body))])
}
const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')

export function rawPng(
  { width = 7, height = 5, depth = 1, colourType = 0, interlace = 0 },
  pixels: number[] | Uint8Array,
  ...more: Buffer[]
) {
  const header = pngChunk('IHDR', [...word(width), ...word(height), depth, colourType, 0, 0, interlace])
  const data = pngChunk('IDAT', zlibSync(Buffer.from(pixels)))
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), header, ...more, data, pngChunk('IEND', [])])
}
