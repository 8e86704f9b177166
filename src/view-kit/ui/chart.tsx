import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
// This must load before uPlot.
import { COMPACT } from './number-format.ts'
import 'uplot/dist/uPlot.min.css'
import uPlot from 'uplot'
import './chart.css'

interface ChartLine {
  label: string
  /** `#rrggbb`. */
  colour: string
  /** Lengths of dashes and gaps, so that lines differ by more than colour. */
  dash?: number[]
  /** In place of the chart's own `dots`. */
  dots?: boolean
}

export interface ChartProps {
  /** What a screen reader says in its place. Put the figures in text beside it too. */
  label: string
  lines: readonly ChartLine[]
  /** The rising x values, and then each line's y values, with null for a gap. A new array redraws the chart. */
  data: uPlot.AlignedData
  /** For x values 0, 1, 2 and so on that stand for these names. */
  xNames?: readonly string[]
  xLabel?: string
  yLabel?: string
  logX?: boolean
  logY?: boolean
  /** Marks each value with a dot. */
  dots?: boolean
  /** Both axes count things, so no tick falls on a fraction. */
  wholeNumbers?: boolean
  /** Hears which x value the pointer is over, by its index. */
  onPoint?(index: number | undefined): void
}

const FONT = '12px "Atkinson Hyperlegible", sans-serif'
const WHOLE_STEPS = Array.from({ length: 36 }, (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3))

/** A line chart in the arcade's colours, as large as its `.chart` box. It brings uPlot, so the menu must not import it. */
export function Chart(props: ChartProps): JSX.Element {
  const { label, lines, data, xNames, xLabel, yLabel, logX, logY, dots } = props
  const box = useRef<HTMLDivElement>(null)
  const plot = useRef<uPlot>(undefined)
  const latest = useRef(props)
  latest.current = props

  useLayoutEffect(() => {
    const element = box.current as HTMLElement
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height: element.clientHeight })
    const hooks = { setCursor: [({ cursor }: uPlot) => latest.current.onPoint?.(cursor.idx ?? undefined)] }
    const made = new uPlot({ ...optionsOf(props, getComputedStyle(element)), ...size(), hooks }, data, element)
    const resizes = new ResizeObserver(() => made.setSize(size()))
    resizes.observe(element)
    plot.current = made
    return () => {
      resizes.disconnect()
      made.destroy()
    }
  }, [JSON.stringify([lines, xNames, xLabel, yLabel, logX, logY, dots])])
  useLayoutEffect(() => plot.current?.setData(data), [data])

  return <div ref={box} class="chart" role="img" aria-label={label} />
}

function optionsOf(
  { lines, xNames, xLabel, yLabel, logX, logY, dots = false, wholeNumbers }: ChartProps,
  style: CSSStyleDeclaration,
): Omit<uPlot.Options, 'width' | 'height'> {
  const axis = (label: string | undefined): uPlot.Axis => ({
    ...{ label, font: FONT, labelFont: FONT, labelSize: 16, gap: 4 },
    stroke: style.getPropertyValue('--muted'),
    grid: { stroke: style.getPropertyValue('--line'), width: 1 },
    ticks: { show: false },
    ...(wholeNumbers && { incrs: WHOLE_STEPS }),
    // On a logarithmic axis, the ticks that have no room for a label come as null.
    values: (_plot, ticks) => ticks.map((tick) => (tick === null ? '' : COMPACT.format(tick))),
  })
  const fromZero: uPlot.Range.Function = (_plot, least, most) => [Math.min(0, least * 1.05), most > 0 ? most * 1.05 : 1]
  const named: uPlot.Axis | undefined = xNames && { splits: xNames.map((_, index) => index), values: () => [...xNames] }
  const xRange: uPlot.Scale | undefined = xNames && { range: [-0.5, xNames.length - 0.5] }
  return {
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false, distr: logX ? 3 : 1, ...xRange }, y: logY ? { distr: 3 } : { range: fromZero } },
    axes: [
      { ...axis(xLabel), size: 22, ...named },
      { ...axis(yLabel), size: 42, space: 24 },
    ],
    series: [
      {},
      ...lines.map(({ label, colour, dash, dots: show = dots }) => ({
        label,
        stroke: colour,
        width: 2,
        dash: dash?.map((length) => length * devicePixelRatio),
        points: { show, fill: colour },
      })),
    ],
  }
}
