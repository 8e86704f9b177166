import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { differences } from '../../engine/config/differences.ts'
import { nestSettings, type Settings } from '../../engine/config/settings.ts'
import { GENERATED, isGenerated } from '../../engine/simulation/level.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download, FileButton, readFile } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { deleteOwnPreset, keepOwnPreset, type OwnPreset, ownPresetsOf } from './own-presets.ts'
import { replaceTuning, tuneFromFile } from './tune.ts'

const LONGEST_NAME = 40

/** What works on a whole config: presets, reset, import and export. */
export function Presets({ session }: { session: PageSession }): JSX.Element {
  const { game, setup, options, update } = session
  // As text, because a worker sends a new copy with every frame.
  const settings: Settings = JSON.parse(useComputed(() => JSON.stringify(update.value.settings)).value)
  const isNaming = useSignal(false)
  const config = differences(game, setup, settings)
  const isTuned = Object.keys(currentOptions(session, settings).config).length > 0
  const owned = ownPresetsOf(game.id)
  const own = isTuned ? owned.findLast((preset) => isSame(differences(game, setup, preset.config), config)) : undefined
  const shipped = Object.entries(game.presets).find(([name]) => name === options.preset?.trim().toLowerCase())
  const chosen = own ? `own/${own.name}` : isTuned ? 'tuned' : `shipped/${shipped?.[0] ?? ''}`

  function choose(select: HTMLSelectElement): void {
    const name = select.value.replace(/^\w+\//, '')
    const mine = select.value.startsWith('own/') && owned.find((preset) => preset.name === name)
    // It shows the choice once the game has started with it.
    select.value = chosen
    if (mine) replaceTuning(session, { config: mine.config, level: mine.level ?? options.level })
    else if (!name) replaceTuning(session, {})
    // A preset that brings its own level was sized for that level alone.
    else replaceTuning(session, { preset: name, level: game.presets[name].level ? undefined : options.level })
  }

  async function keep(form: HTMLFormElement): Promise<void> {
    const name = String(new FormData(form).get('name')).trim()
    const isTaken = owned.some((preset) => preset.name === name)
    if (!name || (isTaken && !(await ask({ title: 'Replace this preset?', text: name, choices: ['Replace'] })))) return
    isNaming.value = false
    const level = isGenerated(setup.levels[0]) ? GENERATED.name : undefined
    if (keepOwnPreset({ game: game.id, name, level, config })) notify(`Kept as ${name}.`)
  }

  return (
    <div class="presets">
      <div class="row">
        <label for="tuning-preset">Preset</label>
        <select id="tuning-preset" value={chosen} onChange={({ currentTarget }) => choose(currentTarget)}>
          {chosen === 'tuned' && <option value="tuned">{shipped ? `${shipped[0]}, tuned` : 'Tuned'}</option>}
          <option value="shipped/">Defaults</option>
          {Object.keys(game.presets).map((name) => (
            <option key={name} value={`shipped/${name}`}>
              {name}
            </option>
          ))}
          {owned.length > 0 && (
            <optgroup label="Your own">
              {owned.map(({ name }) => (
                <option key={name} value={`own/${name}`}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
        </select>
        {own ? (
          <Button label={`Delete the preset ${own.name}`} icon="trash" iconOnly onPress={() => confirmDelete(own)} />
        ) : (
          <Button
            label="Keep as a preset"
            icon="star"
            iconOnly
            disabled={!isTuned}
            pressed={isNaming.value}
            onPress={() => {
              isNaming.value = !isNaming.value
            }}
          />
        )}
      </div>
      {isNaming.value && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault()
            void keep(event.currentTarget)
          }}
        >
          <input
            ref={focus}
            name="name"
            aria-label="Preset name"
            placeholder="Name"
            maxLength={LONGEST_NAME}
            required
          />
          <button type="submit" class="button primary">
            Keep
          </button>
        </form>
      )}
      <p class="help">{shipped?.[1].description} Choosing a preset, or Reset, restarts the game.</p>
      <div class="row">
        <Button
          label="Reset"
          icon="restart"
          hint="Drop every change that you have made"
          disabled={!isTuned}
          onPress={() => replaceTuning(session, { preset: options.preset })}
        />
        <FileButton
          label="Import"
          onFile={(file) =>
            readFile(file)
              .then((bytes) => tuneFromFile(session, bytes, file.name))
              .catch(notifyError)
          }
        />
        <Button
          label="Export"
          icon="download"
          onPress={() => download(`${game.id}-config.json`, `${JSON.stringify(nestSettings(config), null, 2)}\n`)}
        />
      </div>
    </div>
  )
}

function focus(input: HTMLInputElement | null): void {
  input?.focus()
}

function isSame(one: Settings, other: Settings): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key])
}

async function confirmDelete(preset: OwnPreset): Promise<void> {
  if (await ask({ title: 'Delete this preset?', text: preset.name, choices: ['Delete'] })) deleteOwnPreset(preset)
}
