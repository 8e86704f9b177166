import { expect, test } from 'vitest'
import { game as ecosystem } from '../../src/games/ecosystem/game.ts'
import { start } from '../support/games.ts'
import { desktopSave, open, refusal } from './samples.ts'

test('all twelve species come in at their row and column', async () => {
  const organisms = Array.from({ length: 12 }, (_, index) => [index + 1, Math.floor(index / 11), index % 11, 5])
  const { rows } = await open(ecosystem, desktopSave(...organisms))
  expect(rows).toEqual(['HSWATFCgtub', 'h..........', ...Array(9).fill('.'.repeat(11))])
})

test('order, strength and immortality reach the world, past stray blank lines', async () => {
  const { source } = await open(ecosystem, desktopSave([2, 9, 1, '', 7], [1, 2, 3, 11, 4, ''], [2, 0, 10, 4]))
  expect([...ecosystem.readLevel(source).elders.keys()]).toEqual([100, 25, 10])
  const simulation = start(ecosystem, { level: source })
  expect(simulation.observe().stats).toMatchObject({ organisms: 3, immortalTurns: 4 })
  expect(ecosystem.entities(simulation.world)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'sheep', x: 1, y: 9, strength: 7 }),
      expect.objectContaining({ kind: 'human', x: 3, y: 2, strength: 11 }),
    ]),
  )
})

test('of two organisms in one cell, the later moves to the nearest cell that nobody has', async () => {
  const { rows, notes, source } = await open(ecosystem, desktopSave([3, 4, 6, 9], [1, 4, 6, 5, 3], [8, 3, 6, 0]))
  expect(rows.slice(3, 5)).toEqual(['......g....', '.....HW....'])
  expect(notes[1]).toBe('Two organisms share (6, 4): the human was moved to (5, 4).')
  expect(start(ecosystem, { level: source }).observe().stats.immortalTurns).toBe(3)
})

test.each([
  [desktopSave([13, 0, 0, 1]), /^sample:1:1: The species must be a whole number from 1 to 12, not "13"/],
  [desktopSave([2, 0, 11, 1]), /^sample:3:1: The column must be .* 0 to 10/],
  [desktopSave([2, 0, 0]), /^sample:4:1: An organism needs/],
  [desktopSave([2, 0, 0, 4, 1]), /^sample:5:1: Expected "-"/],
  [desktopSave(...Array(122).fill([2, 0, 0, 4])), /^sample:606:1: There are more organisms than cells/],
  [desktopSave([1, 0, 0, 5, 0], [1, 0, 1, 5, 0]), /^sample:7:1: This is a second human/],
  [desktopSave([2, 0, 0, 4]).slice(0, -3), /cut short/],
  [`${desktopSave()}2`, /^sample:2:1: "--" ends the save/],
])('a faulty save is refused with its place and cause (%#)', async (file, message) => {
  expect(await refusal(ecosystem, file)).toMatch(message)
})
