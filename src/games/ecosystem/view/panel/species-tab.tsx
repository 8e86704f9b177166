import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { Sprite } from '../../../../view-kit/ui/sprite.tsx'
import { SPECIES } from '../../species.ts'
import { card } from '../card.ts'
import type { Lab } from '../lab.ts'
import { Swatch } from './widgets.tsx'

export function SpeciesTab({ lab }: { lab: Lab }): JSX.Element {
  const tuned = useComputed(() => lab.shown.value.config.species).value
  return (
    <ul class="eco-species">
      {SPECIES.map(({ id, label, about }) => (
        <li key={id}>
          <span>
            <Sprite card={card} name={id} />
            <Swatch id={id} />
          </span>
          <p>
            <strong>{label}</strong>{' '}
            <small class="muted">
              strength {tuned[id].strength}, initiative {tuned[id].initiative}
            </small>
            <br />
            {about}
          </p>
        </li>
      ))}
    </ul>
  )
}
