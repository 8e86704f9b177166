import { useSignal } from '@preact/signals'
import { type Field, findField } from 'myriad-arcade/engine'
import { Dialog, explain } from 'myriad-arcade/ui'
import type { JSX, TargetedSubmitEvent } from 'preact'
import { ecosystemConfig } from '../../config.ts'
import { SPRITES, type Species } from '../../species.ts'
import { TRAITS_OF, type Trait } from '../../species-keys.ts'
import type { Instruments } from '../instruments.ts'
import { applyDraft, type Draft, idFor, isList, listInWords, releaseLines, withIds } from '../species-draft.ts'
import { describeSpecies, rowOf } from '../wording.ts'
import { SpeciesSprite } from './widgets.tsx'
import './species-form.css'

/** Shown at once. The rest are a click away, but for the share, which cannot change during play, and the looks. */
const MAIN: Trait[] = ['strength', 'initiative', 'lifespan', 'jump', 'seeks', 'flees', 'diet']
const MAIN_FOR_PLANTS: Trait[] = ['spreadTries', 'lifespan', 'strengthGain', 'repelsBelow', 'poisonous', 'burns']
const ELSEWHERE: Trait[] = ['share', 'color', 'sprite']
const MAX_RELEASED = 1000
const CELLS_PER_RELEASED = 80

/** Makes a species, or changes the one that is given. */
export function SpeciesForm({
  instruments,
  changing,
  onClose,
}: {
  instruments: Instruments
  changing?: Species
  onClose(): void
}): JSX.Element {
  const { session, painter } = instruments
  const { config, frame } = session.latest
  const species = instruments.species.value
  const draft = useSignal<Draft>(changing ? {} : { like: 'wolf', sprite: 'bear' })
  const name = useSignal('')
  const problem = useSignal('')
  const some = Math.min(MAX_RELEASED, Math.ceil((frame.width * frame.height) / CELLS_PER_RELEASED))
  const released = useSignal(changing ? 0 : some)
  const edit = (trait: string, value: string | boolean): void => {
    problem.value = ''
    draft.value = { ...draft.value, [trait]: value }
  }
  const pickModel = (like: string): void => {
    problem.value = ''
    // Another model brings its own traits, and its own shape unless one of the same form was picked.
    const { color, sprite } = draft.value
    const isSameForm = rowOf(species, like).form === rowOf(species, String(draft.value.like)).form
    draft.value = { like, ...(color && { color }), ...(isSameForm && sprite && { sprite }) }
  }

  const base = changing ?? applyDraft(config, `species${species.length + 1}_`, { like: draft.value.like }).row
  const shown = { ...base, ...draft.value } as Species
  const main = base.form === 'plant' ? MAIN_FOR_PLANTS : MAIN
  const traits = TRAITS_OF[base.form].filter((trait) => !ELSEWHERE.includes(trait))
  const inputs = (isMain: boolean): JSX.Element[] =>
    traits
      .filter((trait) => main.includes(trait) === isMain)
      .map((trait) => (
        <TraitInput
          key={trait}
          trait={trait}
          value={isList(trait) && !(trait in draft.value) ? listInWords(String(base[trait]), species) : shown[trait]}
          onEdit={(value) => edit(trait, value)}
        />
      ))

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const id = changing?.id ?? idFor(name.value, species)
    try {
      const { lines } = applyDraft(config, id, changing ? draft.value : { ...draft.value, label: name.value })
      painter.add([...lines, ...releaseLines(id, released.value, session.latest.frame.cells.organisms, species)])
      painter.lift()
    } catch (error) {
      problem.value = explain(error)
      return
    }
    onClose()
    if (released.value > 0) session.isPaused.value = false
  }

  return (
    <Dialog title={changing ? `Change: ${changing.label}` : 'New species'} onClose={onClose}>
      <form class="eco-form" onSubmit={onSubmit}>
        <div class="eco-preview">
          <SpeciesSprite row={shown} />
          <p>{describeSpecies({ ...shown, ...withIds(draft.value, species) }, species)}</p>
        </div>
        <div class="eco-fields">
          {!changing && (
            <>
              <label>
                Name
                <input
                  required
                  pattern=".*\S.*"
                  maxLength={24}
                  placeholder="Bear"
                  value={name.value}
                  onInput={({ currentTarget }) => {
                    name.value = currentTarget.value
                  }}
                />
              </label>
              <label>
                Like
                <select
                  value={String(draft.value.like)}
                  onChange={({ currentTarget }) => pickModel(currentTarget.value)}
                >
                  {species
                    .filter(({ form }) => form !== 'human')
                    .map(({ id, label }) => (
                      <option key={id} value={id}>
                        {label}
                      </option>
                    ))}
                </select>
              </label>
            </>
          )}
          <label>
            Colour
            <input
              type="color"
              value={shown.color}
              onInput={({ currentTarget }) => edit('color', currentTarget.value)}
            />
          </label>
        </div>
        <fieldset class="eco-sprites" aria-label="Sprite">
          {SPRITES.map((sprite) => (
            <label key={sprite} title={sprite}>
              <input
                type="radio"
                name="sprite"
                aria-label={sprite}
                checked={sprite === shown.sprite}
                onChange={() => edit('sprite', sprite)}
              />
              <SpeciesSprite row={{ ...shown, sprite }} />
            </label>
          ))}
        </fieldset>
        <div class="eco-fields">{inputs(true)}</div>
        <details>
          <summary>More traits</summary>
          <div class="eco-fields">{inputs(false)}</div>
        </details>
        <datalist id="eco-species-names">
          {['animals', 'plants', ...species.map(({ label }) => label)].map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
        <footer>
          <p role="alert">{problem.value}</p>
          {base.form !== 'human' && (
            <label>
              Release now
              <input
                type="number"
                required
                min={0}
                max={MAX_RELEASED}
                defaultValue={released.peek()}
                onInput={({ currentTarget }) => {
                  released.value = currentTarget.valueAsNumber
                }}
              />
            </label>
          )}
          <button type="submit" class="button primary">
            {changing ? 'Change it' : 'Bring it to life'}
          </button>
        </footer>
      </form>
    </Dialog>
  )
}

function TraitInput({
  trait,
  value,
  onEdit,
}: {
  trait: Trait
  value: Species[Trait]
  onEdit(value: string | boolean): void
}): JSX.Element {
  const { name, help, kind, options } = findField(ecosystemConfig, `species.any.${trait}`) as Field
  if (kind === 'flag') {
    return (
      <label title={help} class="flag">
        <input
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onEdit(currentTarget.checked)}
        />{' '}
        {name}
      </label>
    )
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label title={help}>
      {name}
      {options ? (
        <select value={String(value)} onChange={({ currentTarget }) => onEdit(currentTarget.value)}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          value={String(value)}
          {...(isList(trait) ? { list: 'eco-species-names', placeholder: 'nothing' } : { inputMode: 'decimal' })}
          autocapitalize="off"
          onInput={({ currentTarget }) => onEdit(currentTarget.value)}
        />
      )}
    </label>
  )
}
