import { useSignal } from '@preact/signals'
import { valueAt } from 'myriad-arcade/engine'
import type { JSX } from 'preact'
import type { EcosystemConfig } from '../../config.ts'
import type { Instruments } from '../instruments.ts'
import { Slider } from './widgets.tsx'

interface KeySlider {
  key: string
  label: string
  values: number[]
}

const CHANCES = [0, 0.005, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1]
const AMOUNTS = [0, 2, 5, 8, 10, 15, 20, 25, 30, 40, 60, 80, 100, 150, 200, 300]
const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, value) => value)

const GROWTH = { key: 'spreadChance', label: 'Plant growth', values: CHANCES }
const SHEEP_MEAL = { key: 'species.sheep.mealEnergy', label: "A sheep's meal", values: AMOUNTS }

/** The keys that do most to a world's chart. They follow from its rules, so a loaded game has its preset's too. */
export function slidersFor({ energy, species }: EcosystemConfig): KeySlider[] {
  if (species.grass.lifespan > 0) {
    const arrivals = { key: 'species.wolf.arrivalChance', label: 'Wolves arriving', values: CHANCES }
    return [
      GROWTH,
      { key: 'species.grass.lifespan', label: 'Life of grass', values: AMOUNTS.slice(2) },
      SHEEP_MEAL,
      arrivals,
    ]
  }
  if (energy.enabled) {
    const breeding = { key: 'species.wolf.breedEnergy', label: 'Wolves breed at', values: AMOUNTS.slice(0, 11) }
    return [GROWTH, SHEEP_MEAL, { key: 'species.wolf.mealEnergy', label: "A wolf's meal", values: AMOUNTS }, breeding]
  }
  return [
    GROWTH,
    { key: 'species.hogweed.spreadTries', label: 'Hogweed seeds', values: upTo(8) },
    { key: 'species.wolf.strength', label: 'Wolf strength', values: upTo(15) },
    { key: 'species.guarana.strengthGain', label: 'Guarana gain', values: upTo(10) },
  ]
}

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
