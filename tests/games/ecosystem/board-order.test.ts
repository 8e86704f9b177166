import { describe, expect, test } from 'vitest'
import { GRIDS } from '../../../src/games/ecosystem/board.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { EMPTY, KIND_BITS } from '../../../src/games/ecosystem/species.ts'
import { start, startOn } from '../../support/games.ts'

const BOARDS = GRIDS.flatMap((grid) => [false, true].map((wrap) => ({ grid, wrap })))

describe.each(BOARDS)('on $grid, wrapping: $wrap', (board) => {
  test('a band lists its members by place, turning round each turn, and leaves out only plants with nothing to do', () => {
    const simulation = start(game, { config: { ...board, order: 'board', width: 23, height: 18, spreadChance: 0.4 } })
    for (let turn = 0; turn < 12; turn++) {
      simulation.tick()
      const { turnOrder, traits, tick, board: cells } = simulation.world
      for (const band of turnOrder.bands) {
        const members = [...cells.kinds.keys()].filter((cell) => band.kinds.includes(cells.kinds[cell]))
        if (tick % 2 === 0) members.reverse()
        const listed = (leavesOutIdle) => {
          const { roots, size } = turnOrder.gather(band, tick, leavesOutIdle)
          return Array.from(roots.subarray(0, size), (root) => root >> KIND_BITS)
        }
        const hasWork = (cell) =>
          band.hasAnimals ||
          traits.burns[cells.kinds[cell]] === 1 ||
          cells.neighboursOf(cell).some((other) => cells.kinds[other] === EMPTY)
        expect(listed(false)).toEqual(members)
        expect(listed(true).filter((cell) => hasWork(cell) || cells.stepsToEdge(cell) > 0)).toEqual(
          members.filter(hasWork),
        )
      }
    }
    expect(game.audit(simulation.world)).toEqual([])
  })

  test('an animal acts once a turn, and the newborn wait', () => {
    const config = {
      ...board,
      order: 'board',
      'energy.enabled': true,
      'species.sheep.maxEnergy': 50,
      'species.sheep.breedEnergy': 51,
    }
    const simulation = startOn(game, ['S.S.S.S.', '........', '.S.S.S.S', '........'], { config })
    simulation.tick(7)
    expect(game.entities(simulation.world).map(({ energy }) => energy)).toEqual(Array(8).fill(43))
    const meadow = startOn(game, ['g.......', '........'], { config: { ...board, order: 'board', spreadChance: 1 } })
    meadow.tick()
    expect(game.stats(meadow.world).grass).toBe(2)
  })
})

test.each(GRIDS)('a flock released in the middle of an empty %s board does not drift', (grid) => {
  const SEEDS = 6
  const drift = { x: 0, y: 0 }
  for (let seed = 1; seed <= SEEDS; seed++) {
    const simulation = startOn(game, Array(121).fill('.'.repeat(121)), { seed, config: { grid, order: 'board' } })
    simulation.send('place sheep 60 60 8')
    simulation.tick(60)
    const flock = game.entities(simulation.world)
    expect(flock.length).toBeGreaterThan(1000)
    for (const { x, y } of flock) {
      drift.x += (x + simulation.world.board.shiftOf(y) - 60) / flock.length / SEEDS
      drift.y += (y - 60) / flock.length / SEEDS
    }
  }
  expect(Math.max(Math.abs(drift.x), Math.abs(drift.y))).toBeLessThan(0.6)
})
