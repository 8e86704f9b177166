import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { describeRange, findField } from '../../engine/config/fields.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { levelNames } from '../../engine/simulation/setup.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { readSweepForm, SWEEP_FIELDS, type SweepForm } from '../../lab/small-sweep.ts'
import { Suggestions } from '../../lab/suggest.ts'
import { botNames } from '../../lab/sweep.ts'
import type { SweepFindings } from '../../lab/sweep-record.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Icon } from '../../view-kit/ui/icon.tsx'
import type { Choices, Choose } from './choices.ts'
import { type Binding, Form, SelectField, TextField } from './fields.tsx'
import { cancelJob, job } from './job.ts'
import { SweepResults } from './sweep-results.tsx'
import { recallSweep, runSweep, sweepsByGame } from './sweep-run.ts'

/** A change to a key drops the values that were typed for the last one. */
const VALUES_OF: Choices = { key: 'values', key2: 'values2' }

export function SweepPanel({ game, choices, choose }: { game: Game; choices: Choices; choose: Choose }): JSX.Element {
  const { level, preset } = choices
  const suggestions = useMemo(
    () => new Suggestions(game, { level: level || undefined, preset: preset || undefined }),
    [game, level, preset],
  )
  const form = useMemo(() => fillIn(game, choices, suggestions), [choices, suggestions])
  const { plan, problems } = useMemo(() => readSweepForm(game, form), [game, ...Object.values(form)])
  useEffect(() => void recallSweep(game.id), [game])
  const findings: SweepFindings | undefined = sweepsByGame.value[game.id]
  const isSweeping = job.value?.kind === 'sweep'
  const keys = suggestions.fields.map(({ key }) => key)
  const bind = (name: keyof SweepForm): Binding => ({
    value: form[name],
    problem: problems[name],
    onChange: (text) => choose({ [name]: text, ...(VALUES_OF[name] && { [VALUES_OF[name]]: undefined }) }),
  })
  const [first, second] = [form.key, form.key2].map((key) => {
    const field = findField(game.config, key)
    const values = field && `As a,b,c or from:to:step. Each is ${describeRange(field)}.`
    return { key: field && `${field.help} Here it is ${String(suggestions.ownValue(field)) || 'empty'}.`, values }
  })

  return (
    <section aria-labelledby="lab-sweep">
      <header>
        <h2 id="lab-sweep">Sweep a key</h2>
        <p>Plays each value of a config key on several seeds, and plots a stat. A second key makes a heat map.</p>
      </header>
      <div>
        <Form onSubmit={() => plan && runSweep(game.id, plan)}>
          <div class="lab-fields">
            <SelectField label="Level" options={['', ...levelNames(game)]} {...bind('level')} />
            <SelectField label="Preset" options={['', ...Object.keys(game.presets)]} {...bind('preset')} />
            <SelectField label="Bot" options={['', ...botNames(game)]} {...bind('bot')} />
            <TextField label="Seeds" isCount {...bind('seeds')} />
            <TextField label="Ticks" isCount {...bind('ticks')} />
          </div>
          <div class="lab-fields wide">
            <SelectField label="Key" options={keys} empty="none" hint={first.key} {...bind('key')} />
            {form.key && <TextField label="Values" hint={first.values} {...bind('values')} />}
          </div>
          <div class="lab-fields wide">
            <SelectField label="Second key" options={['', ...keys]} empty="none" hint={second.key} {...bind('key2')} />
            {form.key2 && <TextField label="Its values" hint={second.values} {...bind('values2')} />}
          </div>
          <div class="lab-fields">
            <TextField label="Every" isCount hint="Ticks between rows, to plot over time." {...bind('every')} />
            <TextField label="Until" hint="Ends a run, as wolf==0 or moves>50 do." {...bind('until')} />
            <TextField label="Only these stats" hint="As a,b. Empty keeps them all." {...bind('stats')} />
          </div>
          <div class="buttons">
            <button type="submit" class="button primary" disabled={job.value !== undefined && !isSweeping}>
              <Icon name="dice" /> Run the sweep
            </button>
            {isSweeping ? (
              <Button label="Cancel" icon="close" onPress={cancelJob} />
            ) : (
              plan && <span class="muted">{pluralize(plan.runs.length, 'run')}</span>
            )}
          </div>
        </Form>
        {findings && (
          <SweepResults
            {...{ findings, isSweeping, choose }}
            game={game.id}
            played={findings.played}
            chosenStat={choices.stat}
          />
        )}
      </div>
    </section>
  )
}

/** The form, with a suggestion or a default wherever nothing has been chosen. */
function fillIn(game: Game, choices: Choices, suggestions: Suggestions): SweepForm {
  const valuesFor = (key: string): string => {
    const field = findField(game.config, key)
    return field ? suggestions.values(field) : ''
  }
  const { key = suggestions.key ?? '', key2 = '', values = valuesFor(key), values2 = valuesFor(key2) } = choices
  const filled: Choices = {
    ...choices,
    key,
    values,
    values2,
    seeds: choices.seeds ?? '10',
    ticks: choices.ticks ?? '200',
  }
  return Object.fromEntries(SWEEP_FIELDS.map((name) => [name, filled[name] ?? ''])) as SweepForm
}
