import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { countEntities } from '../../../src/engine/ecs/query.ts'
import { InputError } from '../../../src/engine/errors.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { sendAll } from '../../support/games.ts'
import { after, deadEnds, reply, story, warningsOf } from './support.ts'

const SMALL = `title: Small
rooms:
  - id: hall
    name: Hall
    symbol: h
    at: [0, 0]
    description: A slot.
    exits:
      east: den
    features:
      - { id: slot, description: Thin. }
  - id: den
    name: Den
    symbol: d
    at: [1, 0]
    description: Snug.
    exits: { west: hall }
items:
  - { id: coin, in: den, description: Round. }
puzzles:
  - id: pay
    with: coin
    on: slot
    say: Clink.
    do: win
`
const edited = (from: string, to: string) => story(SMALL.replaceAll(from, to))

describe('a faulty story is refused, with its line', () => {
  test.each([
    ['east: den', 'east: dem', '9:7: The exit east leads to an unknown room, "dem". Did you mean "den"?'],
    ['id: den', 'id: hall', '12:5: Duplicate id "hall": line 3 has it too.'],
    ['[1, 0]', '[0, 0]', '15:5: Duplicate position [0, 0]: "Hall" is already there.'],
    ['with: coin', 'with: constructor', '22:5: Unknown item "constructor".'],
    ['with: coin', 'with: slot', '22:5: Unknown item "slot".'],
    ['do: win', 'do: [win, give cash]', '25:15: Unknown item "cash".'],
    ['do: win', 'do: explode', '25:5: An effect is win or lose'],
    ['in: den', 'in: attic', '19:17: Unknown room or feature "attic".'],
    ['symbol: d', 'symbl: d', '14:5: Unknown key "symbl". Did you mean "symbol"?'],
    ['symbol: d', 'symbol: dd', '14:5: A symbol is one ASCII character'],
    ['east: den', 'eats: den', '9:7: Unknown key "eats".'],
    ['    name: Den\n', '', '12:5: "name" is missing.'],
    ['name: Den', 'name: [Den]', '13:5: "name" must be text.'],
    ['name: Den', 'name: Den\n    name: Lair', '14:5: Duplicate key "name".'],
    ['    name: Den', '\tname: Den', '13:1: Tab'],
    ['title: Small', 'title: Small\nsize: [1, 1]', '16:5: [1, 0] is off the 1×1 map.'],
    [
      'title: Small',
      'title: Small\nconfig: { maxItem: 2 }',
      '2:11: Unknown config key "maxItem". Did you mean "maxItems"?',
    ],
    ['say: Clink.', 'say: &a [*a, *a]', '24:14: A story cannot use YAML aliases.'],
    ['title: Small', 'title: Small\n__proto__: { polluted: 1 }', '2:1: Unknown key "__proto__".'],
  ])('%s as %s', (from, to, message) => expect(() => game.readLevel(edited(from, to))).toThrow(`test.yaml:${message}`))

  test.each([
    ['['.repeat(500_000), 'limit of 64'],
    ['- '.repeat(100_000), 'limit of 64'],
    ['a'.repeat(2_000_000), 'limit of 1 MB'],
    [`title: "${'a'.repeat(300_000)}\\nb"`, '60 characters'],
    ['', 'must be keys and values'],
    ['#####\n#P.X#', 'must be keys and values'],
    [`${SMALL}---\n${SMALL}`, 'one story'],
  ])('hostile or foreign file %#', (text, message) => {
    expect(() => game.readLevel(story(text))).toThrow(InputError)
    expect(() => game.readLevel(story(text))).toThrow(message)
  })
})

