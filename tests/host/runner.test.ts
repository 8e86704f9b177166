import { expect, test } from 'vitest'
import { saveSimulation } from '../../src/engine/persistence/save.ts'
import { game } from '../../src/games/maze/game.ts'
import { Runner } from '../../src/host/runner.ts'
import { startOn } from '../support/games.ts'

test('a save opens whatever its audit says, and a damaged one is refused by its name', async () => {
  const simulation = startOn(game, ['P.X'])
  simulation.world.values.moves = -1
  const save = saveSimulation(simulation)
  expect((await Runner.open({ save, file: 'mine.myriad' })).describe().update.stats.moves).toBe(-1)
  await expect(Runner.open({ save: save.slice(0, -1), file: 'mine.myriad' })).rejects.toThrow(
    /^mine.myriad: This save is damaged/,
  )
})
