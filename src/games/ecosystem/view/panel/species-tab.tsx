import { useSignal } from '@preact/signals'
import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { MAX_SPECIES, type Species } from '../../species.ts'
import type { Instruments } from '../instruments.ts'
import { describeSpecies } from '../wording.ts'
import { SpeciesForm } from './species-form.tsx'
import { SpeciesSprite, Swatch } from './widgets.tsx'

export function SpeciesTab({ instruments }: { instruments: Instruments }): JSX.Element {
  const { session } = instruments
  const species = instruments.species.value
  const form = useSignal<{ changing?: Species } | undefined>()
  const show = (next: typeof form.value) => (): void => {
    form.value = next
  }
  const isOpenToChange = !session.isWatching.value && !session.latest.frame.hud.scenario
  const isFull = species.length === MAX_SPECIES
  // The added ones come first, so that a new one is in sight.
  const listed = [...species.filter(isAdded).reverse(), ...species.filter((row) => !isAdded(row))]
  function isAdded({ id }: Species): boolean {
    return session.latest.config.species[id]?.like !== undefined
  }
  return (
    <>
      {isOpenToChange && (
        <Button
          label={isFull ? `${MAX_SPECIES} species are the most` : 'New species'}
          icon="plus"
          disabled={isFull}
          onPress={show({})}
        />
      )}
      <ul class="eco-species">
        {listed.map((row) => (
          <li key={row.id}>
            <span>
              <SpeciesSprite row={row} />
              <Swatch row={row} />
            </span>
            <p>
              <strong>{row.label}</strong>{' '}
              <small class="muted">
                {row.symbol}, strength {row.strength}, initiative {row.initiative}
              </small>
              <br />
              {describeSpecies(row, species)}
            </p>
            {isOpenToChange && (
              <Button label={`Change: ${row.label}`} icon="edit" iconOnly onPress={show({ changing: row })} />
            )}
          </li>
        ))}
      </ul>
      {form.value && <SpeciesForm instruments={instruments} changing={form.value.changing} onClose={show(undefined)} />}
    </>
  )
}
