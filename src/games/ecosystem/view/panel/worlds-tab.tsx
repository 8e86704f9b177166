import type { JSX } from 'preact'
import { Button } from '../../../../view-kit/ui/button.tsx'
import { exportAs } from '../exports.ts'
import type { Lab } from '../lab.ts'
import { capitalise } from '../wording.ts'

export function WorldsTab({ lab }: { lab: Lab }): JSX.Element {
  const { game, options, arcade } = lab.session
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
      <section class="eco-exports" aria-label="Export">
        <Button
          label="PNG"
          hint="Download a picture of the board"
          icon="download"
          onPress={() => exportAs('png', lab)}
        />
        <Button
          label="Level"
          hint="Download the board as level text"
          icon="download"
          onPress={() => exportAs('txt', lab)}
        />
        <Button label="CSV" hint="Download the counts as CSV" icon="download" onPress={() => exportAs('csv', lab)} />
      </section>
    </>
  )
}
