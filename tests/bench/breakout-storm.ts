import { query } from 'myriad-arcade/engine'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/breakout/game.ts'

/** Long enough for the balls to have reached the wall, and for broken bricks to be growing back. */
const SETTLING_TICKS = 1500

/** The storm preset, played until its load has settled. `play` throws if a stretch of ticks was not under that load. */
export function settledStorm(config = {}) {
  const simulation = new Simulation(game, planGame(game, { preset: 'storm', config }), { history: false })
  simulation.tick(SETTLING_TICKS)
  const { world } = simulation
  const play = (ticks: number) => {
    const [tick, score, standing] = [world.tick, world.values.score, world.grid.standing]
    simulation.tick(ticks)
    const isPlaying = world.status === 'playing' && world.tick === tick + ticks && world.values.score > score
    const isSteady =
      query(world, [world.components.ball]).length === world.config.balls &&
      Math.abs(world.grid.standing - standing) < world.grid.total / 10
    if (!isPlaying || !isSteady) throw new Error(`The storm is not steady: ${JSON.stringify(game.stats(world))}`)
  }
  return { world, play }
}
