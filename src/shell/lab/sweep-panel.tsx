import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { describeRange, findField } from '../../engine/config/fields.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { levelNames } from '../../engine/simulation/setup.ts'
import { countOf } from '../../engine/text/wording.ts'
import { readSweepForm, type SweepForm, sweepCommand } from '../../lab/small-sweep.ts'
import { suggestKey, suggestValues, sweepableFields } from '../../lab/suggest.ts'
import { botNames } from '../../lab/sweep.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { Icon } from '../../view-kit/ui/icon.tsx'
import type { Choices, Choose } from './choices.ts'
import { type Binding, Form, SelectField, TextField } from './fields.tsx'
import { cancelJob, job } from './job.ts'
import { SweepResults } from './sweep-results.tsx'
import { runSweep, type SweepResult, sweepsByGame } from './sweep-run.ts'

export function SweepPanel({
  game,
  accent,
  choices,
  choose,
}: {
  game: Game
  accent: string
  choices: Choices
  choose: Choose
}): JSX.Element {
  const firstKey = useMemo(() => suggestKey(game), [game])
  const { key = firstKey, values, seeds = '10', ticks = '200', level = '', preset = '', bot = '' } = choices
  const field = findField(game.config, key)
  const form = { key, values: values ?? (field ? suggestValues(field) : ''), seeds, ticks, level, preset, bot }
  const { plan, problems } = useMemo(() => readSweepForm(game, form), [game, ...Object.values(form)])
  const result: SweepResult | undefined = sweepsByGame.value[game.id]
  const isSweeping = job.value?.kind === 'sweep'
  const bind = (name: keyof SweepForm): Binding => ({
    value: form[name],
    problem: problems[name],
    onChange: (text) => choose({ [name]: text, ...(name === 'key' && { values: undefined }) }),
  })

  return (
    <section aria-labelledby="lab-sweep">
      <header>
        <h2 id="lab-sweep">Sweep a key</h2>
        <p>Plays each value of one config key on several seeds, and plots how a stat ends up.</p>
      </header>
      <div>
        <Form onSubmit={() => plan && runSweep(game.id, plan, sweepCommand(game, form, plan))}>
          <div class="lab-fields wide">
            <SelectField
              label="Key"
              options={sweepableFields(game).map(({ key }) => key)}
              hint={field?.help}
              {...bind('key')}
            />
            <TextField
              label="Values"
              hint={field && `As a,b,c or from:to:step. Each is ${describeRange(field)}.`}
              {...bind('values')}
            />
          </div>
          <div class="lab-fields">
            <TextField label="Seeds" isCount {...bind('seeds')} />
            <TextField label="Ticks" isCount {...bind('ticks')} />
            <SelectField label="Level" options={['', ...levelNames(game)]} {...bind('level')} />
            <SelectField label="Preset" options={['', ...Object.keys(game.presets)]} {...bind('preset')} />
            <SelectField label="Bot" options={['', ...botNames(game)]} {...bind('bot')} />
          </div>
          <div class="buttons">
            <button type="submit" class="button primary" disabled={job.value !== undefined && !isSweeping}>
              <Icon name="dice" /> Run the sweep
            </button>
            {isSweeping ? (
              <Button label="Cancel" icon="close" onPress={cancelJob} />
            ) : (
              plan && <span class="muted">{countOf(plan.runs.length, 'run')}</span>
            )}
          </div>
        </Form>
        {result && (
          <SweepResults {...{ result, isSweeping, accent, choose }} game={game.id} chosenStat={choices.stat} />
        )}
      </div>
    </section>
  )
}
