/** One voice of a sound. Times are in seconds, and pitches are notes such as "F#4". */
export interface Tone {
  /** `square`, `triangle`, `sawtooth`, `sine`, or `noise`, whose pitch is that of a filter. */
  wave: string
  note: string
  slideTo?: string
  at?: number
  length: number
  /** From 0 to 1; 0.5 unless given. */
  volume?: number
  /** Seconds to reach full volume, for a sound that swells. */
  attack?: number
}

/** A loop. Each track is a line of steps: a note, `-` to hold it, or `.` to rest. Bar lines `|` are ignored. */
export interface Tune {
  stepsPerMinute: number
  tracks: { wave: string; volume: number; attack?: number; steps: string }[]
}

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }

export function frequencyOf(note: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(note)
  if (!match) throw new Error(`${note} is not a note`)
  const [, letter, accidental, octave] = match
  const semitones = SEMITONES_FROM_A[letter] + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0)
  return 440 * 2 ** (semitones / 12 + Number(octave) - 4)
}

export function stepsOf(line: string): string[] {
  return line.split(/[\s|]+/).filter(Boolean)
}
