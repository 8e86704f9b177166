import { withGameName } from 'myriad-arcade/engine'
import { createCanvas, download, explain, notify, SPRITE_SIZE } from 'myriad-arcade/ui'
import { EMPTY } from '../species.ts'
import { GROUND_COLOUR } from './card.ts'
import { GROUND_PIECES, oddRowShiftOf } from './geometry.ts'
import type { EcosystemUpdate, Instruments } from './instruments.ts'
import { SCENERY_TILE, SpeciesTiles } from './tiles.ts'

/** The longest side of a canvas that every phone can make. */
const MAX_PIXELS = 4096
/** A small board is enlarged to about this. */
const COMFORTABLE_PIXELS = 1024

const WRITERS = {
  csv: ({ census, species }: Instruments): string => census.toCsv(species.value.map(({ id }) => id)),
  txt: async ({ session }: Instruments): Promise<string> =>
    withGameName(await session.probe({ ask: 'level', detailed: true }), session.game.id),
  png: ({ session, species }: Instruments): Promise<Blob> =>
    toPng(drawBoard(session.latest.frame, new SpeciesTiles(species.value))),
}

/** Downloads the population series, the board as level text, or a picture of the whole board. */
export async function exportAs(format: keyof typeof WRITERS, instruments: Instruments): Promise<void> {
  const { game, latest } = instruments.session
  try {
    download(`${game.id}-${latest.tick}.${format}`, await WRITERS[format](instruments))
  } catch (error) {
    notify(explain(error), { isProblem: true })
  }
}

function drawBoard(frame: EcosystemUpdate['frame'], atlas: SpeciesTiles): HTMLCanvasElement {
  const side = Math.max(frame.width + oddRowShiftOf(frame.hud.grid), frame.height)
  if (side * SPRITE_SIZE > MAX_PIXELS) return drawColours(frame, atlas, side * 2 <= MAX_PIXELS ? 2 : 1)
  return drawSprites(frame, atlas, SPRITE_SIZE * Math.max(1, Math.floor(COMFORTABLE_PIXELS / SPRITE_SIZE / side)))
}

function drawSprites({ cells, hud }: EcosystemUpdate['frame'], atlas: SpeciesTiles, size: number): HTMLCanvasElement {
  const { columns, rows, stride, tiles } = cells.organisms
  const shift = oddRowShiftOf(hud.grid)
  // Room for the tips of hexagons.
  const margin = shift / 4
  const context = createCanvas((columns + shift) * size, (rows + 2 * margin) * size)
  context.imageSmoothingEnabled = false
  const drawLayer = (tileAt: (index: number) => number, top: number): void => {
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        const tile = tileAt(y * stride + x)
        if (tile !== EMPTY)
          atlas.draw(context, tile, (x + shift * (y % 2)) * size, (y + top + margin) * size, size, size)
      }
    }
  }
  for (const { sprite, top } of GROUND_PIECES[hud.grid]) drawLayer(() => SCENERY_TILE[sprite], top)
  drawLayer((index) => tiles[index], 0)
  return context.canvas
}

/** A square of each species' far colour, `size` pixels across. */
function drawColours({ cells, hud }: EcosystemUpdate['frame'], atlas: SpeciesTiles, size: number): HTMLCanvasElement {
  const { columns, rows, stride, tiles } = cells.organisms
  const shift = Math.floor(oddRowShiftOf(hud.grid) * size)
  const image = new ImageData(columns * size + shift, rows * size)
  const pixels = new Uint32Array(image.data.buffer)
  const colours = new Uint32Array(atlas.flat.buffer)
  for (let y = 0; y < image.height; y++) {
    const row = Math.floor(y / size)
    const start = y * image.width + shift * (row % 2)
    for (let x = 0; x < columns * size; x++) pixels[start + x] = colours[tiles[row * stride + Math.floor(x / size)]]
  }
  const context = createCanvas(image.width, image.height)
  context.putImageData(image, 0, 0)
  context.globalCompositeOperation = 'destination-over'
  context.fillStyle = GROUND_COLOUR
  context.fillRect(0, 0, image.width, image.height)
  return context.canvas
}

function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The browser could not make a picture so large.')),
    )
  })
}
