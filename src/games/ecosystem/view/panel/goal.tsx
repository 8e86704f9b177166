import type { JSX } from 'preact'
import { describeCondition, labelOfMeasure, type Scenario } from '../../scenario.ts'
import type { Instruments } from '../instruments.ts'
import { measuresIn } from '../scenario.ts'
import { rowOf } from '../wording.ts'
import { SpeciesSprite, Toggle } from './widgets.tsx'

/** A scenario's goal, how it stands, and what may still be placed. It stays in sight under every tab. */
export function Goal({ instruments, scenario }: { instruments: Instruments; scenario: Scenario }): JSX.Element {
  const { painter } = instruments
  const species = instruments.species.value
  const measures = measuresIn(instruments.shown.value)
  const { goal, win, lose, par, placements, placeable } = scenario
  // That the human lives is plain to see.
  const watched = new Set([...win, ...lose].map(({ measure }) => measure).filter((measure) => measure !== 'human'))
  const left = placements - measures.placements
  return (
    <section class="eco-goal" aria-label="Goal">
      <p>
        <strong>{goal}</strong>
        <small>
          {[...watched].map((measure) => (
            <span key={measure}>
              {labelOfMeasure(measure, species)} <b>{measures[measure]}</b>{' '}
            </span>
          ))}
          {par && <span>Par: {describeCondition(par, species)}</span>}
        </small>
      </p>
      {placements > 0 && (
        <div class="eco-palette">
          {placeable.map((id) => {
            const row = rowOf(species, id)
            const isOn = painter.tool.value === id
            const toggle = (): void => {
              painter.tool.value = isOn ? undefined : id
            }
            return (
              <Toggle key={id} isOn={isOn} title={`Place: ${row.label}`} onToggle={toggle}>
                <SpeciesSprite row={row} />
                <span class="visually-hidden">{row.label}</span>
              </Toggle>
            )
          })}
          <small>{left} left</small>
        </div>
      )}
    </section>
  )
}
