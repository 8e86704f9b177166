import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { EditHistory } from '../../../src/shell/editor/model/history.ts'
import { blankLevel } from '../../../src/shell/editor/model/legend.ts'
import { SEEDED } from '../../support/games.ts'
import { edit } from './support.ts'

const version = (text: string) => ({ text, level: 0 })

test('undo and redo walk through every version', () => {
  const sparse = fc
    .array(fc.nat(399), { maxLength: 8 })
    .map((marks) => Array.from({ length: 400 }, (_, at) => (marks.includes(at) ? '#' : '.')).join(''))
  const texts = fc.array(fc.oneof(sparse, fc.string({ unit: fc.constantFrom('a', 'b') })), { minLength: 2 })
  fc.assert(
    fc.property(texts, (all) => {
      const versions = all.map(version)
      const history = new EditHistory()
      for (let at = 1; at < all.length; at++) history.record(versions[at - 1], versions[at])
      for (let at = all.length - 1; at > 0; at--) expect(history.undo(versions[at])).toEqual(versions[at - 1])
      expect(history.canUndo).toBe(false)
      for (let at = 1; at < all.length; at++) expect(history.redo(versions[at - 1])).toEqual(versions[at])
    }),
    { ...SEEDED, numRuns: 200 },
  )
})

function stepsKept(budget: number, texts: string[]) {
  const history = new EditHistory(budget)
  for (let at = 1; at < texts.length; at++) history.record(version(texts[at - 1]), version(texts[at]))
  let steps = 0
  for (let now = history.undo(version(texts.at(-1))); now; now = history.undo(now)) {
    expect(now.text).toBe(texts.at(-2 - steps++))
  }
  return [steps, history.isTrimmed]
}

test('the oldest steps go beyond the budget, but never the last', () => {
  const texts = [...'abcdefgh'].map((letter) => letter.repeat(1000))
  expect(stepsKept(7000, texts)).toEqual([3, true])
  expect(stepsKept(10, texts)).toEqual([1, true])
})

test('a step costs what it changed, however far apart', () => {
  const texts = [...'abcdefgh'].map((letter) => letter + '.'.repeat(100_000) + letter)
  expect(stepsKept(1000, texts)).toEqual([7, false])
})

test('a burst of typing is one step, and a new change ends redo', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { draft, lines } = edit('maze', ['PX'])
  for (const title of ['A', 'Ab']) draft.setField('title', title)
  vi.advanceTimersByTime(2000)
  draft.setField('title', 'Abc')
  draft.travel('undo')
  expect(lines()).toEqual(['; title: Ab', 'PX'])
  draft.travel('undo')
  expect(lines()).toEqual(['PX'])
  draft.type('P.X', 2)
  expect(draft.travel('redo')).toBe(false)
})

test('replacing a draft can be undone, back to the draft that it was', () => {
  const { draft, lines } = edit('maze', ['P.X'])
  const { id } = draft.version.value
  const others = [draft.game.levels[0].text, blankLevel(draft.game.legend), draft.game.levels[1].text]
  for (const text of others) draft.replace(text)
  expect(draft.version.value.id).not.toBe(id)
  for (const _ of others) draft.travel('undo')
  expect([lines(), draft.version.value.id]).toEqual([['P.X'], id])
})
