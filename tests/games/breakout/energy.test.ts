import { describe, expect, test } from 'vitest'
import { breakBrick } from '../../../src/games/breakout/bricks.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { TILE } from '../../../src/games/breakout/kinds.ts'
import { saveAndLoad, startOn } from '../../support/games.ts'
import { all, first, painted, tiny } from './support.ts'

const HOVERING = [150, 150, 0, -0.001]
const types = (world) => all(world, 'brick').map(({ type }) => type)

/** A ball rising under the first column, whose paddle has just caught an energy ball. */
function energized(column: string, config = {}) {
  const rows = [...column].map((symbol, row) => `${symbol}...${row === 0 ? 'E....R' : '......'}`)
  const simulation = tiny(rows, [[10, 120, 0, -5]], { 'powerUps.fallSpeed': 500, ...config })
  breakBrick(simulation.world, 4)
  simulation.tick()
  return simulation
}

describe('the energy ball', () => {
  test('burns through shields and tough bricks, and bounces off an unbreakable one', () => {
    const simulation = energized('#=4R=')
    simulation.tick(20)
    expect(types(simulation.world)).toEqual(['unbreakable', 'red'])
    expect(first(simulation.world, 'ball')).toMatchObject({ y: 69, vy: 5, energy: 480 })
    expect(simulation.observe().stats.bricks).toBe(1)
  })

  test('is shown, is saved, and runs out', () => {
    const simulation = saveAndLoad(energized('=', { 'powerUps.energyTicks': 5 }))
    const { hud, sprites } = painted(simulation.world)
    expect(hud.powerUps).toEqual([{ name: 'energyBall', ticksLeft: 5, ticks: 5 }])
    expect(sprites.balls.tile[0]).toBe(TILE.chargedBall)
    simulation.tick(20)
    expect(types(simulation.world)).toContain('shield')
    expect(painted(simulation.world).sprites.balls.tile[0]).toBe(TILE.ball)
  })

  test('is all that breaks a shield, which need not be cleared', () => {
    const simulation = tiny(['=*.......R'], [[10, 50, 0, -5]])
    breakBrick(simulation.world, 1)
    simulation.tick(5)
    expect([types(simulation.world), first(simulation.world, 'ball').vy]).toEqual([['shield', 'red'], 5])
    breakBrick(simulation.world, 9)
    simulation.tick()
    expect(simulation.world.status).toBe('won')
  })

  test('lets the autopilot win behind a row of shields, with no lightning', () => {
    const rows = ['..RRRRRR..', '==========', '...EEEE...']
    const simulation = startOn(game, rows, { config: { autopilot: true, 'lightning.bricks': 0 } })
    simulation.tick(20_000)
    expect(simulation.world.status).toBe('won')
  })
})

describe('rescue', () => {
  const SEALED = ['RRRRRRRRRR', '==========']
  const after = (simulation, ticks) => {
    simulation.tick(ticks)
    return simulation.observe().stats.bricks
  }

  test('ends a wall within a second of there being nothing to reach, and only when asked to', () => {
    const rescued = tiny(SEALED, [HOVERING], { rescue: true })
    expect([after(rescued, 99), after(rescued, 1), rescued.world.status]).toEqual([10, 0, 'won'])
    expect(after(tiny(SEALED, [HOVERING]), 3000)).toBe(10)
  })

  test('waits for an energy ball that is in the wall, falling or burning', () => {
    const simulation = tiny([...SEALED, '....E.....'], [HOVERING], { rescue: true, 'powerUps.fallSpeed': 1 })
    expect(after(simulation, 300)).toBe(11)
    breakBrick(simulation.world, 24)
    expect([after(simulation, 150), after(simulation, 500), after(simulation, 150)]).toEqual([10, 10, 0])
  })

  test('sets in after 20 seconds without a hit, even where there is a way', () => {
    const simulation = tiny(['RRRRRRRRRR'], [HOVERING], { rescue: true })
    expect([after(simulation, 1999), after(simulation, 1), after(simulation, 225)]).toEqual([10, 9, 0])
  })

  test('makes a sealed level no fault', () => {
    const { campaign, world } = startOn(game, ['; rescue: true', ...SEALED])
    expect(game.checkLevel(campaign.levelAt(1), world.config)).toEqual([])
  })
})
