import { h, type JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { drawPlot } from '../../lab/plot/plot.ts'
import type { Shape } from '../../lab/plot/svg.ts'
import type { Graph } from '../../lab/summary.ts'
import { Chart, type ChartProps } from '../../view-kit/ui/chart.tsx'
import { LINE_COLOURS } from './figures.ts'

/** The look of a line that only frames the main one. */
export const GUIDE = { colour: '#b9b0dc', dash: [5, 5], dots: false }

/** A chart and its key. Lines with one label share an entry. */
export function Plot(props: ChartProps): JSX.Element {
  const entries = new Map(props.lines.map((line) => [line.label, line]))
  return (
    <figure class="plot-figure">
      <Chart {...props} />
      <figcaption>
        {[...entries.values()].map(({ label, colour, dash }) => (
          <span key={label} style={{ '--stroke': `2px ${dash ? 'dashed' : 'solid'} ${colour}` }}>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}

/** The plot that `myriad sweep --plot` draws, in the arcade's colours and as wide as its box. */
export function SweepPlot({ graph }: { graph: Graph }): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)))
    resizes.observe(box.current as HTMLElement)
    return () => resizes.disconnect()
  }, [])
  const look = { paper: 'none', ink: '#b9b0dc', grid: '#35305a', colours: LINE_COLOURS }
  return (
    <div ref={box} class="plot-figure sweep-plot">
      {width > 0 && toElement(drawPlot([graph], look, width))}
    </div>
  )
}

function toElement({ tag, attributes, children }: Shape): JSX.Element {
  return h(tag, attributes, ...children.map((child) => (typeof child === 'string' ? child : toElement(child))))
}
