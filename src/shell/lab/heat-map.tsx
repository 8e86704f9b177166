import type { JSX } from 'preact'
import type { Axis } from '../../lab/axes.ts'
import type { Summary } from '../../lab/summary.ts'
import { formatFigure } from './figures.ts'

/** Cells brighter than this share take dark figures. */
const BRIGHT = 0.45

/** How a stat ends up over two keys. It is a table, so that every cell can be read as well as seen. */
export function HeatMap({ summary, stat }: { summary: Summary; stat: string }): JSX.Element {
  const [across, down] = summary.axes
  const means = summary.combinations.flatMap((_, combination) => summary.atEnd(stat, combination)?.mean ?? [])
  const [least, most] = [Math.min(...means), Math.max(...means)]
  const caption = `The mean of ${stat} at the end, by ${across.key} (across) and ${down.key} (down)`

  function cell(combination: number): JSX.Element {
    const spread = summary.atEnd(stat, combination)
    if (!spread) return <td key={combination}>–</td>
    const share = (spread.mean - least) / (most - least || 1)
    return (
      <td
        key={combination}
        title={`From ${formatFigure(spread.least)} to ${formatFigure(spread.most)}`}
        style={{ background: heatOf(share), color: share > BRIGHT ? '#000' : '#fff' }}
      >
        {formatFigure(spread.mean)}
      </td>
    )
  }

  return (
    <figure class="heat-map">
      <figcaption>{caption}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
      <div tabIndex={0}>
        <table aria-label={caption}>
          <thead>
            <tr>
              <td />
              {inOrder(across).map((column) => (
                <th key={column} scope="col">
                  {String(across.values[column])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inOrder(down).map((row) => (
              <tr key={row}>
                <th scope="row">{String(down.values[row])}</th>
                {inOrder(across).map((column) => cell(column * down.values.length + row))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  )
}

/** The places of an axis's values, in rising order if they are numbers. */
function inOrder({ values }: Axis): number[] {
  const places = [...values.keys()]
  return typeof values[0] === 'number'
    ? places.sort((one, other) => Number(values[one]) - Number(values[other]))
    : places
}

/** From dark violet to pale yellow. Lightness rises evenly, so it reads without colour too. */
function heatOf(share: number): string {
  return `oklch(${(0.3 + 0.62 * share).toFixed(3)} 0.12 ${Math.round(290 + 165 * share)})`
}
