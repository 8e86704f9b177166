import { signal } from '@preact/signals'
import { expect, test } from 'vitest'
import { setHeld, tellHeldOnRunning } from '../../src/shell/play/held-controls.ts'
import { keyOf, positionOf } from '../../src/view-kit/keys.ts'

test.each([
  ['US', { key: 'W', code: 'KeyW', shiftKey: true }, 'w', 'w'],
  ['AZERTY', { key: 'q', code: 'KeyA' }, 'q', 'a'],
  ['AZERTY', { key: 'é', code: 'Digit2' }, '2', '2'],
  ['Russian', { key: 'я', code: 'KeyZ' }, 'z', 'z'],
  ['Russian', { key: 'ю', code: 'Period' }, '.', '.'],
  ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, '?', '?'],
  ['an on-screen keyboard', { key: 'a', code: '' }, 'a', 'a'],
  ['a number pad', { key: 'End', code: 'Numpad1' }, 'End', 'End'],
])('%s: %o is the shortcut %s and the place %s', (_, event, key, position) => {
  expect([keyOf(event), positionOf(event)]).toEqual([key, position])
})

test('the rules hear of held keys while the clock runs, and catch up when it starts', () => {
  const [running, lines] = [signal(false), []]
  const left = { label: 'Left', holds: 'left' }
  const session = {
    ...{ held: new Set(), hasClock: signal(true), isWatching: signal(false), offer: signal() },
    ...{ view: { controls: [left, { label: 'Fire' }] }, ended: new AbortController().signal },
    submit: async (line) => lines.push(line),
    get isRunning() {
      return running.value
    },
  }
  tellHeldOnRunning(session)
  setHeld(session, left, true)
  expect(lines).toEqual([])
  running.value = true
  setHeld(session, left, true)
  setHeld(session, left, false)
  setHeld(session, left, true)
  running.value = false
  setHeld(session, left, false)
  running.value = true
  expect(lines).toEqual(['hold left', 'release left', 'hold left', 'release left'])
})
