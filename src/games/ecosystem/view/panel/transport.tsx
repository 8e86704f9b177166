import { useComputed } from '@preact/signals'
import { Button } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { step } from '../controls.ts'
import { type Instruments, SPEEDS } from '../instruments.ts'
import { Slider } from './widgets.tsx'

export function Transport({ instruments }: { instruments: Instruments }): JSX.Element {
  const { session } = instruments
  const isPaused = session.isPaused.value
  const canUndo = useComputed(() => session.update.value.undo.canUndo || session.update.value.undo.trimmed).value
  return (
    <section class="eco-transport" aria-label="Clock">
      <Button
        label="Undo"
        hint="Undo a turn or a stroke (U)"
        icon="undo"
        iconOnly
        disabled={!canUndo}
        onPress={() => session.travel('undo')}
      />
      <Button
        label={isPaused ? 'Run' : 'Pause'}
        hint={isPaused ? 'Run (P)' : 'Pause (P)'}
        icon={isPaused ? 'play' : 'pause'}
        primary
        onPress={() => session.togglePause()}
      />
      <Button label="Step" hint="Step (.)" icon="step" iconOnly onPress={() => step(session)} />
      <Slider
        label="Speed"
        values={SPEEDS}
        value={session.speed.value as number}
        describe={(speed) => (speed === Infinity ? 'max' : `${speed}/s`)}
        onPick={(speed) => instruments.setSpeed(speed)}
      />
    </section>
  )
}
