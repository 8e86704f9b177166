import type { JSX } from 'preact'
import { Chart, type ChartProps } from '../../view-kit/ui/chart.tsx'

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
