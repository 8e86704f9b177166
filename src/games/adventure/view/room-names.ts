import type { GameScene } from 'myriad-arcade/phaser'
import { clamp, createCanvas } from 'myriad-arcade/ui'
import type { MapLayout } from './map-layout.ts'

const NAME_FONT = '"Atkinson Hyperlegible", sans-serif'
const SYMBOL_FONT = '"IBM Plex Mono", monospace'
const INK = '#0c0a18'
const HALO = '#fbf5e3'
/** Pixels to a tile, below which there is no space for a name under a picture, a name in a box, or a symbol. */
const SMALLEST_ZOOM = { caption: 19.5, name: 15, symbol: 6 }
/** Tiles from the middle of a picture to its name. */
const CAPTION_DROP = 1.65
const LINE_HEIGHT = 1.05
const MAX_LINES = 3

/** Letters every room on one canvas over the scene, where text stays sharp at any zoom. */
export class RoomNames {
  readonly element = Object.assign(document.createElement('div'), { className: 'room-names' })
  private readonly context = createCanvas(1, 1)
  private drawn?: { chart: MapLayout; view: string }

  constructor(onFontsLoaded: () => void) {
    this.element.append(this.context.canvas)
    void Promise.allSettled(
      [`700 1em ${NAME_FONT}`, `1em ${SYMBOL_FONT}`].map((font) => document.fonts.load(font)),
    ).then(() => {
      this.drawn = undefined
      onFontsLoaded()
    })
  }

  /** Costs nothing unless the chart or the camera has changed. */
  draw(chart: MapLayout, { zoom, centre, viewport }: GameScene['camera'], { width, height }: HTMLCanvasElement): void {
    const view = [zoom, centre.x.toFixed(3), centre.y.toFixed(3), width, height].join()
    if (this.drawn?.chart === chart && this.drawn.view === view) return
    this.drawn = { chart, view }
    const { context } = this
    // Setting the size also clears it.
    Object.assign(context.canvas, { width, height })
    if (zoom < SMALLEST_ZOOM.symbol) return
    const { sheet, rooms } = chart.hud
    const hasNames = zoom >= SMALLEST_ZOOM[sheet ? 'caption' : 'name']
    const size = hasNames ? clamp((sheet ? 0.42 : 0.48) * zoom, 9.5, sheet ? 14 : 18) : 1.3 * zoom
    const font = hasNames ? `700 ${size}px ${NAME_FONT}` : `${size}px ${SYMBOL_FONT}`
    const space = (chart.room.width - 0.25) * zoom
    context.scale(width / viewport.width, height / viewport.height)
    Object.assign(context, { font, fillStyle: INK, textAlign: 'center', textBaseline: 'middle' })
    Object.assign(context, { strokeStyle: HALO, lineWidth: 3, lineJoin: 'round' })
    for (const room of rooms) {
      if (room.hasPicture && !hasNames) continue
      const { x, y } = chart.centreOf(room)
      const [across, down] = [(x - centre.x) * zoom, (y - centre.y + (room.hasPicture ? CAPTION_DROP : 0)) * zoom]
      if (Math.abs(across) > viewport.width / 2 + space || Math.abs(down) > viewport.height / 2 + space) continue
      const lines = room.hasPicture ? [room.name] : hasNames ? this.wrap(room.name, space) : [room.symbol]
      for (const [row, line] of lines.entries()) {
        const drop = (row - (lines.length - 1) / 2) * size * LINE_HEIGHT
        const placed = [line, viewport.width / 2 + across, viewport.height / 2 + down + drop, space] as const
        if (sheet) context.strokeText(...placed)
        context.fillText(...placed)
      }
    }
  }

  private wrap(name: string, space: number): string[] {
    const lines: string[] = []
    for (const word of name.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`
      const fits = lines.length === MAX_LINES || (lines.length > 0 && this.context.measureText(longer).width <= space)
      if (fits) lines[lines.length - 1] = longer
      else lines.push(word)
    }
    return lines
  }
}
