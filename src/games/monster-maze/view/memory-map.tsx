import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Frame } from '../../../engine/simulation/frame.ts'
import { colourNumber } from '../../../render/art/sprite-sheet.ts'
import { preference } from '../../../view-kit/storage/preferences.ts'
import type { MonsterHud } from '../hud.ts'
import { TILE } from '../paint.ts'

export const chartShown = preference('monster-maze/map', true)

const CELL_PIXELS = 12
const FEWEST_CELLS = 13
const [FLOOR, WALL, EXIT, PLAYER] = ['brown', 'dusk', 'amber', 'white'].map(
  (name) => `#${colourNumber(name).toString(16).padStart(6, '0')}`,
)

/** The cells seen since the last shuffle, with north up. */
export function MemoryMap({ frame }: { frame: Frame<MonsterHud> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  // Frames are reused, so the same one may hold a new picture.
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, frame))
  return <canvas ref={canvas} class="remembered" role="img" aria-label="A map of what you have seen, with north up" />
}

function draw(canvas: HTMLCanvasElement, { cells: { memory }, hud }: Frame<MonsterHud>): void {
  const seen: { x: number; y: number; tile: number }[] = []
  memory.tiles.forEach((tile, index) => {
    if (tile !== 0) seen.push({ x: index % memory.stride, y: Math.floor(index / memory.stride), tile })
  })
  // Cropped to what has been seen, and never to the maze, whose size is a secret.
  const middle = (memory.columns - 1) / 2
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const places = [middle, ...seen.map((cell) => cell[axis])]
    return { first: Math.min(...places), count: Math.max(...places) - Math.min(...places) + 1 }
  })
  const side = Math.max(FEWEST_CELLS, across.count, down.count)
  canvas.width = canvas.height = side * CELL_PIXELS
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.scale(CELL_PIXELS, CELL_PIXELS)
  context.translate(((side - across.count) >> 1) - across.first, ((side - down.count) >> 1) - down.first)
  for (const { x, y, tile } of seen) {
    context.fillStyle = tile === TILE.wall ? WALL : FLOOR
    context.fillRect(x, y, 1, 1)
    if (tile !== TILE.exit) continue
    context.fillStyle = EXIT
    context.fill(new Path2D(`M${x} ${y + 1}v-.5a.5 .5 0 0 1 1 0v.5z`))
  }
  context.translate(middle + 0.5, middle + 0.5)
  context.rotate((hud.player.facing * Math.PI) / 2)
  context.fillStyle = PLAYER
  context.fill(new Path2D('M0 -.65L.55 .5L0 .25L-.55 .5z'))
}
