import { describe, expect, test } from 'vitest'
import { playBot } from '../../../src/engine/simulation/bots.ts'
import { createFrame } from '../../../src/engine/simulation/frame.ts'
import { game } from '../../../src/games/adventure/game.ts'
import { fuzzParser } from './fuzz.ts'
import { after, reply, story } from './support.ts'

const tutorial = { level: 'tutorial' }
const keys = {
  level: story(`
title: Keys
rooms:
  - { id: hall, name: Hall, symbol: h, at: [0, 0], description: Bare. }
items:
  - { id: brass-key, in: hall, description: Yellow. }
  - { id: iron-key, in: hall, description: Grey. }
`),
}

describe('the standard commands', () => {
  test('the text starts as the opening, and the first room counts', () => {
    const { text, stats } = after('', tutorial).observe()
    expect(text).toMatch(/^LOCKED OUT\n\nYou stepped out.*\nBack Yard\n/s)
    expect(stats).toEqual({
      room: 'Back Yard',
      score: 99,
      roomsVisited: 1,
      puzzlesSolved: 0,
      carried: 0,
      rooms: 3,
      puzzles: 2,
      items: 2,
    })
  })

  test.each([
    ['inventory', /^You have: $/],
    ['e|open crate|take milk|w|search mat|get key|i', /^You have: milk key $/],
    ['e|w|e|score', /^SCORE: 98\.0\n/],
    ['search mat|take key|use key on door|use key on door|score', /^SCORE: 109\.0\n/],
    ['map', /^\.\.\ny\.\n\ny {2}Back Yard\n/],
    ['move east|map', /^\.\.\nys\n/],
    ['move west', /can't go west/],
    ['move north', /^The back door is locked\.$/],
    ['e|look crate', /is closed/],
    ['e|open crate|look crate', /is open, and holds the milk/],
    ['e|open crate|take milk|look crate', /is open, and empty/],
    ['e|open crate|take milk|put milk in crate|close it|close crate|take milk', /not here/],
    ['search mat|look key', /not carrying the key/],
    ['search mat|use key on door', /not carrying the key/],
    ['search mat|take key|look key', /^The spare key\.$/],
    ['search mat|take key|drop key|look', /You can see the key/],
    ['help', /move north.*inventory.*quit/s],
    ['hint|hint|hint', /^Hint 2 of 2: Search the mat/],
  ])('%s', (lines, expected) => expect(reply(lines, tutorial)).toMatch(expected))

  test('quit loses, and only undo, restore and restart go on from there', () => {
    expect(after('quit').observe()).toMatchObject({ status: 'lost', text: 'Game over' })
    expect(after('q|n').observe()).toMatchObject({ status: 'lost', stats: { roomsVisited: 1 } })
    expect(after('n|q|Undo that.').observe()).toMatchObject({ status: 'playing', stats: { room: 'The Legend' } })
    expect(after('n|save my game|s|q|load').observe()).toMatchObject({
      status: 'playing',
      stats: { room: 'The Legend' },
    })
    expect(after('n|q|start again').observe()).toEqual(after('').observe())
  })

  test('an item too many is refused and stays where it was', () => {
    const simulation = after('open box|take orders|take eraser', { config: { maxItems: 2 } })
    const { hash } = simulation.observe()
    simulation.send('take sandwich')
    expect(simulation.observe()).toMatchObject({ hash, text: expect.stringContaining('cannot carry any more') })
    simulation.send('x box')
    expect(simulation.observe().text).toContain('holds the sandwich')
  })
})

describe('the parser', () => {
  test.each([
    '  OPEN   The BOX |Get ERASER',
    'look in the box|pick up the rubber',
    'open box|pick the eraser up',
    'please open the dispatch box, then take the india rubber out of it',
    'open box and take eraser',
    'x box|open it|x eraser|take it',
    'open|box|take|the eraser',
    'I want to open the case. I take all except the orders and the sandwich.',
  ])('understands %s', (lines) => expect(reply(`${lines}|i`)).toBe('You have: eraser '))

  test.each([
    ['exmaine box', 'I don\'t know the word "exmaine". Did you mean "examine"?'],
    ['x bordr', 'I don\'t know the word "bordr". Did you mean "border"?'],
    ['x flatirn', 'I don\'t know the word "flatirn".'],
    ['x flatiron', "You can't see any flatiron: that is not here."],
    ['drop it', 'I am not sure what "it" means yet. Name the thing.'],
    ['abolish the village', expect.stringContaining('Your orders are')],
    ['x him', 'I am not sure who "him" is.'],
    ['g', 'There is nothing to repeat yet.'],
    ['n then undo', expect.stringContaining('on a line of its own')],
    ['set maxItems=1', expect.stringContaining('cannot change during play')],
    ['tick 99999999999', expect.stringContaining('at most')],
  ])('explains %s', (line, expected) => expect(reply(line)).toEqual(expected))

  test.each([
    ['iron', 'iron key '],
    ['the brass one', 'brass key '],
    ['second', 'iron key '],
    ['both', 'brass key iron key '],
    ['irno|iron', 'iron key '],
    ['north|iron', ''],
  ])('asks which, and takes the answer %s', (answer, carried) => {
    expect(reply('take key', keys)).toBe('Which do you mean, the brass key or the iron key?')
    expect(reply(`take key|${answer}|i`, keys)).toBe(`You have: ${carried}`)
  })

  test.each([
    ['n then s then e', 'Unfenced Road'],
    ['w then n', 'The Margin'],
    ['n|s|e|go to the legend', 'The Legend'],
    ['n|back|again', 'The Legend'],
    ['walk down the road', 'Unfenced Road'],
    ['go to the green', 'Unfenced Road'],
    ['go to post office', 'The Margin'],
  ])('%s ends in %s', (lines, room) => expect(after(lines).observe().stats.room).toBe(room))

  test('taking or dropping an item never sets off the puzzle that it is for', () => {
    const simulation = after('open box|take eraser|e|drop eraser|take eraser|look eraser')
    expect(simulation.observe().stats).toMatchObject({ carried: 1, puzzlesSolved: 0 })
  })

  test.each([
    '',
    '.',
    'the',
    'constructor',
    'x __proto__',
    '<b>hi</b>',
    '北へ行く',
    '\u001b[2J',
    'x'.repeat(100_000),
    'n, '.repeat(40_000),
    `x ${'box '.repeat(99)}`,
  ])('stays calm at odd line %#', (line) => {
    const simulation = after('')
    const { hash } = simulation.observe()
    expect(simulation.send(line)).toBe('none')
    expect(simulation.observe()).toMatchObject({ hash, text: expect.stringMatching(/^\P{Cc}{10,120}$/u) })
  })
})

describe('the frame', () => {
  const paint = (simulation) => {
    const frame = createFrame()
    game.paint(simulation.world, frame)
    return frame
  }

  test('shows what has been seen and nothing else', () => {
    const frame = paint(after('e|w', tutorial))
    expect(frame).toMatchObject({ width: 2, height: 2, focus: { x: 0.5, y: 1.5 } })
    expect(frame.hud.room.exits).toEqual([
      { direction: 'north', locked: true },
      { direction: 'east', locked: false, to: { x: 1, y: 1, name: 'Shed' } },
    ])
    expect(frame.hud.nouns.map(({ name }) => name)).toEqual(['back door', 'mat', 'shed'])
    expect(JSON.stringify(frame.hud)).not.toMatch(/kitchen|\bcat\b|milk|\bkey\b/i)
  })

  test('maps only the neighbourhood of a huge story', () => {
    const simulation = after('', { preset: 'vast' })
    simulation.world.components.explored.visited.fill(1)
    expect(paint(simulation).hud.rooms).toHaveLength(17 * 17)
  })
})

test.each(['tutorial', 'generated'])('the explorer wins %s without knowing it', (level) => {
  const simulation = after('', { level })
  playBot(simulation, game.bots.explorer, 2000)
  expect(simulation.world.status).toBe('won')
})

describe('the hash', () => {
  const hashAfter = (lines: string) => after(lines).observe().hash

  test.each([
    ['n', 'Move  NORTH'],
    ['open box|take eraser', 'x box|open it|get the eraser'],
    ['open box|take eraser', 'open box|take|eraser'],
    ['', 'look|inventory|score|map|help|x box|take'],
    ['q', 'quit'],
  ])('is the same after "%s" and "%s"', (one, other) => expect(hashAfter(one)).toBe(hashAfter(other)))

  test('tells apart the orders in which things were taken', () => {
    expect(hashAfter('open box|take eraser|take orders')).not.toBe(hashAfter('open box|take orders|take eraser'))
  })
})

test.each([
  ['startingScore', 5, 14],
  ['puzzleValue', 3, 102],
])('setting %s acts at once', (key, value, score) => {
  expect(after(`search mat|take key|use key|set ${key}=${value}`, tutorial).observe().stats.score).toBe(score)
})

test.each(['save mygame', 'restore slot 2', 'undo 3', 'restart everything'])('"%s" is told the right form', (line) => {
  expect(reply(line)).toBe(`Type "${line.split(' ')[0]}" on a line of its own.`)
})

fuzzParser(4)

test.each([
  ['', 'take all'],
  ['', 'take coins'],
  ['take all', 'i'],
  ['take all', 'drop all'],
  ['take all', 'drop them'],
  ['take all', 'put all in chest'],
  ['take all|put all in chest', 'take all from chest'],
])('after "%s", "%s" goes through ten times the array elements for ten times the items', (before, line) => {
  const elementsScanned = (count: number) => {
    const items = Array.from({ length: count }, (_, at) => `{ id: coin-${at}, in: vault, description: Gold. }`)
    const level = story(`title: Hoard
config: { maxItems: ${count} }
rooms: [{ id: vault, name: Vault, symbol: v, at: [0, 0], description: Full., features: [{ id: chest, container: open, description: Oak. }] }]
items: [${items}]`)
    const simulation = after(before, { level })
    const scans = ['indexOf', 'includes', 'filter', 'map', 'some', 'findIndex', 'sort', 'splice', Symbol.iterator]
    const originals = scans.map((name) => Array.prototype[name])
    let elements = 0
    scans.forEach((name, at) => {
      Array.prototype[name] = function (...parameters) {
        elements += this.length
        return originals[at].apply(this, parameters)
      }
    })
    try {
      simulation.send(line)
    } finally {
      scans.forEach((name, at) => {
        Array.prototype[name] = originals[at]
      })
    }
    expect(simulation.world.reply.match(/coin/g)).toHaveLength(count)
    return elements
  }
  expect(elementsScanned(500) / elementsScanned(50)).toBeLessThan(10.5)
})
