import { expect, test } from 'vitest'
import { saveSimulation } from '../../src/engine/persistence/save.ts'
import { game } from '../../src/games/maze/game.ts'
import { Runner } from '../../src/host/runner.ts'
import { startOn } from '../support/games.ts'

test('a save of an impossible world is refused by its name', async () => {
  const simulation = startOn(game, ['P.X'])
  simulation.world.values.moves = -1
  await expect(Runner.open({ save: saveSimulation(simulation), file: 'mine.myriad' })).rejects.toThrow(
    /^mine.myriad: This save is damaged.*a counter is not a count/,
  )
})
