import { signal, useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { differences } from '../../engine/config/differences.ts'
import { nestSettings, type Settings } from '../../engine/config/settings.ts'
import { GENERATED, isGenerated } from '../../engine/simulation/level.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download, FileButton, readFile } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { chosenPresetOf, rememberChosenPreset } from './chosen-preset.ts'
import { deleteOwnPreset, keepOwnPreset, type OwnPreset, ownPresetsOf } from './own-presets.ts'
import { afterTuning, forgetRefusals, replaceTuning, tuneFromFile } from './tune.ts'

const LONGEST_NAME = 40

/** The setup of the game whose config is being named. */
const naming = signal<PageSession['setup'] | undefined>()

/** What works on a whole config: presets, reset, import and export. */
export function Presets({ session }: { session: PageSession }): JSX.Element {
  const { game, options, update } = session
  // As text, because a worker sends a new copy with every frame.
  const settings: Settings = JSON.parse(useComputed(() => JSON.stringify(update.value.settings)).value)
  const { isTuned, own, base } = standingOf(session, settings)
  const owned = ownPresetsOf(game.id)
  const shipped = Object.entries(game.presets).find(([name]) => name === options.preset?.trim().toLowerCase())
  const chosen = own ? `own/${own.name}` : isTuned ? 'tuned' : `shipped/${shipped?.[0] ?? ''}`
  const baseName = base?.name ?? shipped?.[0]
  useLayoutEffect(() => {
    if (own || !isTuned) rememberChosenPreset(game.id, own?.name)
  }, [own?.name, isTuned])

  function choose(select: HTMLSelectElement): void {
    const name = select.value.replace(/^\w+\//, '')
    const mine = select.value.startsWith('own/') ? owned.find((preset) => preset.name === name) : undefined
    // It shows the choice once the game has started with it.
    select.value = chosen
    if (mine) replaceTuning(session, optionsOf(session, mine), 'A preset')
    else if (!name) replaceTuning(session, {}, 'A preset')
    // A preset that brings its own level was sized for that level alone.
    else replaceTuning(session, { preset: name, ...(game.presets[name].level && { level: undefined }) }, 'A preset')
  }

  async function keep(form: HTMLFormElement): Promise<void> {
    const name = String(new FormData(form).get('name')).trim()
    const isTaken = owned.some((preset) => preset.name === name)
    if (!name || (isTaken && !(await ask({ title: 'Replace this preset?', text: name, choices: ['Replace'] })))) return
    naming.value = undefined
    const level = isGenerated(session.setup.levels[0]) ? GENERATED.name : undefined
    const { config } = standingOf(session)
    if (keepOwnPreset({ game: game.id, name, level, config })) notify(`Kept as ${name}.`)
  }

  return (
    <div class="presets">
      <div class="row">
        <label for="tuning-preset">Preset</label>
        <select id="tuning-preset" value={chosen} onChange={({ currentTarget }) => choose(currentTarget)}>
          {chosen === 'tuned' && <option value="tuned">{baseName ? `${baseName}, tuned` : 'Tuned'}</option>}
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
        {own && (
          <Button label={`Delete the preset ${own.name}`} icon="trash" iconOnly onPress={() => confirmDelete(own)} />
        )}
        <Button
          label="Keep as a preset"
          icon="star"
          iconOnly
          pressed={naming.value === session.setup}
          onPress={whenTuned(toggleNaming)}
        />
      </div>
      {naming.value === session.setup && (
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
      <p class="help">{shipped?.[1].description} A preset, or Reset, restarts the level.</p>
      <div class="row">
        <Button
          label="Reset"
          icon="restart"
          hint={`Go back to ${baseName ?? 'the defaults'}`}
          onPress={whenTuned(reset)}
        />
        <FileButton
          label="Import"
          onFile={(file) =>
            readFile(file)
              .then((bytes) => tuneFromFile(session, bytes, file.name))
              .catch(notifyError)
          }
        />
        <Button label="Export" icon="download" onPress={whenTuned(exportConfig)} />
      </div>
    </div>
  )
}

interface Standing {
  /** What differs from the defaults and the level. */
  config: Settings
  /** Whether any of that is not the shipped preset's. */
  isTuned: boolean
  /** The player's own preset that it equals. */
  own?: OwnPreset
  /** The player's own preset that it equals, or was tuned from. */
  base?: OwnPreset
}

function standingOf(session: PageSession, settings = session.latest.settings): Standing {
  const { game, setup } = session
  const config = differences(game, setup, settings)
  if (Object.keys(currentOptions(session, settings).config).length === 0) return { config, isTuned: false }
  const owned = ownPresetsOf(game.id)
  const own = owned.findLast((preset) => isSame(differences(game, setup, preset.config), config))
  return { config, isTuned: true, own, base: own ?? owned.find(({ name }) => name === chosenPresetOf(game.id)) }
}

/** The press of a button may be what ends the typing of a value, which must take effect first. */
function whenTuned(act: (session: PageSession) => void): () => Promise<void> {
  return async () => {
    const session = await afterTuning()
    if (session) act(session)
  }
}

function toggleNaming(session: PageSession): void {
  if (standingOf(session).isTuned) naming.value = naming.value === session.setup ? undefined : session.setup
  else notify('Change a key first. The star then keeps your changes under a name.')
}

function reset(session: PageSession): void {
  const { isTuned, own, base } = standingOf(session)
  forgetRefusals()
  if (own || !isTuned) notify('There are no changes to drop.')
  else replaceTuning(session, base ? optionsOf(session, base) : { preset: session.options.preset }, 'Reset')
}

function exportConfig(session: PageSession): void {
  download(`${session.game.id}-config.json`, `${JSON.stringify(nestSettings(standingOf(session).config), null, 2)}\n`)
}

function optionsOf({ setup }: PageSession, { config, level }: OwnPreset): SetupOptions {
  return level && !isGenerated(setup.levels[0]) ? { config, level } : { config }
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
