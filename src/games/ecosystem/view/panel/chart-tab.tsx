import { StatsChart } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { exportAs } from '../exports.ts'
import type { Instruments } from '../instruments.ts'
import { KeySliders } from './key-sliders.tsx'
import { SpeciesSprite } from './widgets.tsx'

export function ChartTab({ instruments, isBare }: { instruments: Instruments; isBare?: boolean }): JSX.Element {
  const { session, census, species, shown } = instruments
  // Read so that the chart is drawn again whenever the panel's update changes.
  void shown.value
  const lines = species.value.map((row) => ({
    ...{ name: row.id, label: row.label, colour: row.color, isDashed: row.form === 'plant' },
    icon: <SpeciesSprite row={row} />,
  }))
  return (
    <StatsChart
      {...{ history: census, lines, subject: 'Population', unit: 'turn', isBare }}
      onDownload={() => exportAs('csv', instruments)}
    >
      {!session.isWatching.value && !session.latest.frame.hud.scenario && <KeySliders instruments={instruments} />}
    </StatsChart>
  )
}
