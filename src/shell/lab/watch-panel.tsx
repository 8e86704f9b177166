import type { JSX } from 'preact'
import type { InputError } from '../../engine/errors.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { MIN_COUNT } from '../../lab/limit.ts'
import { watchingRate } from '../../lab/load.ts'
import { readCount } from '../../lab/small-sweep.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import type { Choices, Choose } from './choices.ts'
import { Form, TextField } from './fields.tsx'

const DEFAULT_COUNT = '10000'
/** Slider steps in each tenfold. */
const STEPS = 20
/** The largest first. */
const WARNINGS = [
  {
    above: 2_000_000,
    text: 'This can take over a gigabyte of memory. If the device runs out, the browser ends the page.',
  },
  { above: 250_000, text: 'This takes seconds to build and a lot of memory, perhaps more than a phone has.' },
]

const stepOf = (count: number): number => STEPS * Math.log10(count / MIN_COUNT)

export function WatchPanel({
  game,
  choices: { entities = DEFAULT_COUNT },
  choose,
  watch,
}: {
  game: Game
  choices: Choices
  choose: Choose
  watch(count: number): void
}): JSX.Element {
  const { maxEntities } = game.stress
  const { count = MIN_COUNT, problem } = readEntities(entities, maxEntities)
  const lastStep = Math.round(stepOf(maxEntities))
  const countAt = (step: number): number =>
    step === lastStep ? maxEntities : Number((MIN_COUNT * 10 ** (step / STEPS)).toPrecision(2))

  return (
    <section aria-labelledby="lab-watch">
      <header>
        <h2 id="lab-watch">Watch it run</h2>
        <p>
          A world of the size you pick plays itself, at {watchingRate(game)} ticks a second or flat out, with the meters
          on.
        </p>
      </header>
      <Form onSubmit={() => watch(count)}>
        <div class="count-slider">
          <input
            type="range"
            aria-label="Size of the world"
            aria-valuetext={`${formatCount(count)} entities`}
            max={lastStep}
            value={Math.round(stepOf(count))}
            onInput={({ currentTarget }) => choose({ entities: String(countAt(currentTarget.valueAsNumber)) })}
          />
          <span>{formatCount(MIN_COUNT)}</span>
          <span>{formatCount(maxEntities)}</span>
        </div>
        <div class="field-and-button">
          <TextField
            label="Entities"
            isCount
            value={entities}
            problem={problem}
            onChange={(text) => choose({ entities: text })}
          />
          <button type="submit" class="button primary">
            <Icon name="play" /> Watch
          </button>
        </div>
        <p class="warning" role="status">
          {WARNINGS.find(({ above }) => count > above)?.text}
        </p>
      </Form>
    </section>
  )
}

function readEntities(text: string, max: number): { count?: number; problem?: string } {
  try {
    return { count: readCount('Entities', text, [MIN_COUNT, max]) }
  } catch (error) {
    return { problem: (error as InputError).message }
  }
}
