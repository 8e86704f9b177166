import { signal } from '@preact/signals'
import { readConfigFile } from '../../engine/config/config-file.ts'
import { type Field, fieldsOf, findField } from '../../engine/config/fields.ts'
import { nestSettings, readSetting, requireField, type Settings, valueAt } from '../../engine/config/settings.ts'
import { InputError } from '../../engine/errors.ts'
import { WATCHING_NOTICE } from '../../engine/persistence/replay.ts'
import { Campaign } from '../../engine/simulation/campaign.ts'
import type { Game } from '../../engine/simulation/game.ts'
import { planGame, type SetupOptions } from '../../engine/simulation/setup.ts'
import { decodeText } from '../../engine/text/decode.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { currentOptions } from '../../view-kit/options.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { throttle } from '../../view-kit/throttle.ts'
import { explain, notify, notifyError } from '../../view-kit/ui/notices.tsx'
import { screen } from '../navigation.ts'
import { currentLevel, mayRestart, restart, restartScope } from '../play/restart.ts'
import { typedNumber } from '../typed-number.ts'

/** A dragged slider logs four lines a second at most. */
const CHANGE_PAUSE_MS = 250

/** What was entered at a field and is not in force: it is waiting its turn, or has been refused. */
export const drafts = signal<Record<string, { raw: unknown; problem?: string }>>({})

/** Changes wait here, and not with a session, because each of them may replace the session. */
const waiting = new Map<string, { game: Game; raw: unknown }>()
const applyWaiting = throttle(applyNext, CHANGE_PAUSE_MS)

/** Asks for a field to take a value, which may be text as it was typed. A refusal appears in `drafts`. */
export function tuneField(field: Field, raw: unknown): void {
  const game = screen.value?.session?.game
  if (!game) return
  waiting.set(field.key, { game, raw })
  // An earlier refusal may have rested on this very key.
  forgetRefusals()
  drafts.value = { ...drafts.value, [field.key]: { raw } }
  void applyWaiting()
}

export function forgetRefusals(): void {
  drafts.value = Object.fromEntries(Object.entries(drafts.value).filter(([, { problem }]) => !problem))
}

/** The game in play, once every change that was asked for has been made or refused. */
export async function afterTuning(): Promise<PageSession | undefined> {
  let stop = (): void => {}
  await new Promise<void>((resolve) => {
    stop = drafts.subscribe((entered) => Object.values(entered).every(({ problem }) => problem) && resolve())
  })
  stop()
  return screen.value?.session
}

async function applyNext(): Promise<void> {
  const [[key, { game, raw }]] = waiting
  waiting.delete(key)
  const session = screen.value?.session
  let problem: string | undefined
  try {
    if (session?.game === game) await change(session, requireField(game.config, key), raw)
  } catch (error) {
    problem = explain(error)
  }
  const { [key]: _, ...others } = drafts.value
  if (!waiting.has(key)) drafts.value = problem ? { ...others, [key]: { raw, problem } } : others
  if (waiting.size > 0) void applyWaiting()
}

async function change(session: PageSession, { key, name, kind, live }: Field, raw: unknown): Promise<void> {
  const isTypedNumber = typeof raw === 'string' && (kind === 'integer' || kind === 'decimal')
  const plain = isTypedNumber ? typedNumber(raw, kind === 'integer') : raw
  const { value } = readSetting(session.game.config, key, plain)
  if (value === valueAt(session.latest.config, key)) return
  if (session.isWatching.value) throw new InputError(WATCHING_NOTICE)
  if (live && session.latest.status === 'playing') return setLive(session, { [key]: value })
  await startWith(session, { config: { ...currentOptions(session).config, [key]: value } }, `A change to "${name}"`)
}

async function setLive(session: PageSession, settings: Settings): Promise<void> {
  session.isIntroShown.value = false
  for (const [key, value] of Object.entries(settings)) {
    await session.submit(`set ${key}=${value}`)
    // A game that answers in words puts its refusal there.
    if (session.latest.settings[key] !== value) throw new InputError(session.latest.reply)
  }
}

/**
 * Restarts the level in play with other options, paused or running as it was, if the player agrees. A refusal is
 * thrown, and leaves the game as it is.
 */
async function startWith(session: PageSession, changes: SetupOptions, cause: string): Promise<boolean> {
  // Nobody should be asked to give up a game for a change that is then refused.
  const options = { ...currentLevel(session), ...changes }
  const setup = planGame(session.game, { ...currentOptions(session), ...options })
  new Campaign(session.game, setup).sizeAt(setup.firstStage, setup.settings)
  const isSameLevel = restartScope(session) === 'level' && !('level' in changes)
  const effect = isSameLevel ? 'restarts this level' : 'starts a new game, from the beginning'
  if (!(await mayRestart(session, `${cause} ${effect}.`))) return false
  const wasPaused = session.hasClock.value ? session.isPaused.value : undefined
  let failure: unknown
  const onFailure = (error: unknown): void => {
    failure = error
  }
  const hasStarted = await restart(session, options, { keepsChallenge: false, onFailure })
  if (failure) throw failure
  const next = screen.value?.session
  if (hasStarted && wasPaused !== undefined && next?.hasClock.value) next.isPaused.value = wasPaused
  return hasStarted
}

/** Drops the preset and every tuned key, and restarts with these options instead, suited to the screen. */
export function replaceTuning(session: PageSession, options: SetupOptions, cause: string): void {
  const config = { ...session.card.screenConfig?.(options), ...options.config }
  forgetRefusals()
  startWith(session, { preset: undefined, ...options, config }, cause).catch(notifyError)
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
  const count = pluralize(Object.keys(config).length, 'key')
  forgetRefusals()
  try {
    if (isLive) await setLive(session, Object.fromEntries(changed))
    else if (!(await startWith(session, { config }, 'This config'))) return
  } catch (error) {
    throw error instanceof InputError && !error.place ? new InputError(error.reason, { file }) : error
  }
  notify(`Set ${count} from ${file}${isLive ? '' : ', and restarted'}.`)
}

/** Live keys change one at a time, so the checks that span keys must hold in between too. */
function holdsAtEachStep({ game, latest }: PageSession, changes: [string, unknown][]): boolean {
  const now = fieldsOf(game.config, latest.config).map(({ key }) => [key, valueAt(latest.config, key)])
  return changes.every(
    (_, index) =>
      game.config.safeParse(nestSettings(Object.fromEntries([...now, ...changes.slice(0, index + 1)]))).success,
  )
}
