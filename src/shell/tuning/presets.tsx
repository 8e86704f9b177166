import { signal, useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { differences } from '../../engine/config/differences.ts'
import { nestSettings, readSettings, type Settings } from '../../engine/config/settings.ts'
import { GENERATED, isGenerated } from '../../engine/simulation/level.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download, FileButton, readFile } from '../../view-kit/ui/files.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { ask } from '../../view-kit/ui/question.tsx'
import { restartScope } from '../play/restart.ts'
import {
  chosenPresetOf,
  deleteOwnPreset,
  keepOwnPreset,
  type OwnPreset,
  ownPresetsOf,
  rememberChosenPreset,
} from './own-presets.ts'
import { afterTuning, forgetRefusals, replaceTuning, tuneFromFile } from './tune.ts'

const LONGEST_NAME = 40

/** The setup of the game whose config is being named. */
const naming = signal<PageSession['setup'] | undefined>()

/** What works on a whole config: presets, reset, import and export. */
export function Presets({ session }: { session: PageSession }): JSX.Element {
  const { game, update } = session
  // As text, because a worker sends a new copy with every frame.
  const settings: Settings = JSON.parse(useComputed(() => JSON.stringify(update.value.settings)).value)
  const { preset, isTuned, own, base } = tuningOf(session, settings)
  const owned = ownPresetsOf(game.id)
  const chosen = own ? `own/${own.name}` : isTuned ? 'tuned' : `shipped/${preset ?? ''}`
  const baseName = base?.name ?? preset
  useLayoutEffect(() => {
    if (own || !isTuned) rememberChosenPreset(game.id, own?.name)
  }, [own?.name, isTuned])

  function choose(select: HTMLSelectElement): void {
    const name = select.value.replace(/^\w+\//, '')
    const mine = select.value.startsWith('own/') ? owned.find((other) => other.name === name) : undefined
    // It shows the choice once the game has started with it.
    select.value = chosen
    if (mine) replaceTuning(session, optionsOf(mine), 'A preset')
    else if (!name) replaceTuning(session, {}, 'A preset')
    // A preset that brings its own level was sized for that level alone.
    else replaceTuning(session, { preset: name, ...(game.presets[name].level && { level: undefined }) }, 'A preset')
  }

  async function keep(form: HTMLFormElement): Promise<void> {
    const name = String(new FormData(form).get('name')).trim()
    const isTaken = owned.some((other) => other.name === name)
    if (!name || (isTaken && !(await ask({ title: 'Replace this preset?', text: name, choices: ['Replace'] })))) return
    naming.value = undefined
    const level = isGenerated(session.setup.levels[0]) ? GENERATED.name : undefined
    const { changes } = tuningOf(session)
    if (keepOwnPreset({ game: game.id, name, preset, level, config: changes })) notify(`Kept as ${name}.`)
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
      <p class="help">
        {preset && game.presets[preset].description} A preset, or Reset, restarts the {restartScope(session)}.
      </p>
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

/** How the game in play differs from its preset. */
interface Tuning {
  /** The shipped preset. */
  preset?: string
  /** The player's changes to it, without what only suits it to this screen. */
  changes: Settings
  isTuned: boolean
  /** The player's own preset that it equals. */
  own?: OwnPreset
  /** The player's own preset that it equals, or was tuned from. */
  base?: OwnPreset
}

function tuningOf(session: PageSession, settings = session.latest.settings): Tuning {
  const { game, card, setup } = session
  const options = currentOptions(session, settings)
  const preset = options.preset?.trim().toLowerCase()
  const forScreen = card.screenConfig?.(options) ?? {}
  const changes = Object.fromEntries(Object.entries(options.config).filter(([key, value]) => forScreen[key] !== value))
  if (Object.keys(changes).length === 0) return { preset, changes, isTuned: false }
  const owned = ownPresetsOf(game.id)
  const presetSettings = readSettings(game.config, preset ? game.presets[preset].config : {})
  const own = owned.findLast(
    (mine) => mine.preset === preset && isSame(differences(game, setup, mine.config, presetSettings), changes),
  )
  const base = own ?? owned.find((mine) => mine.preset === preset && mine.name === chosenPresetOf(game.id))
  return { preset, changes, isTuned: true, own, base }
}

/** The press of a button may be what ends the typing of a value, which must take effect first. */
function whenTuned(act: (session: PageSession) => void): () => Promise<void> {
  return async () => {
    const session = await afterTuning()
    if (session) act(session)
  }
}

function toggleNaming(session: PageSession): void {
  if (tuningOf(session).isTuned) naming.value = naming.value === session.setup ? undefined : session.setup
  else notify('Change a key first. The star then keeps your changes under a name.')
}

function reset(session: PageSession): void {
  const { preset, isTuned, own, base } = tuningOf(session)
  forgetRefusals()
  if (own || !isTuned) notify('There are no changes to drop.')
  else replaceTuning(session, base ? optionsOf(base) : { preset }, 'Reset')
}

function exportConfig({ game, setup, latest }: PageSession): void {
  const config = nestSettings(differences(game, setup, latest.settings))
  download(`${game.id}-config.json`, `${JSON.stringify(config, null, 2)}\n`)
}

/** One that was made for a drawn level suits any, and so leaves the level as it is. */
function optionsOf({ preset, level, config }: OwnPreset): SetupOptions {
  return { preset, config, ...(level && { level }) }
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
