import { expect, test } from 'vitest'
import { game } from '../../../src/games/monster-maze/game.ts'
import { shuffle } from '../../../src/games/monster-maze/shuffle.ts'
import { start, startOn } from '../../support/games.ts'
import { all, distance, key, monsters, seeds } from './arrange.ts'

function shuffles(simulation, times) {
  return seeds(times).map(() => {
    shuffle(simulation.world)
    return { player: all(simulation, 'player')[0], others: monsters(simulation) }
  })
}

test.each([
  ...game.levels.map((level) => [level.name, { level: level.name }]),
  [
    'a nearly full maze',
    { level: 'generated', config: { width: 15, height: 15, loopShare: 0, ghosts: 40, zombies: 44 } },
  ],
])('in %s, everyone lands apart and at a distance', (_, options) => {
  const simulation = start(game, options)
  const { config } = simulation.world
  const [exit] = all(simulation, 'exit')
  for (const { player, others } of shuffles(simulation, 40)) {
    expect(distance(player, exit)).toBeGreaterThan(config.radiusToExit)
    expect(Math.min(...others.map((monster) => distance(monster, player)))).toBeGreaterThan(4)
    expect(new Set(others.map(key)).size).toBe(config.ghosts + config.zombies)
  }
  expect(game.audit(simulation.world)).toEqual([])
})

test('the player lands on just the cells that leave room, facing every way', () => {
  // Three monsters fit beyond 4 cells only from the two cells at either end, and the first is too near the exit.
  const simulation = startOn(game, ['X.........'], { config: { ghosts: 1, zombies: 2, radiusToExit: 1 } })
  const players = shuffles(simulation, 100).map(({ player }) => player)
  expect(new Set(players.map((player) => player.x))).toEqual(new Set([2, 8, 9]))
  expect(new Set(players.map((player) => player.facing))).toEqual(new Set(['north', 'east', 'south', 'west']))
})

test('a maze with exactly enough room is filled', () => {
  const simulation = startOn(game, ['X.......'], { config: { ghosts: 1, zombies: 1, radiusToExit: 5 } })
  const layouts = shuffles(simulation, 30).map(({ player, others }) => [player, ...others].map(({ x }) => x).join())
  expect(new Set(layouts)).toEqual(new Set(['7,1,2', '7,2,1']))
})
