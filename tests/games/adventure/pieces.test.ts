import { describe, expect, test } from 'vitest'
import { explainScore, scoreOf } from '../../../src/games/adventure/describe.ts'
import { addItem, findItem, listInventory, removeItems } from '../../../src/games/adventure/inventory.ts'
import { cellOf, MAX_MAP_SIDE } from '../../../src/games/adventure/position.ts'
import { exitOf } from '../../../src/games/adventure/story/story.ts'
import { drawLegend, drawMap } from '../../../src/games/adventure/verbs/meta.ts'

test('positions have cells of their own, even at the edge of the largest map', () => {
  const last = MAX_MAP_SIDE - 1
  const corners = [0, 1, last].flatMap((x) => [0, 1, last].map((y) => cellOf({ x, y })))
  expect(new Set(corners).size).toBe(9)
})

test('a room finds its exit by direction', () => {
  const room = { exits: [{ direction: 'up', to: 3 }] }
  expect(exitOf(room, 'up').to).toBe(3)
  expect(exitOf(room, 'down')).toBeUndefined()
})

describe('map', () => {
  const rooms = [
    { x: 0, y: 0, symbol: 'r', name: 'Road' },
    { x: 3, y: 1, symbol: 'c', name: 'Cave' },
  ]
  test('has a character to a position and a newline to a row', () =>
    expect(drawMap(4, 4, rooms)).toBe('r...\n...c\n....\n....\n'))
  test('has a legend and the whereabouts', () =>
    expect(drawLegend(rooms, rooms[1])).toBe('r  Road\nc  Cave\nYou are at c (3, 1): Cave.'))
})

describe('inventory', () => {
  test('refuses an eleventh item', () => {
    const inventory = []
    const added = Array.from({ length: 11 }, (_, item) => addItem(inventory, item, 10))
    expect(added).toEqual([...Array(10).fill(true), false])
    expect(inventory).toHaveLength(10)
  })

  test('closes gaps, and gives positions or -1', () => {
    const inventory = ['key', 'lamp', 'rope']
    removeItems(inventory, (item) => item === 'lamp')
    removeItems(inventory, (item) => item === 'ghost')
    expect(['key', 'lamp', 'rope'].map((item) => findItem(inventory, item))).toEqual([0, -1, 1])
  })

  test('follows each name with one space', () => {
    expect(listInventory([])).toBe('You have: ')
    expect(listInventory(['key', 'lamp'])).toBe('You have: key lamp ')
  })
})

describe('score', () => {
  const progress = { roomsVisited: 4, puzzlesSolved: 1 }
  test('is the start, less rooms, plus puzzles', () =>
    expect(scoreOf({ startingScore: 50, puzzleValue: 2.5 }, progress)).toBe(48.5))
  test('shows one decimal and how it adds up', () =>
    expect(explainScore({ startingScore: 100, puzzleValue: 10 }, progress)).toBe(
      'SCORE: 106.0\n100 to start, less 4 rooms visited, plus 10 each for 1 puzzle solved.',
    ))
})
