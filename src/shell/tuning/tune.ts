import { signal } from '@preact/signals'
import { readConfigFile } from '../../engine/config/config-file.ts'
import { type Field, fieldsOf, findField } from '../../engine/config/fields.ts'
import { nestSettings, readSetting, type Settings, valueAt } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import { WATCHING_NOTICE } from '../../engine/persistence/replay.ts'
import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { countOf } from '../../engine/text/wording.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { explain, notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { screen } from '../navigation.ts'
import { restart } from '../play/restart.ts'

/** A dragged slider logs four lines a second at most. */
const CHANGE_PAUSE_MS = 250

/** What was entered at a field and is not in force: it is waiting its turn, or has been refused. */
export const drafts = signal<Record<string, { raw: unknown; problem?: string }>>({})

/** Changes wait here, and not with a session, because each of them may replace the session. */
const waiting = new Map<Field, unknown>()
const applyWaiting = throttle(applyNext, CHANGE_PAUSE_MS)

/** Asks for a field to take a value, which may be text as it was typed. A refusal appears in `drafts`. */
export function tuneField(field: Field, raw: unknown): void {
  waiting.set(field, raw)
  // An earlier refusal may have rested on this very key.
  forgetRefusals()
  drafts.value = { ...drafts.value, [field.key]: { raw } }
  void applyWaiting()
}

export function forgetRefusals(): void {
  drafts.value = Object.fromEntries(Object.entries(drafts.value).filter(([, { problem }]) => !problem))
}

async function applyNext(): Promise<void> {
  const [[field, raw]] = waiting
  waiting.delete(field)
  const session = screen.value?.session
  let problem: string | undefined
  try {
    if (session && fieldsOf(session.game.config).includes(field)) await change(session, field, raw)
  } catch (error) {
    problem = explain(error)
  }
  const { [field.key]: _, ...others } = drafts.value
  if (!waiting.has(field)) drafts.value = problem ? { ...others, [field.key]: { raw, problem } } : others
  if (waiting.size > 0) void applyWaiting()
}

async function change(session: PageSession, field: Field, raw: unknown): Promise<void> {
  const { key, value } = readSetting(session.game.config, field.key, raw)
  if (value === valueAt(session.latest.config, key)) return
  if (session.isWatching.value) throw new InputError(WATCHING_NOTICE)
  if (field.live && session.latest.status === 'playing') await setLive(session, { [key]: value })
  else await startWith(session, { config: { ...currentOptions(session).config, [key]: value } })
}

async function setLive(session: PageSession, settings: Settings): Promise<void> {
  session.isIntroShown.value = false
  for (const [key, value] of Object.entries(settings)) {
    await session.submit(`set ${key}=${value}`)
    // A game that answers in words puts its refusal there.
    if (session.latest.settings[key] !== value) throw new InputError(session.latest.reply)
  }
}

/** Restarts with other options, paused or running as it was. A refusal is thrown, and leaves the game as it is. */
async function startWith(session: PageSession, changes: SetupOptions): Promise<boolean> {
  const wasPaused = session.hasClock.value ? session.isPaused.value : undefined
  let failure: unknown
  const onFailure = (error: unknown): void => {
    failure = error
  }
  const hasStarted = await restart(session, changes, { onFailure })
  if (failure) throw failure
  const next = screen.value?.session
  if (hasStarted && wasPaused !== undefined && next?.hasClock.value) next.isPaused.value = wasPaused
  return hasStarted
}

/** Drops the preset and every tuned key, and restarts with these options instead. */
export function replaceTuning(session: PageSession, options: SetupOptions): void {
  forgetRefusals()
  startWith(session, { preset: undefined, config: {}, ...options }).catch(notifyError)
}

/** Puts a config file in place of the tuned keys, over the preset, as `--config` does. It restarts only if it must. */
export async function tuneFromFile(session: PageSession, bytes: Uint8Array, file: string): Promise<void> {
  const { game, latest } = session
  const config = readConfigFile(game.config, decodeText(bytes, file), file)
  const changed = Object.entries(config).filter(([key, value]) => value !== valueAt(latest.config, key))
  const isLive =
    latest.status === 'playing' &&
    !latest.replay &&
    changed.every(([key]) => findField(game.config, key)?.live) &&
    Object.keys(currentOptions(session).config).every((key) => key in config) &&
    holdsAtEachStep(session, changed)
  const count = countOf(Object.keys(config).length, 'key')
  forgetRefusals()
  try {
    if (isLive) await setLive(session, Object.fromEntries(changed))
    else if (!(await startWith(session, { config }))) return
  } catch (error) {
    throw error instanceof InputError && !error.place ? new InputError(error.reason, { file }) : error
  }
  notify(`Set ${count} from ${file}${isLive ? '' : ', and restarted'}.`)
}

/** Live keys change one at a time, so the checks that span keys must hold in between too. */
function holdsAtEachStep({ game, latest }: PageSession, changes: [string, unknown][]): boolean {
  const now = fieldsOf(game.config).map(({ key }) => [key, valueAt(latest.config, key)])
  return changes.every(
    (_, index) =>
      game.config.safeParse(nestSettings(Object.fromEntries([...now, ...changes.slice(0, index + 1)]))).success,
  )
}
