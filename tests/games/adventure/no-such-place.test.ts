import { describe, expect, test } from 'vitest'
import { game } from '../../../src/games/adventure/game.ts'
import { inScope } from '../../../src/games/adventure/items.ts'
import { nounWords } from '../../../src/games/adventure/parser/words.ts'
import { here, tell } from '../../../src/games/adventure/state.ts'
import { sendAll } from '../../support/games.ts'
import { NOT_NOUNS } from './not-nouns.ts'
import { after, deadEnds, TOUR } from './support.ts'

const roomy = { config: { maxItems: 20 } }

test('the tour sees every room and solves every puzzle', () => {
  expect(after(TOUR.join('|'), roomy).observe()).toMatchObject({
    status: 'won',
    stats: { rooms: 19, roomsVisited: 19, puzzles: 13, puzzlesSolved: 13, items: 15, score: 211 },
  })
})

test.each([10, 2])('the walkthrough wins when replayed, carrying at most %i', (maxItems) => {
  const options = { config: { maxItems } }
  expect(sendAll(after('', options), game.solve(after('', options))).observe()).toMatchObject({
    status: 'won',
    stats: { puzzlesSolved: 13 },
  })
})

test('no reachable state is a dead end', () => expect(deadEnds(after(''))).toBe(0))

test('every noun in every description can be examined where it is read', () => {
  const simulation = after('', roomy)
  const { world } = simulation
  const { rooms, things } = world.story
  const tried = new Set()
  const unknown = new Set()
  const read = new Set()
  for (const line of TOUR) {
    const room = rooms[here(world)]
    for (const subject of [room, ...inScope(world).map((thing) => things[thing])]) {
      read.add(subject)
      for (const word of nounWords(tell(world, subject.description))) {
        const sighting = `${word} (${subject.name}, in ${room.name})`
        if (tried.has(sighting) || NOT_NOUNS.includes(word) || /^\d+$/.test(word)) continue
        tried.add(sighting)
        if (simulation.send(`examine ${word}`) === 'none') unknown.add(sighting)
      }
    }
    simulation.send(line)
  }
  expect([...unknown]).toEqual([])
  expect(read.size).toBe(rooms.length + things.length)
})

const PHRASINGS = {
  unbar: [
    'erase the cross',
    'rub the cross out',
    'use eraser',
    'remove cross with rubber',
    'use the eraser to rub out the cross',
  ],
  pick: ['unlock drawer with key', 'open the drawer', 'put the key in the lock', 'turn key'],
  blot: ['blot the tea', 'put blotting paper in the moat', 'mop up spill with blotter', 'throw blotter into pond'],
  reflect: ['read writing', 'hold the mirror up to the writing', 'look at writing in mirror', 'look in the mirror'],
  heat: ['put iron on stove', 'heat up the flatiron', 'warm the iron on the fire'],
  flatten: ['iron the crease', 'flatten fold with iron', 'press crease', 'smooth out the ravine'],
  rig: ['tie line to hook', 'attach the hook to the rope', 'combine hook and contour'],
  scale: ['throw grapple', 'toss the grappling hook at the summit', 'climb hill', 'hook pillar'],
  sharpen: ['sharpen pencil', 'cut the pencil with the knife', 'use penknife on pencil'],
  span: ['draw bridge', 'join the dots', 'connect dots with pencil', 'draw a bridge across the river', 'use pencil'],
  punctuate: ['put hook in gap', 'place the comma after the Y', 'fill the dent', 'drop hook into space'],
  confront: ['show drawing to father', 'give dad the picture', 'show him the drawing', 'give drawing'],
  mend: ['give eraser to father', 'hand him the rubber', 'offer the eraser', 'let father use the eraser'],
}

describe('each puzzle takes several phrasings', () => {
  const { actions } = after('').world.story
  const puzzles = actions.filter(({ isPuzzle }) => isPuzzle).map(({ id }) => id)

  test.each(puzzles)('%s', (id) => {
    const index = actions.findIndex((action) => action.id === id)
    const simulation = after('', roomy)
    const isSolved = () => simulation.world.layers.done[index] === 1
    for (let step = 0; !isSolved(); step++) simulation.send(TOUR[step])
    expect(PHRASINGS[id].length).toBeGreaterThanOrEqual(3)
    expect(actions[index].hints.length).toBeGreaterThanOrEqual(2)
    for (const phrasing of PHRASINGS[id]) {
      sendAll(simulation, ['undo'])
      expect(isSolved()).toBe(false)
      simulation.send(phrasing)
      expect(isSolved(), `${phrasing}: ${simulation.world.reply}`).toBe(true)
    }
  })
})
