import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { readLevel } from '../../level.ts'
import { exportAs } from '../exports.ts'
import type { EcosystemSession, Instruments } from '../instruments.ts'
import { capitalise } from '../wording.ts'

export function ScenarioList({ session: { game, latest, arcade } }: { session: EcosystemSession }): JSX.Element {
  const levels = useMemo(() => game.levels.map((source) => readLevel(source)), [game])
  return (
    <section class="eco-presets" aria-label="Scenarios">
      {levels.map(
        ({ source: { name }, title, scenario }) =>
          scenario && (
            <button
              key={name}
              type="button"
              aria-current={name === latest.level.name}
              onClick={() => arcade.open({ level: name }, { skipIntro: false })}
            >
              <strong>{title}</strong> <span class="muted">{scenario.goal}</span>
            </button>
          ),
      )}
    </section>
  )
}

export function WorldsTab({ instruments }: { instruments: Instruments }): JSX.Element {
  const { game, options, arcade } = instruments.session
  return (
    <>
      <section class="eco-presets" aria-label="Presets">
        {Object.entries(game.presets).map(([preset, { description }]) => (
          <button
            key={preset}
            type="button"
            aria-current={preset === options.preset}
            onClick={() => arcade.open({ preset })}
          >
            <strong>{capitalise(preset.replace('-', ' '))}</strong> <span class="muted">{description}</span>
          </button>
        ))}
      </section>
      <h2>Scenarios</h2>
      <ScenarioList session={instruments.session} />
      <section class="eco-exports" aria-label="Export">
        <Button
          label="PNG"
          hint="Download a picture of the board"
          icon="download"
          onPress={() => exportAs('png', instruments)}
        />
        <Button
          label="Level"
          hint="Download the board as level text"
          icon="download"
          onPress={() => exportAs('txt', instruments)}
        />
        <Button
          label="CSV"
          hint="Download the counts as CSV"
          icon="download"
          onPress={() => exportAs('csv', instruments)}
        />
      </section>
    </>
  )
}
