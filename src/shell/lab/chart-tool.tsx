import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { download } from '../../view-kit/ui/files.tsx'
import { StatsChart } from '../../view-kit/ui/stats-chart.tsx'
import { LINE_COLOURS } from './figures.ts'
import './meters.css'

/** The overlay: each of any game's numeric stats, tick by tick. */
export function ChartTool({ session }: { session: PageSession }): JSX.Element {
  const { history, game, update } = session
  const lines = Object.keys(update.value.stats).map((name, index) => ({
    ...{ name, label: name, colour: LINE_COLOURS[index % LINE_COLOURS.length] },
    isDashed: Math.floor(index / LINE_COLOURS.length) % 2 === 1,
  }))
  return (
    <div class="chart-tool">
      <StatsChart history={history} lines={lines} onDownload={() => download(`${game.id}.csv`, history.toCsv())} />
    </div>
  )
}
