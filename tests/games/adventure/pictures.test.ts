import { expect, test } from 'vitest'
import { game } from '../../../src/games/adventure/game.ts'
import { after, sheetOf, story, TOUR } from './support.ts'

const DRAWN = `title: Drawn
rooms:
  - id: hall
    name: Hall
    symbol: h
    at: [0, 0]
    picture:
      - dot, dot 4 -2 8 3
      - { if: visited den, draw: bar 1 1, else: dot 9 9 }
    description: Bare.
    exits: { east: den }
  - { id: den, name: Den, symbol: d, at: [1, 2], picture: bar 1 1, description: Snug. }
colours: { 0: "#102030" }
pictures:
  dot: r
  bar: |
    00b
    0
`

test('a room is drawn in its own square once it is explored, as its conditions say', () => {
  const stampsAfter = (lines) =>
    sheetOf(after(lines, { level: story(DRAWN) })).stamps.map(({ rows, x, y, width, height }) =>
      [rows, x, y, width, height].join(' '),
    )
  expect(stampsAfter('')).toEqual(['r 0 0 1 1', 'r 4 -2 8 3', 'r 9 9 1 1'])
  expect(stampsAfter('e')).toEqual(['r 0 0 1 1', 'r 4 -2 8 3', '00b,0.. 1 1 3 2', '00b,0.. 33 65 3 2'])
})

test('a story without pictures has no sheet', () => {
  for (const level of ['tutorial', 'generated']) expect(sheetOf(after('', { level }))).toBeUndefined()
})

test.each([
  ['dot 9 9', 'dit 9 9', '9:9: Unknown picture "dit". Did you mean "dot"?'],
  ['dot 9 9', 'dot 9', '9:9: Write "dot 9" as NAME, NAME X Y'],
  ['dot 9 9', 'dot 0 0 9999 9999', '9:9: The pictures are over the limit'],
  ['visited den', 'visited attic', '9:11: Unknown room "attic"'],
  ['00b', '00?', '16:3: Row 1 of "bar" has the unknown colour "?"'],
  ['dot: r', `dot: ${'r'.repeat(257)}`, '15:3: A picture is from 1 to 256'],
  ['dot: r', 'dot: ""', '15:3: A picture is from 1 to 256'],
  ['"#102030"', 'url(x)', '13:12: A colour is "#rrggbb"'],
  ['[1, 2]', '[1, 32]', '14:1: A map with pictures is at most 32×32'],
])('a faulty picture is refused, with its line (%#)', (from, to, message) =>
  expect(() => game.readLevel(story(DRAWN.replace(from, to)))).toThrow(`test.yaml:${message}`),
)

test('every room of the main story has a picture, and its puzzles change the sheet', () => {
  const simulation = after('', { config: { maxItems: 20 } })
  const { sheet, actions } = simulation.world.story
  expect(sheet.rooms.filter((drawing) => drawing.length === 0)).toEqual([])
  const changed = new Set()
  for (const line of TOUR) {
    const [before, done] = [JSON.stringify(sheetOf(simulation)), simulation.world.layers.done.slice()]
    simulation.send(line)
    if (JSON.stringify(sheetOf(simulation)) === before) continue
    changed.add(actions.find((_, index) => done[index] !== simulation.world.layers.done[index])?.id)
  }
  expect([...changed]).toEqual(expect.arrayContaining(['unbar', 'blot', 'flatten', 'span', 'punctuate', 'mend']))
})
