import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { loadSimulation } from '../../../src/engine/persistence/save.ts'
import { readSaveFile } from '../../../src/engine/persistence/save-file.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { inScope } from '../../../src/games/adventure/items.ts'
import { bestMatches } from '../../../src/games/adventure/parser/nouns.ts'
import { nounWords } from '../../../src/games/adventure/parser/words.ts'
import { saveAndLoad, sendAll } from '../../support/games.ts'
import { after, ROOMY, reply, sheetOf, story, TOUR, tourTo, warningsOf } from './support.ts'

/** Each change of No Such Place: its room, and ways to make it. */
const CHANGES = {
  gate: ['margin', 'erase border', 'use eraser on border', 'rub the border out'],
  archipelago: ['margin', 'draw islands', 'draw the islands back', 'sketch an island with the pencil'],
  mill: ['legend', 'erase windmill', 'rub out disused'],
  pardon: ['legend', 'erase error', 'delete label with rubber'],
  horse: ['unfenced road', 'draw a horse', 'draw a horse in the field', 'draw on fields'],
  wind: ['drying ground', 'draw the wind', 'use pencil on washing line'],
  teatime: ['church with spire', 'draw clock', 'draw a clock on the wall'],
  feature: ['tea ring', 'erase notice', 'erase not'],
  shopkeepers: ['high street', 'draw shopkeepers', 'draw on shops'],
  collection: ['post office', 'erase poster'],
  'no-height': ['summit', 'erase 300', 'erase height'],
  duck: ['river bank', 'draw duck', 'draw a duck on the river'],
  'pressed-hard': ['unsurveyed', 'trace word', 'draw on word'],
}
const nearTheEnd = (lines: string) => after(`${tourTo('go inside')}|${lines}`, ROOMY)
const FINISH = 'go to unsurveyed|e|show drawing to father|give eraser to father'

describe.each(Object.entries(CHANGES))('the change %s', (id, [room, ...lines]) => {
  test.each(lines)('is made by "%s", once, in a turn that shows on the map and can be undone', (line) => {
    const simulation = nearTheEnd(`use discretion|go to ${room}`)
    const [sheet, { stats, hash }] = [sheetOf(simulation), simulation.observe()]
    expect(simulation.send(line)).toBe('turn')
    expect(simulation.world.values.changesMade).toEqual(['discretion', id])
    expect(sheetOf(simulation)).not.toEqual(sheet)
    expect(sheetOf(saveAndLoad(simulation))).toEqual(sheetOf(simulation))
    expect(simulation.observe().stats).toEqual(stats)
    expect(simulation.send(line)).toBe('free')
    expect(sendAll(simulation, ['undo']).observe().hash).toBe(hash)
    expect(sheetOf(simulation)).toEqual(sheet)
  })

  test('waits for discretion, and says so', () => {
    const simulation = nearTheEnd(`go to ${room}`)
    const { hash } = simulation.observe()
    simulation.send(lines.at(-1))
    expect(simulation.observe()).toMatchObject({ hash, text: expect.stringContaining('Type "use discretion".') })
  })
})

test('the report has a line for each change made, after an ending that is the same', () => {
  const all = Object.values(CHANGES).map(([room, line]) => `go to ${room}|${line}`)
  const [plain, amended] = ['use discretion', `use discretion|${all.join('|')}`].map((lines) =>
    nearTheEnd(`${lines}|${FINISH}`).observe(),
  )
  const appendix = /\n\nAppendix to the report.*\n((?:.+\n)+)\(13 of a possible 13\.\)/
  expect(new Set(amended.text.match(appendix)[1].trim().split('\n')).size).toBe(13)
  expect(amended.text.replace(appendix, '')).toBe(plain.text)
  expect(plain.text).toBe(reply(TOUR.join('|'), ROOMY))
})

