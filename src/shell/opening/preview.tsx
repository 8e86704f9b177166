import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { GridSize } from '../../engine/space/grid.ts'
import type { Legend } from '../../engine/text/grid-level.ts'

export interface Sketch extends GridSize {
  cells: Uint8Array
  legend: Legend
}

const LONGEST_SIDE = 256
const SYMBOLS_FROM_PIXELS = 12
const FLOOR = '#0c0a18'
const COLOURS: Record<string, string> = { wall: '#6b5ca5', unbreakable: '#6b5ca5', exit: '#ffd05a', player: '#3ee6f0' }
const OTHER_COLOURS = ['#f0484f', '#ff9440', '#5fe07a', '#ff8fc7', '#c4ea6a', '#d9a066', '#9aa0b5']

/** A level in flat colours. A small one shows its symbols too. `onPick` is given the cell that is clicked. */
export function Preview({ sketch, onPick }: { sketch: Sketch; onPick?(x: number, y: number): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, sketch), [sketch])
  const pick = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top, width, height } = (canvas.current as HTMLCanvasElement).getBoundingClientRect()
    onPick?.(
      Math.floor(((clientX - left) / width) * sketch.width),
      Math.floor(((clientY - top) / height) * sketch.height),
    )
  }
  return <canvas ref={canvas} class="sketch" style={{ '--shape': sketch.width / sketch.height }} onClick={pick} />
}

function draw(canvas: HTMLCanvasElement, { width, height, cells, legend }: Sketch): void {
  const longest = Math.max(width, height)
  const [side, step] = [Math.max(1, Math.floor(LONGEST_SIDE / longest)), Math.ceil(longest / LONGEST_SIDE)]
  canvas.width = Math.ceil(width / step) * side
  canvas.height = Math.ceil(height / step) * side
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.fillStyle = FLOOR
  context.fillRect(0, 0, canvas.width, canvas.height)
  Object.assign(context, {
    font: `${side * 0.8}px "IBM Plex Mono", monospace`,
    textAlign: 'center',
    textBaseline: 'middle',
  })
  for (let y = 0; y * step < height; y++) {
    for (let x = 0; x * step < width; x++) {
      const index = cells[y * step * width + x * step]
      if (index === 0) continue
      const { name, symbol } = legend.entries[index]
      context.fillStyle = COLOURS[name] ?? OTHER_COLOURS[index % OTHER_COLOURS.length]
      context.fillRect(x * side, y * side, side, side)
      if (side < SYMBOLS_FROM_PIXELS || symbol === '#') continue
      context.fillStyle = FLOOR
      context.fillText(symbol, (x + 0.5) * side, (y + 0.55) * side)
    }
  }
}
