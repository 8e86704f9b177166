// Importing takes time and memory in proportion to the maze, up to the largest. Each import has a process of its own.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { MAX_MAZE_SIDE } from '../../src/engine/limits.ts'
import { Random } from '../../src/engine/random.ts'
import { carveMaze } from '../../src/engine/space/carve.ts'
import { base64, PACKERS, packedLayer, tag, tmj, tmx } from '../formats/samples.ts'
import { measureBuilds, noSlower } from './against.ts'
import { headlessRunIn, median } from './measure.ts'
import { figure, target } from './report.ts'

const FOLDER = '.cache/bench-formats'
const CHUNK = 16

function rowsOf(cells: Uint8Array, side: number, write: (row: Uint8Array) => string) {
  return Array.from({ length: side }, (_, y) => write(cells.subarray(y * side, (y + 1) * side)))
}
const draw = (symbols: string) => (row: Uint8Array) =>
  Buffer.from(row.map((cell) => symbols.charCodeAt(cell))).toString()
const csv = (cells: Uint8Array, side: number) => rowsOf(cells, side, (row) => row.join()).join(',\n')
const zlib = (cells: Uint8Array) => base64(PACKERS.zlib(new Uint8Array(Uint32Array.from(cells).buffer), { level: 1 }))

function chunks(cells: Uint8Array, side: number) {
  const across = side / CHUNK
  return Array.from({ length: across * across }, (_, index) => {
    const [x, y] = [(index % across) * CHUNK, Math.floor(index / across) * CHUNK]
    const rows = Array.from({ length: CHUNK }, (_, row) => (y + row) * side + x)
    return tag(
      'chunk',
      { x, y, width: CHUNK, height: CHUNK },
      rows.map((at) => cells.subarray(at, at + CHUNK).join()).join(),
    )
  }).join('')
}

const WRITERS: Record<string, (cells: Uint8Array, side: number) => string> = {
  'Level text': (cells, side) => `PX${rowsOf(cells, side, draw('.#')).join('\n').slice(2)}`,
  'Moving AI': (cells, side) =>
    `type octile\nheight ${side}\nwidth ${side}\nmap\n${rowsOf(cells, side, draw('.@')).join('\n')}`,
  'TMX, CSV': (cells, side) =>
    tmx({ width: side, height: side }, tag('layer', {}, tag('data', { encoding: 'csv' }, csv(cells, side)))),
  'TMX, zlib': (cells, side) => tmx({ width: side, height: side }, packedLayer('zlib', zlib(cells))),
  'TMX, infinite': (cells, side) =>
    tmx({ infinite: 1 }, tag('layer', {}, tag('data', { encoding: 'csv' }, chunks(cells, side)))),
  'TMJ, array': (cells, side) =>
    tmj({ width: side, height: side }, { data: 'ids' }).replace('"ids"', `[${csv(cells, side)}]`),
}

function importOnce(text: string, side: number, build = '.') {
  const file = `${FOLDER}/maze`
  writeFileSync(file, text)
  const started = performance.now()
  const { peakMegabytes, observation } = headlessRunIn(build, 'maze', '--level', file)
  if (observation.stats.width !== side) throw new Error(`A maze ${side} wide came in ${observation.stats.width} wide.`)
  return { seconds: (performance.now() - started) / 1000, peakMegabytes }
}

/** The peak depends on when the garbage collector happens to run, so one run is not enough. */
function typicalImport(text: string, side: number) {
  const runs = Array.from({ length: 3 }, () => importOnce(text, side))
  return {
    seconds: median(runs.map((run) => run.seconds)),
    peakMegabytes: median(runs.map((run) => run.peakMegabytes)),
  }
}

export async function measure(largest = process.env.SMALL ? 64 : MAX_MAZE_SIDE) {
  mkdirSync(FOLDER, { recursive: true })
  const sides = [CHUNK, largest / 2, largest]
  const mazes = sides.map((side) => carveMaze({ width: side, height: side }, new Random('formats'), 0.1))
  for (const [name, write] of Object.entries(WRITERS)) {
    const [idle, quarter] = [0, 1].map((index) => typicalImport(write(mazes[index], sides[index]), sides[index]))
    const text = write(mazes[2], largest)
    const { now: whole, other } = await measureBuilds((build) => importOnce(text, largest, build))
    // Linear growth gives 4, and quadratic growth 16. Memory is counted beyond what a tiny maze takes.
    const memory = (whole.peakMegabytes - idle.peakMegabytes) / (quarter.peakMegabytes - idle.peakMegabytes)
    figure(`${name}: opening ${largest}×${largest}`, whole.seconds, 's')
    noSlower(whole.seconds, other?.seconds, 's')
    figure(`${name}: peak memory`, whole.peakMegabytes, 'MB')
    target(`${name}: time, against a quarter of the cells`, whole.seconds / quarter.seconds, '×', { atMost: 5 })
    target(`${name}: memory, against a quarter of the cells`, memory, '×', { atMost: 6 })
  }
  rmSync(FOLDER, { recursive: true })
}
