import { expect, test } from 'vitest'
import palette from '../../assets/palette.json'
import { readSpriteSheet } from '../../src/render/art/sprite-sheet.ts'
import { frequencyOf, stepsOf } from '../../src/view-kit/audio/sounds.ts'

const sheets = import.meta.glob('../../assets/sprites/*.txt', { query: '?raw', import: 'default', eager: true })
const soundtracks = import.meta.glob('../../assets/sounds/*.json', { import: 'default', eager: true })

test.each(Object.entries(sheets))('%s has square sprites in the palette', (path, text) => {
  for (const [name, rows] of readSpriteSheet(text)) {
    const side = name.endsWith('.far') ? 1 : path.endsWith('icons.txt') ? 11 : 16
    const row = new RegExp(`^[.1-5${Object.keys(palette).join('')}]{${side}}$`)
    expect(rows, name).toEqual(Array(side).fill(expect.stringMatching(row)))
  }
})

test.each(Object.entries(soundtracks))('%s can be played', (_, { sounds, music }) => {
  const tones = Object.values(sounds).flat()
  const tracks = music?.tracks ?? []
  const notes = [
    ...tones.flatMap(({ note, slideTo = note }) => [note, slideTo]),
    ...tracks.flatMap(({ steps }) => stepsOf(steps)),
  ]
  for (const { wave } of [...tones, ...tracks])
    expect(['square', 'triangle', 'sawtooth', 'sine', 'noise']).toContain(wave)
  for (const note of notes.filter((step) => step !== '.' && step !== '-')) expect(frequencyOf(note)).toBeGreaterThan(15)
})

test('notes have their concert pitch', () => {
  expect([frequencyOf('A4'), frequencyOf('A3'), Math.round(frequencyOf('C4')), frequencyOf('Bb2')]).toEqual([
    440,
    220,
    262,
    frequencyOf('A#2'),
  ])
})
