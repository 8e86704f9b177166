import { music } from '../storage/preferences.ts'
import { stepsOf, type Tune } from './sounds.ts'
import { audible, playTone } from './synth.ts'

const CHECK_EVERY_MS = 120
/** Notes are booked this many seconds ahead, so that a busy page does not make them stumble. */
const LOOK_AHEAD = 0.3

/** Loops a tune whenever music is wanted and can be heard, until `signal` aborts. */
export function playMusic({ stepsPerMinute, tracks }: Tune, signal: AbortSignal): void {
  const stepLength = 60 / stepsPerMinute
  const lines = tracks.map((track) => ({ ...track, steps: stepsOf(track.steps) }))
  let output: GainNode | undefined
  let step = 0
  let stepAt = 0

  function silence(): void {
    output?.disconnect()
    output = undefined
  }

  function book(): void {
    const audio = music.isOn ? audible() : undefined
    if (!audio) {
      silence()
      return
    }
    if (!output) {
      output = new GainNode(audio)
      output.connect(audio.destination)
    }
    for (
      stepAt = Math.max(stepAt, audio.currentTime);
      stepAt < audio.currentTime + LOOK_AHEAD;
      stepAt += stepLength, step++
    ) {
      for (const { steps, ...voice } of lines) {
        const index = step % steps.length
        if (steps[index] === '.' || steps[index] === '-') continue
        let held = 1
        while (steps[index + held] === '-') held++
        playTone(output, { ...voice, note: steps[index], length: held * stepLength }, stepAt)
      }
    }
  }

  const timer = setInterval(book, CHECK_EVERY_MS)
  signal.addEventListener('abort', () => {
    clearInterval(timer)
    silence()
  })
}
