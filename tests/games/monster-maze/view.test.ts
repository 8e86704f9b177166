import { expect, test } from 'vitest'
import { sendAll } from '../../support/games.ts'
import { arrange } from './arrange.ts'

const view = (rows, config) => arrange(rows, config).observe().text.split('\n')
const maze = (arrow) => ['..#...X..', '.G..#....', '...#...#.', `.#..${arrow}#..Z`, '......#..', '#...Z....']

test.each([
  ['^', ['###', '...', '.#.', '#..', '.^#', '...', '.Z.']],
  ['>', ['.Z.', '#..', '..#', '.#.', '.^.', '#..', '...']],
  ['v', ['###', '###', '.Z.', '...', '#^.', '..#', '.#.']],
  ['<', ['...', '.#.', '...', '..#', '.^.', '.#.', '#..']],
])('facing %s, the view turns so that the player faces up', (arrow, expected) => {
  expect(view(maze(arrow), { forwardVision: 4, rearVision: 2 })).toEqual(expected)
})

test('walls hide nothing, and beyond the maze looks like wall', () => {
  expect(view(['G.X', '##.', '^..'], { forwardVision: 5, rearVision: 1 })).toEqual([
    '#####',
    '#####',
    '#####',
    '##G.X',
    '####.',
    '##^..',
    '#####',
  ])
})

test.each([
  [1, 0, 1],
  [2, 3, 1],
  [3, 1, 3],
  [5, 2, 5],
  [6, 3, 5],
  [7, 0, 7],
])('%i rows ahead and %i behind make %i columns', (forwardVision, rearVision, columns) => {
  const rows = view(maze('^'), { forwardVision, rearVision })
  expect(rows.map((row) => row.length)).toEqual(Array(forwardVision + 1 + rearVision).fill(columns))
  expect(rows[forwardVision].indexOf('^')).toBe((columns - 1) / 2)
})

test('the terminal is also told the scene, the counters and what is near', () => {
  const simulation = arrange(['X>.Z....G'], { ghostSpeed: 3, zombieSpeed: 2, lives: 1 })
  const caption = () => simulation.game.caption(simulation.world)
  expect(caption()).toBe(
    'Level 1, 1 life, 0 moves, facing east. Ghosts (G) jump in 3. Zombies (Z) step in 2. Something drags its feet.',
  )
  expect(sendAll(simulation, ['forward', 'forward']).world.status).toBe('lost')
  expect(caption()).toMatch(/^The lamp goes out.*\nLevel 1, 0 lives, 2 moves/)
})
