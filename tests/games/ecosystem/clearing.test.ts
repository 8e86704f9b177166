import { expect, test } from 'vitest'
import { game } from '../../../src/games/ecosystem/game.ts'
import { start } from '../../support/games.ts'

test.each(['meadow', 'classic', 'hex'])('in %s, no wolf or poison starts within two cells of the human', (preset) => {
  for (let seed = 1; seed <= 50; seed++) {
    const { entities } = start(game, { preset, seed }).observe({ entities: true })
    const human = entities.find(({ kind }) => kind === 'human')
    const near = entities.filter(({ x, y }) => Math.max(Math.abs(x - human.x), Math.abs(y - human.y)) <= 2)
    expect(near.filter(({ strength }) => strength > human.strength)).toEqual([])
  }
})

test('a board with no clearing still has its human', () => {
  const config = { width: 2, height: 2, 'species.wolf.share': 0.5 }
  expect(start(game, { config }).observe().stats).toMatchObject({ human: 1, wolf: 1 })
})
