import type { Graph } from '../summary.ts'
import { choiceScale, numberScale, type Scale } from './scale.ts'
import { type Shape, shape } from './svg.ts'

export interface Look {
  paper: string
  ink: string
  grid: string
  /** For the first few lines. More than that are told apart by hue, in order. */
  colours: readonly string[]
}

/** For a file, which may end up in print. The colours are Okabe and Ito's, which the colour-blind can tell apart. */
const ON_PAPER: Look = {
  paper: '#ffffff',
  ink: '#222222',
  grid: '#e2e2e2',
  colours: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'],
}

const GRAPH = { width: 720, height: 260, left: 64, right: 24, top: 28, bottom: 44 }
const ROW_HEIGHT = 18
/** A generous guess, since a file cannot measure its text. */
const LETTER_WIDTH = 6.6
const MAX_DOTS = 60
/** More graphs than this are set in two columns. */
const MAX_IN_ONE_COLUMN = 3

/** A picture of graphs that share their lines, with one key under them all. */
export function drawPlot(graphs: readonly Graph[], look = ON_PAPER, graphWidth = GRAPH.width): Shape {
  const columns = graphs.length > MAX_IN_ONE_COLUMN ? 2 : 1
  const width = columns * graphWidth
  const [{ lines, against }] = graphs
  const colours = lines.map((_, index) =>
    lines.length <= look.colours.length ? look.colours[index] : hueAt(index / (lines.length - 1)),
  )
  const drawn = graphs.map((graph, index) => {
    const corner = [(index % columns) * graphWidth, Math.floor(index / columns) * GRAPH.height]
    return shape('g', { transform: `translate(${corner})` }, ...drawGraph(graph, colours, look, graphWidth))
  })
  const notes = ['Line: the mean over seeds.', 'Band: least to most.']
  if (against === 'tick') notes.push('A run that has ended keeps its last value.')
  const named = lines.flatMap(({ label }, index) => (label ? [{ label, colour: colours[index] }] : []))
  const names = drawKey(named, Math.ceil(graphs.length / columns) * GRAPH.height, width)
  const key = drawKey(
    notes.map((label) => ({ label })),
    names.bottom,
    width,
  )
  const height = key.bottom + ROW_HEIGHT / 2
  const title = `The mean and spread of ${graphs.map(({ stat }) => stat).join(', ')}${against && ` against ${against}`}`
  return shape(
    'svg',
    {
      ...{ xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
      ...{ 'font-family': 'sans-serif', 'font-size': 12, fill: look.ink },
    },
    shape('title', {}, title),
    shape('rect', { width, height, fill: look.paper }),
    ...drawn,
    ...names.shapes,
    ...key.shapes,
  )
}

function drawGraph({ stat, against, lines }: Graph, colours: string[], { grid }: Look, width: number): Shape[] {
  const [left, right, top, bottom] = [GRAPH.left, width - GRAPH.right, GRAPH.top, GRAPH.height - GRAPH.bottom]
  const points = lines.flatMap((line) => line.points)
  const xs = [...new Set(points.map(({ x }) => x))]
  const isContinuous = xs.length > 1 && typeof xs[0] === 'number'
  const across = isContinuous ? numberScale(xs as number[], [left, right], 80) : choiceScale(xs, [left, right])
  const up = numberScale([0, ...points.flatMap(({ least, mean, most }) => [least, mean, most])], [bottom, top + 6], 36)
  const bandOpacity = Number((0.22 / Math.sqrt(lines.length)).toFixed(2))
  const middle = { 'text-anchor': 'middle' }
  return [
    shape('text', { x: left, y: top - 8, 'font-size': 14, 'font-weight': 'bold' }, stat),
    shape('text', { x: (left + right) / 2, y: bottom + 34, ...middle }, against),
    ...up.marks.flatMap(({ value, label }) => [
      shape('path', { d: `M${left},${up.place(value)}H${right}`, stroke: grid }),
      shape('text', { x: left - 8, y: up.place(value) + 4, 'text-anchor': 'end' }, label),
    ]),
    ...across.marks.flatMap(({ value, label }) => [
      shape('path', { d: `M${across.place(value)},${top}V${bottom}`, stroke: grid }),
      shape('text', { x: across.place(value), y: bottom + 17, ...middle }, label),
    ]),
    ...lines.map((line, index) => {
      const colour = { fill: colours[index], stroke: colours[index] }
      if (isContinuous && line.points.length > 1) return shape('g', colour, ...drawLine(line, across, up, bandOpacity))
      // Side by side, or one would hide another.
      const aside = (index - (lines.length - 1) / 2) * Math.min(12, (right - left) / xs.length / (lines.length + 1))
      return shape('g', { ...colour, transform: `translate(${aside})` }, ...drawBars(line, across, up))
    }),
  ]
}

function drawLine({ points }: Graph['lines'][number], across: Scale, up: Scale, opacity: number): Shape[] {
  const trace = (figure: 'mean' | 'least' | 'most'): string[] =>
    points.map((point) => `${across.place(point.x)},${up.place(point[figure])}`)
  const dots = points.length <= MAX_DOTS ? points : []
  return [
    shape('polygon', {
      points: [...trace('most'), ...trace('least').reverse()].join(' '),
      opacity,
      stroke: 'none',
    }),
    shape('polyline', { points: trace('mean').join(' '), fill: 'none', 'stroke-width': 2, 'stroke-linejoin': 'round' }),
    ...dots.map(({ x, mean }) => shape('circle', { cx: across.place(x), cy: up.place(mean), r: 2 })),
  ]
}

/** Nothing lies between two choices, so no line joins them. */
function drawBars({ points }: Graph['lines'][number], across: Scale, up: Scale): Shape[] {
  return points.flatMap(({ x, mean, least, most }) => [
    shape('path', { d: `M${across.place(x)},${up.place(least)}V${up.place(most)}`, 'stroke-width': 10, opacity: 0.3 }),
    shape('path', { d: `M${across.place(x) - 8},${up.place(mean)}h16`, 'stroke-width': 3 }),
  ])
}

/** Sets entries in rows, as words are set in lines. */
function drawKey(
  entries: readonly { label: string; colour?: string }[],
  top: number,
  width: number,
): { shapes: Shape[]; bottom: number } {
  const margin = 12
  let [x, y] = [Infinity, top]
  const shapes = entries.flatMap(({ label, colour }) => {
    const indent = colour ? 22 : 0
    const length = indent + label.length * LETTER_WIDTH
    if (x + length > width - margin) [x, y] = [margin, y + ROW_HEIGHT]
    const swatch = colour ? [shape('path', { d: `M${x},${y - 4}h16`, stroke: colour, 'stroke-width': 4 })] : []
    const text = shape('text', { x: x + indent, y }, label)
    x = Math.round(x + length + margin)
    return [...swatch, text]
  })
  return { shapes, bottom: y }
}

/** From blue through green to red, at a lightness that shows on dark and light alike. */
function hueAt(share: number): string {
  return `hsl(${Math.round(250 * (1 - share))}, 70%, 52%)`
}