test.each([
  ['go to margin', 'use eraser', /^What do you want to use/],
  ['go to margin', 'erase border with sandwich', /orders are/],
  ['go to margin|drop eraser', 'erase border', /^You would need the eraser/],
  ['go to margin', 'draw duck', /can't see any duck/],
  ['go to legend', 'erase zoo', /^If you mean the label/],
  ['go to legend', 'use eraser on tree', /^Every tree in the country/],
  ['go to unfenced road', 'draw a horse on the signpost', /cannot get her face/],
  ['go to river bank', 'x duck', /don't know the word "duck"/],
  ['go to river bank|draw duck', 'x duck', /holding its own/],
  ['go to river bank|draw duck', 'cross duck', /^If you mean the river/],
  ['go to the cow', 'erase cow', /You will do her last/],
])('with discretion, after "%s", "%s" changes nothing', (before, line, expected) => {
  const simulation = nearTheEnd(`use discretion|${before}`)
  const { hash } = simulation.observe()
  simulation.send(line)
  expect(simulation.observe()).toMatchObject({ hash, text: expect.stringMatching(expected) })
})

describe.each(['erase', 'draw on'])('"%s", tried on everything without discretion,', (verb) => {
  // With the puzzles solved and both tools in hand.
  const simulation = nearTheEnd('look')
  const { world } = simulation
  const answers = new Map<number, string>()
  const turns = []
  for (const { name: room } of world.story.rooms) {
    simulation.send(`go to ${room}`)
    for (const thing of inScope(world)) {
      const { name } = world.story.things[thing]
      if (bestMatches(world, nounWords(name))[0] !== thing) continue
      if (simulation.send(`${verb} ${name}`) !== 'free') turns.push(name)
      answers.set(thing, world.reply.replaceAll(name, ''))
    }
  }

  test('has no one answer for over a third of the things', () => {
    const texts = [...answers.values()]
    const commonest = Math.max(...texts.map((text) => texts.filter((other) => other === text).length))
    expect(texts.length).toBeGreaterThan(120)
    expect(commonest).toBeLessThanOrEqual(texts.length / 3)
  })

  test('is answered and takes no turn, as it was in the recordings from before there were changes', () =>
    expect(turns).toEqual([]))
})

describe('a game that 13af0f5 saved, in which the player tried to erase and draw things,', () => {
  const saved = readSaveFile(readFileSync('tests/fixtures/released/second/adventure-erasing.myriad'), 'save')
  const asItWas = { tick: 10, stats: { room: 'Church with Spire', score: 105, carried: 4 } }

  test("plays as it did when its moves are replayed in today's story, as a link's are", () => {
    const loaded = loadSimulation(game, saved)
    expect(loaded.script()).toEqual(expect.arrayContaining(['erase border', 'draw clock']))
    const replayed = after(loaded.script().join('|'), { seed: '1' })
    expect(loaded.observe()).toMatchObject(asItWas)
    expect(replayed.observe()).toMatchObject({ ...asItWas, hash: loaded.observe().hash })
  })

  test("fits today's story, where it can go on to make the changes", () => {
    const loaded = loadSimulation({ ...game, earlierEditions: { '01-no-such-place': ['e22d0901c1191de3'] } }, saved)
    expect(loaded.observe()).toMatchObject(asItWas)
    expect(sendAll(loaded, ['use discretion', 'draw clock']).world.values.changesMade).toEqual([
      'discretion',
      'teatime',
    ])
  })
})

describe("in an author's story", () => {
  const FENCE = `title: Fence
rooms:
  - id: yard
    name: Yard
    symbol: y
    at: [0, 0]
    description: [A yard., { if: made white, say: The fence is white. }]
    features: [{ id: gate, description: Low. }]
    scenery: { fence: { id: fence, description: Long. } }
synonyms: { paint: "whitewash, daub" }
actions: [{ on: gate, verbs: open, say: Out., do: win }]
changes: [{ id: white, on: fence, verbs: paint, say: Splash., report: Fence painted. }]
`
  test('a change alters the text, and is reported', () => {
    const level = story(FENCE)
    expect(reply('daub fence|look', { level })).toContain('The fence is white.')
    expect(reply('paint fence|open gate', { level })).toMatch(
      /^Out\.\n\nFence painted\.\n\(1 of a possible 1\.\)\n\nSCORE/,
    )
    expect(warningsOf(level)).toEqual([])
  })

  test.each([
    ['verbs: open,', 'if: made white,', '11:23: Only text, pictures and other changes can depend on a change.'],
    ['description: Low.', 'description: Low., if: made white', '8:47: Only text, pictures'],
    ['on: fence, ', '', '12:11: A change needs "on" or "phrases".'],
    ['made white', 'made whit', '7:30: Unknown change "whit". Did you mean "white"?'],
    ['description: Long.', 'descripton: Long.', '9:36: Unknown key "descripton".'],
  ])('%s as %s is refused', (from, to, message) =>
    expect(() => game.readLevel(story(FENCE.replace(from, to)))).toThrow(`test.yaml:${message}`),
  )
})