describe('prose that needs quotes is reported where it is', () => {
  test.each([
    ['A slot.', 'A sign says: pay here.', '7:29: This text has a colon'],
    ['A slot.', 'A sign says:', '7:29: This text has a colon'],
    ['A slot.', 'A slot, and over it\n      a sign that says: pay.', '8:23: This text has a colon'],
    ['A slot.', '\n      A sign says: pay.', '7:5: This text has a colon'],
    ['A slot.', '\n      - A slot.\n      - It says: pay.', '9:9: This text has a colon'],
    ['do: win', 'do: win\n    hints:\n      - Try this: pay.', '27:9: This text has a colon'],
    ['Thin.', 'It says: pay', '11:41: This text has a colon'],
    ['Thin.', 'Thin, and deep', '11:40: Unknown key "and deep". If this is text after a comma'],
    ['Thin.', 'Thin, and deep: very', '11:40: Unknown key "and deep". If this is text after a comma'],
    ['A slot.', '"Pay," it says.', '7:18: This text goes on after its closing quotation mark'],
    ['A slot.', "'It's a slot.'", '7:18: This text goes on after its closing quotation mark'],
    ['A slot.', '"A slot.', '7:18: This quotation mark is never closed'],
    ['A slot.', "'Tis a slot.", '7:18: This quotation mark is never closed'],
    ['A slot.', '"A slot,\n      marked "pay".', '7:18: This quotation mark is never closed'],
    ['Thin.', '"Thin.', '11:34: This quotation mark is never closed'],
    ['title: Small', 'title: "Small', '1:8: This quotation mark is never closed'],
    ['A slot.', '#1 in the county.', '7:18: YAML drops the text from this "#" on'],
    ['symbol: h', 'symbol: #', '5:13: YAML drops the text from this "#" on'],
    ['A slot.', 'Slot #3 is\n      the last.', '7:23: YAML drops the text from this "#" on'],
    ['Thin.', 'Slot #3', '11:39: YAML drops the text from this "#" on'],
  ])('%s as %s', (from, to, message) => {
    expect(() => game.readLevel(edited(from, to))).toThrow(`test.yaml:${message}`)
    expect(() => game.readLevel(edited(from, to))).toThrow(/in quotes/)
  })

  test('text that a "#" cuts short still opens, with a warning, and a comment gets none', () => {
    expect(warningsOf(edited('A slot.', 'Slot #3 is here.'))).toEqual([expect.stringContaining('7:23: YAML drops')])
    expect(warningsOf(edited('A slot.', 'A slot. # To do'))).toEqual([])
    expect(warningsOf(edited('A slot.', '>-\n      Slot #3 says: "pay'))).toEqual([])
  })

  test('an earlier fault of another kind comes first', () =>
    expect(() =>
      game.readLevel(story(SMALL.replace('    name: Hall', '\tname: Hall').replace('Snug.', 'a: b'))),
    ).toThrow('4:1: Tab'))
})

test.each([
  ['Windows line endings and a byte-order mark', story(`\ufeff\n${SMALL.replaceAll('\n', ' \r\n')}`)],
  ['an id of __proto__', edited('den', '__proto__')],
  ['an item called constructor', edited('coin', 'constructor')],
  ['a verb called constructor', edited('do: win', 'do: win\n    verbs: constructor, toString')],
])('a story with %s plays like any other', (_, level) => {
  expect(sendAll(after('', { level }), game.solve(after('', { level }))).world.status).toBe('won')
})

test("a story's config applies, and its effects can end it badly", () => {
  expect(reply('score', { level: story(`${SMALL}config: { startingScore: 5 }`) })).toMatch(/^SCORE: 4\.0/)
  expect(after('e|take coin|w|use coin', { level: edited('do: win', 'do: lose') }).world.status).toBe('lost')
})

describe('the check', () => {
  test('passes a sound story', () => expect(warningsOf(story(SMALL))).toEqual([]))

  test('warns of a room behind a condition that needs the room, and of what follows', () => {
    const level = edited('east: den', 'east: { to: den, if: carrying coin }')
    expect(warningsOf(level)).toEqual([
      'test.yaml:12:5: The room "Den" is unreachable.',
      'test.yaml:21:5: The puzzle "pay" is unsolvable.',
      'test.yaml: The story cannot be won.',
    ])
    expect(game.solve(after('', { level }))).toBeUndefined()
  })

  test('knows that an exit may lead one way', () =>
    expect(warningsOf(edited('    exits: { west: hall }\n', ''))).toContain(
      'test.yaml:20:5: The puzzle "pay" is unsolvable.',
    ))

  test('finds a way round a trap, which is still a dead end', () => {
    const waste = '  - { id: waste, with: coin, on: coin, say: Gone., do: remove coin }\n'
    const level = edited('puzzles:\n', `puzzles:\n${waste}`)
    expect(warningsOf(level)).toEqual([])
    expect(game.solve(after('', { level }))).toEqual(['move east', 'take coin', 'move west', 'use coin on slot'])
    expect(deadEnds(after('', { level }))).toBe(1)
  })
})

test.each([1, 2, 37, 10_000])('a generated story of %i rooms can be won', (rooms) => {
  const options = { level: 'generated', config: { rooms } }
  const { world } = sendAll(after('', options), game.solve(after('', options)))
  expect(game.stats(world)).toMatchObject({ rooms, puzzlesSolved: 1 })
  expect(countEntities(world)).toBe(game.size(world.config, undefined).entities)
})

test('the format can be published as a JSON Schema', () =>
  expect(z.toJSONSchema(game.levelSchema, { io: 'input' }).required).toEqual(['title', 'rooms']))

test("the guide's examples are the shipped stories' own text", () => {
  const shipped = game.levels.map(({ text }) => text).join('')
  const examples = [...readFileSync('docs/stories.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)]
  expect(examples.length).toBeGreaterThan(3)
  for (const [, example] of examples) expect(shipped).toContain(example)
})
