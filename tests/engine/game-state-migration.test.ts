import { expect, test } from 'vitest'
import { loadSimulation, savedGameOf } from '../../src/engine/persistence/save.ts'
import { readValues, writeValues } from '../../src/engine/persistence/snapshot.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/monster-maze/game.ts'

test('a Monster Maze save with no score gets the one that its moves earned', () => {
  const played = new Simulation(game, planGame(game))
  for (const line of game.solve(new Simulation(game, played.setup))) if (played.world.stage < 3) played.send(line)
  const saved = savedGameOf(played)
  const { score, ...values } = readValues(saved.current.snapshot.values)
  const open = (past) =>
    loadSimulation(game, {
      ...saved,
      current: { snapshot: { ...saved.current.snapshot, values: writeValues(values) }, past },
    })
  expect(score).toBeGreaterThan(2000)
  expect(open(saved.current.past).observe()).toEqual(played.observe())
  expect(open(undefined).world.values.score).toBe(2000)
})
