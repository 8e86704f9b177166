import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { countEntities } from '../../../src/engine/ecs/world.ts'
import { describeProblem, InputError } from '../../../src/engine/errors.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { sendAll } from '../../support/games.ts'
import { after, deadEnds, reply, story } from './support.ts'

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

function warnings(level) {
  const { campaign, world } = after('', { level })
  return game.checkLevel(campaign.levelAt(1), world.config).map(({ reason, place }) => describeProblem(reason, place))
}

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
  test('passes a sound story', () => expect(warnings(story(SMALL))).toEqual([]))

  test('warns of a room behind a condition that needs the room, and of what follows', () => {
    const level = edited('east: den', 'east: { to: den, if: carrying coin }')
    expect(warnings(level)).toEqual([
      'test.yaml:12:5: The room "Den" is unreachable.',
      'test.yaml:21:5: The puzzle "pay" is unsolvable.',
      'test.yaml: The story cannot be won.',
    ])
    expect(game.solve(after('', { level }))).toBeUndefined()
  })

  test('knows that an exit may lead one way', () =>
    expect(warnings(edited('    exits: { west: hall }\n', ''))).toContain(
      'test.yaml:20:5: The puzzle "pay" is unsolvable.',
    ))

  test('finds a way round a trap, which is still a dead end', () => {
    const waste = '  - { id: waste, with: coin, on: coin, say: Gone., do: remove coin }\n'
    const level = edited('puzzles:\n', `puzzles:\n${waste}`)
    expect(warnings(level)).toEqual([])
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

test("the guide's examples are the tutorial's own text", () => {
  const tutorial = readFileSync('maps/adventure/02-tutorial.yaml', 'utf8')
  const examples = [...readFileSync('docs/stories.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)]
  expect(examples.length).toBeGreaterThan(3)
  for (const [, example] of examples) expect(tutorial).toContain(example)
})
