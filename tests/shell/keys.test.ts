import { signal } from '@preact/signals'
import { expect, test } from 'vitest'
import { keepRulesInformed, setHeld } from '../../src/shell/play/controls.ts'
import { keyOf, namesOf } from '../../src/view-kit/keys.ts'

test.each([
  ['US', { key: 'W', code: 'KeyW', shiftKey: true }, 'w', ['KeyW', 'w']],
  ['AZERTY', { key: 'q', code: 'KeyA' }, 'q', ['KeyA', 'q']],
  ['AZERTY', { key: 'é', code: 'Digit2' }, '2', ['Digit2', '2']],
  ['AZERTY', { key: '&', code: 'Digit1' }, '&', ['Digit1', '&', '1']],
  ['Russian', { key: 'я', code: 'KeyZ' }, 'z', ['KeyZ', 'z']],
  ['Russian', { key: 'ю', code: 'Period' }, '.', ['Period', '.']],
  ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, '?', ['Digit7', '?']],
  ['an on-screen keyboard', { key: 'a', code: '' }, 'a', ['KeyA', 'a']],
  ['a number pad', { key: 'End', code: 'Numpad1' }, 'End', ['Numpad1', 'End']],
])('%s: %o is the shortcut %s, and has the names %o', (_, event, key, names) => {
  expect([keyOf(event), namesOf(event)]).toEqual([key, names])
})

test('the rules hear of held keys while the clock runs, and catch up when it starts', () => {
  const [running, lines] = [signal(false), []]
  const left = { label: 'Left', holds: 'left' }
  const session = {
    ...{ held: new Set(), hasClock: signal(true), isWatching: signal(false), offer: signal() },
    ...{
      view: { controls: [left, { label: 'Fire' }, { label: 'Zoom', holds: 'zoom' }] },
      ended: new AbortController().signal,
    },
    game: { keys: ['left'] },
    host: { call: (_, sent) => lines.push(...sent) },
    exchange: async (call) => call(),
    get isRunning() {
      return running.value
    },
  }
  keepRulesInformed(session)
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
