import { type Frame, grid } from 'myriad-arcade/engine'
import { colourNumber, SPRITE_SIZE, spriteCanvas } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { MonsterHud } from '../hud.ts'
import { TILE } from '../paint.ts'
import { card } from './card.ts'
import { knownFlares, monstersInSight, terrainAt, thingsInSight } from './sight.ts'

type Props = { frame: Frame<MonsterHud> }
type Context = CanvasRenderingContext2D

const FEWEST_CELLS = 13
const MAX_PIXELS = 1024
/** The opacity of the few cells that are seen in the dark. */
const UNLIT = 0.45
const [FLOOR, WALL, OLD_FLOOR, OLD_WALL, INK, PLAYER, WHITE] = [
  'tan',
  'dusk',
  'brown',
  'night',
  'ink',
  'red',
  'white',
].map((name) => `#${colourNumber(name).toString(16).padStart(6, '0')}`)
const SPRITES = Object.fromEntries(
  ['ghost', 'zombie', 'hunter', 'flare', 'exit'].map((name) => [name, spriteCanvas(card.sheet, name)]),
)

/** The cells seen since the last shuffle, with north up. Those now in sight are lit, with whatever is on them. */
export function MemoryMap({ frame }: Props): JSX.Element {
  return (
    <MapCanvas name="remembered" label="A map of what you have seen, with north up" draw={drawMemory} frame={frame} />
  )
}

/** All that the rules let the player see, through walls and behind them, turned so that they face up. */
export function SightMap({ frame }: Props): JSX.Element {
  return <MapCanvas name="sight" label="A map of what is around you, with ahead up" draw={drawSight} frame={frame} />
}

function MapCanvas(props: Props & { name: string; label: string; draw: typeof drawSight }): JSX.Element {
  const { name, label, draw, frame } = props
  const canvas = useRef<HTMLCanvasElement>(null)
  // Frames are reused, so the same one may hold a new picture.
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, frame))
  return <canvas ref={canvas} class={name} role="img" aria-label={label} />
}

function drawMemory(canvas: HTMLCanvasElement, frame: Frame<MonsterHud>): void {
  const { memory } = frame.cells
  const { player } = frame.hud
  const size = { width: memory.stride, height: memory.rows }
  const middle = (memory.columns - 1) / 2
  const seen: { x: number; y: number; tile: number }[] = []
  memory.tiles.forEach((tile, index) => {
    const [x, y] = [player.x + grid.xOf(size, index) - middle, player.y + grid.yOf(size, index) - middle]
    if (tile !== 0) seen.push({ x, y, tile })
  })
  // Cropped to the corridors seen and their walls, and never to the maze, whose size is a secret.
  const open = [player, ...seen.filter(({ tile }) => tile !== TILE.wall)]
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const places = open.map((cell) => cell[axis])
    return { first: Math.min(...places) - 1, count: Math.max(...places) - Math.min(...places) + 3 }
  })
  const side = Math.max(FEWEST_CELLS, across.count, down.count)
  const context = inCells(canvas, side, side)
  context.translate(((side - across.count) >> 1) - across.first, ((side - down.count) >> 1) - down.first)
  for (const { x, y, tile } of seen) {
    context.fillStyle = tile === TILE.wall ? OLD_WALL : OLD_FLOOR
    context.fillRect(x, y, 1, 1)
    if (tile === TILE.exit) context.drawImage(SPRITES.exit, x, y, 1, 1)
  }
  context.fillStyle = WHITE
  for (const { x, y } of knownFlares(frame)) {
    context.fillRect(x, y, 1, 1)
    context.drawImage(SPRITES.flare, x, y, 1, 1)
  }
  drawInSight(context, frame, 0)
}

function drawSight(canvas: HTMLCanvasElement, frame: Frame<MonsterHud>): void {
  const { player, vision } = frame.hud
  const context = inCells(canvas, 2 * vision.side + 1, vision.forward + 1 + vision.rear)
  const heading = (player.facing * Math.PI) / 2
  context.translate(vision.side + 0.5, vision.forward + 0.5)
  context.rotate(-heading)
  context.translate(-player.x - 0.5, -player.y - 0.5)
  drawInSight(context, frame, heading)
}

/** Clears a canvas, and gives a context whose unit is a cell. */
function inCells(canvas: HTMLCanvasElement, columns: number, rows: number): Context {
  const pixels = Math.min(SPRITE_SIZE, Math.ceil(MAX_PIXELS / Math.max(columns, rows)))
  Object.assign(canvas, { width: columns * pixels, height: rows * pixels })
  const context = canvas.getContext('2d') as Context
  context.imageSmoothingEnabled = false
  context.scale(pixels, pixels)
  return context
}

/** In the maze's coordinates. Sprites are turned by `upright`, to stand straight on a turned map. */
function drawInSight(context: Context, frame: Frame<MonsterHud>, upright: number): void {
  const { origin, player } = frame.hud
  context.globalAlpha = frame.hud.hunt?.hasLight === false ? UNLIT : 1
  context.fillStyle = WALL
  context.fillRect(origin.x, origin.y, frame.width, frame.height)
  context.fillStyle = FLOOR
  for (let y = origin.y; y < origin.y + frame.height; y++) {
    for (let x = origin.x; x < origin.x + frame.width; x++) {
      if (terrainAt(frame, x, y) !== TILE.wall) context.fillRect(x, y, 1, 1)
    }
  }
  context.globalAlpha = 1
  for (const { kind, x, y } of [...thingsInSight(frame), ...monstersInSight(frame)]) {
    context.save()
    context.translate(x + 0.5, y + 0.5)
    context.rotate(upright)
    context.fillStyle = kind === 'hunter' ? PLAYER : kind === 'flare' ? WHITE : INK
    context.fillRect(-0.5, -0.5, 1, 1)
    context.drawImage(SPRITES[kind], -0.5, -0.5, 1, 1)
    context.restore()
  }
  const arrow = new Path2D('M0 -.55L.4 .4L0 .2L-.4 .4z')
  context.translate(player.x + 0.5, player.y + 0.5)
  context.rotate((player.facing * Math.PI) / 2)
  Object.assign(context, { fillStyle: PLAYER, strokeStyle: INK, lineWidth: 0.18, lineJoin: 'round' })
  context.stroke(arrow)
  context.fill(arrow)
}
