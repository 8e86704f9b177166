import { useSignal } from '@preact/signals'
import { valueAt } from 'myriad-arcade/engine'
import type { JSX } from 'preact'
import type { Instruments } from '../instruments.ts'
import { type KeySlider, slidersFor } from './slider-keys.ts'
import { Slider } from './widgets.tsx'

export function KeySliders({ instruments }: { instruments: Instruments }): JSX.Element {
  const { config } = instruments.shown.value
  return (
    <section class="eco-key-sliders" aria-label="Rules">
      {slidersFor(config).map((slider) => (
        <OneSlider
          key={slider.key}
          instruments={instruments}
          slider={slider}
          inForce={valueAt(config, slider.key) as number}
        />
      ))}
    </section>
  )
}

/** It shows the value under the thumb at once, and sets it when the thumb is let go. */
function OneSlider({
  instruments,
  slider,
  inForce,
}: {
  instruments: Instruments
  slider: KeySlider
  inForce: number
}): JSX.Element {
  const dragged = useSignal<number | undefined>()
  // The value that the world began with keeps its notch, so that there is a way back to it.
  const first = useSignal(inForce).value
  const values = [...new Set([...slider.values, first, inForce])].sort((one, other) => one - other)
  async function set(value: number): Promise<void> {
    // A failure is already on screen as the session's fault.
    await instruments.session.submit(`set ${slider.key}=${value}`).catch(() => {})
    instruments.refreshPanel()
    dragged.value = undefined
  }
  return (
    <Slider
      label={slider.label}
      values={values}
      value={dragged.value ?? inForce}
      describe={String}
      onPick={(value) => {
        dragged.value = value
      }}
      onRelease={set}
    />
  )
}
