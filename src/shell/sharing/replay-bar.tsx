import { useComputed, useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Progress } from '../../engine/persistence/replay.ts'
import { formatCount } from '../../engine/text/wording.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { notify } from '../../view-kit/ui/notices.tsx'
import './sharing.css'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16]
/** Each stretch of a long seek ends in a picture, which in a big world costs more than the stretch itself. */
const SEEK_BUDGET_MS = { local: 24, worker: 150 }
const DRIFT_WARNING =
  'This replay did not end as it was recorded. Its moves, or the level or defaults that it used, have changed since.'

/** The controls of a replay, under the board. */
export function ReplayBar({ session }: { session: PageSession }): JSX.Element {
  const { host, update, isPaused, replaySpeed, ended } = session
  /** Where the scrubber was put, until the game has got there. */
  const target = useSignal<number | undefined>()
  const isSeeking = useSignal(false)
  const progress = (): Progress => update.value.replay ?? { position: 0, length: 0, hasDrifted: false }
  const position = useComputed(() => target.value ?? progress().position)
  const length = useComputed(() => progress().length).value
  const isAtStart = useComputed(() => position.value === 0).value
  const isAtEnd = useComputed(() => position.value === length).value
  const hasDrifted = useComputed(() => progress().hasDrifted).value
  const counter = useComputed(() => `${formatCount(progress().position)} / ${formatCount(length)}`)
  const isPlaying = !isPaused.value && !isAtEnd
  useEffect(() => void (hasDrifted && notify(DRIFT_WARNING, { isProblem: true })), [hasDrifted])

  async function seek(wanted: number): Promise<void> {
    isPaused.value = true
    target.value = Math.min(Math.max(wanted, 0), length)
    if (isSeeking.value) return
    isSeeking.value = true
    const budgetMs = SEEK_BUDGET_MS[host.isWorker ? 'worker' : 'local']
    do {
      const to = target.value
      // A failure is already on screen as the session's fault.
      await session.exchange((spare) => host.call('seek', to, budgetMs, spare)).catch(() => {})
      if (target.value !== progress().position) await new Promise((resolve) => setTimeout(resolve))
    } while (isWanted(target.value))
    target.value = undefined
    isSeeking.value = false
  }

  function isWanted(to: number | undefined): to is number {
    const canGoOn = session.isWatching.value && !ended.aborted && !session.fault.value
    return canGoOn && to !== undefined && to !== progress().position
  }

  async function togglePlay(): Promise<void> {
    if (isAtEnd && !isSeeking.value) await seek(0)
    // It also calls off a seek, which may be a long one.
    target.value = undefined
    isPaused.value = isPlaying
  }

  function takeOver(): void {
    isPaused.value = true
    session.exchange((spare) => host.call('takeOver', spare)).catch(() => {})
  }

  return (
    <section class="replay-bar" aria-label="Replay">
      <Button
        label={isPlaying ? 'Pause the replay' : 'Play the replay'}
        icon={isPlaying ? 'pause' : 'play'}
        iconOnly
        primary
        onPress={togglePlay}
      />
      <Button
        label="Step back"
        icon="step-back"
        iconOnly
        disabled={isAtStart}
        onPress={() => seek(position.value - 1)}
      />
      <Button label="Step forward" icon="step" iconOnly disabled={isAtEnd} onPress={() => seek(position.value + 1)} />
      <label class="scrubber">
        <span>Replay</span>
        <input
          type="range"
          min={0}
          max={length}
          value={position}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="counter" aria-hidden="true">
          {counter}
        </span>
      </label>
      <select
        aria-label="Replay speed"
        value={replaySpeed.value}
        onChange={({ currentTarget }) => {
          replaySpeed.value = Number(currentTarget.value)
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <Button label="Take over" hint="Take over from here, and play on" onPress={takeOver} />
    </section>
  )
}
