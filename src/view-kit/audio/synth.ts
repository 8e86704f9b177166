import { sound } from '../storage/preferences.ts'
import { frequencyOf, type Tone } from './sounds.ts'

const MASTER_VOLUME = 0.3
const SILENT = 0.0001
/** The same sound again within this many seconds would only be louder. */
const RETRIGGER_GAP = 0.045

let context: AudioContext | undefined
let noise: AudioBuffer | undefined
const lastPlayed = new WeakMap<Tone[], number>()

// Browsers allow sound only after a gesture, and may suspend it again at any time.
for (const type of ['pointerup', 'keydown', 'click']) {
  window.addEventListener(
    type,
    (event) => {
      if (!event.isTrusted || navigator.userActivation?.hasBeenActive === false) return
      context ??= new AudioContext()
      if (context.state !== 'running') void context.resume()
    },
    { capture: true },
  )
}

/** The audio context, if sound can and may be heard now. */
export function audible(): AudioContext | undefined {
  return sound.isOn && context?.state === 'running' && !document.hidden ? context : undefined
}

export function playSound(tones: Tone[], semitonesUp = 0): void {
  const audio = audible()
  if (!audio || audio.currentTime - (lastPlayed.get(tones) ?? -1) < RETRIGGER_GAP) return
  lastPlayed.set(tones, audio.currentTime)
  for (const tone of tones) playTone(audio.destination, tone, audio.currentTime, semitonesUp)
}

export function playTone(output: AudioNode, tone: Tone, time: number, semitonesUp = 0): void {
  const { wave, note, slideTo, at = 0, length, volume = 0.5, attack = 0.004 } = tone
  const audio = output.context
  const start = time + at
  const end = start + length
  const source = wave === 'noise' ? noiseSource(audio) : new OscillatorNode(audio, { type: wave as OscillatorType })
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' })
  if (pitched !== source) source.connect(pitched)
  pitched.detune.value = 100 * semitonesUp
  pitched.frequency.setValueAtTime(frequencyOf(note), start)
  if (slideTo) pitched.frequency.exponentialRampToValueAtTime(frequencyOf(slideTo), end)

  const envelope = new GainNode(audio, { gain: 0 })
  envelope.gain.setValueAtTime(0, start)
  envelope.gain.linearRampToValueAtTime(volume * MASTER_VOLUME, start + Math.min(attack, length / 2))
  envelope.gain.linearRampToValueAtTime(0.4 * volume * MASTER_VOLUME, start + 0.6 * length)
  envelope.gain.exponentialRampToValueAtTime(SILENT, end)
  pitched.connect(envelope).connect(output)
  source.onended = (): void => envelope.disconnect()
  source.start(start)
  source.stop(end)
}

function noiseSource(audio: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate)
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    )
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
}
